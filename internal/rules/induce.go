package rules

import (
	"cmp"
	"math"
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// The inducements that have an effect of their own. Any other is paid for, and played from its text.
const (
	biasedReferee       event.Inducement = "biased-referee"
	bugman              event.Inducement = "josef-bugman"
	masterChef          event.Inducement = "master-chef"
	mercenary           event.Inducement = "mercenary"
	mortuaryAssistant   event.Inducement = "mortuary-assistant"
	plagueDoctor        event.Inducement = "plague-doctor"
	riotousRookies      event.Inducement = "riotous-rookies"
	starPlayer          event.Inducement = "star-player"
	teamMascot          event.Inducement = "team-mascot"
	wanderingApothecary event.Inducement = "wandering-apothecary"
	weatherMage         event.Inducement = "weather-mage"
	wizard              event.Inducement = "wizard"
)

// purse is what a side may still spend. The dearer team has its treasury. The other has petty
// cash, and may top that up. Rules with no inducements have no petty cash. A team with no roster
// is trusted about its treasury.
func (p *Play) purse(side event.Side) roster.Gold {
	team, treasury := p.Match.Team(side), roster.Gold(math.MaxInt32)
	if team.HasRoster() {
		treasury = max(team.Roster.Treasury, 0)
	}
	switch petty := p.Match.PettyCash(side); {
	case p.Book.HasTournament():
		return 0
	case len(p.Book.Lists().Inducements) == 0:
		return treasury - team.Spent()
	case petty > 0:
		return petty + min(treasury, p.Book.Draft.TopUp.Gold()) - team.Spent()
	case p.Match.PettyCash(side.Other()) > 0:
		return treasury - team.Spent()
	}
	return 0
}

// pay buys some of an inducement, for its own cost and any extra. It refuses what the side may not have.
func (p *Play) pay(side event.Side, item event.Inducement, count int, extra roster.Gold) error {
	entry, listed := p.Book.Lists().Inducements[string(item)]
	cost, most, offered := entry.Offer(p.raceOf(side))
	switch err := p.checkMarket(); {
	case err != nil:
		return err
	case !listed:
		return Refuse("no-such-inducement", "rules", p.Book.Name)
	case !offered || isBarred(p, side, entry):
		return Refuse("inducement-not-for-team", "item", item.Fact(), "team", side)
	case most > 0 && p.Match.Team(side).Bought(item)+count > most:
		return Refuse("inducement-limit", "item", item.Fact(), "most", most)
	}
	return p.Spend(side, item, count, cost*roster.Gold(count)+extra)
}

// checkMarket refuses a match in which nobody can buy inducements.
func (p *Play) checkMarket() error {
	_, _, known := underdogBy(p, event.TeamValue)
	switch {
	case p.Book.HasFreebooters() && len(p.Book.Lists().Inducements) == 0:
		return Refuse("freebooters-instead", "rules", p.Book.Name)
	case len(p.Book.Lists().Inducements) == 0:
		return Refuse("no-inducements", "rules", p.Book.Name)
	case p.Book.HasTournament():
		return Refuse("bought-with-the-roster")
	case !known:
		return Refuse("inducements-need-values")
	case p.Match.PettyCash(event.Home)+p.Match.PettyCash(event.Away) == 0:
		return Refuse("values-are-level")
	}
	return nil
}

// Spend takes the cost of something for this match out of a side's purse, if it has enough.
func (p *Play) Spend(side event.Side, item event.Inducement, count int, cost roster.Gold) error {
	if cost > p.purse(side) {
		return Refuse("inducement-too-dear", "cost", cost/1000, "team", side, "left", p.purse(side)/1000)
	}
	if !p.isShopOpen() {
		if err := p.Agree("late-inducement", "item", item.Fact(), "team", side); err != nil {
			return err
		}
	}
	p.Change(event.Induced{Side: side, Item: item, Count: count, Gold: cost})
	step := p.Say("induced", "item", item.Fact(), "count", count, "cost", cost/1000).For(side, 0)
	if spent := p.Match.TreasurySpent(side); spent > 0 {
		step.Note("from-the-treasury", "gold", spent/1000)
	}
	p.sayPurse(side)
	if p.Match.PettyCash(side.Other()) > 0 {
		p.sayPurse(side.Other())
	}
	return nil
}

func isBarred(p *Play, side event.Side, entry tables.Entry) bool {
	skill, _ := p.Book.Lists().FindSkill(entry.BarredBy)
	return entry.BarredBy != "" && slices.ContainsFunc(squadOf(p, side), func(ref event.Ref) bool { return p.Match.Player(ref).Skills.Has(skill.ID) })
}

// isShopOpen is false once play has begun, or what was left unspent has earned prayers.
func (p *Play) isShopOpen() bool {
	m := p.Match
	prayed := p.Book.Numbers.PrayerGap > 0 && (m.Made(event.PrayersPhase, "") || m.Made(event.PrayedPhase, ""))
	return !m.Begun() && m.Active == "" && len(m.Injuries) == 0 && !prayed && m.Ended == nil
}

func (p *Play) sayPurse(side event.Side) {
	team, petty := p.Match.Team(side), p.Match.PettyCash(side)
	if petty > 0 {
		p.Say("petty-cash", "petty", petty/1000, "left", p.purse(side)/1000, "spent", team.Spent() > 0).For(side, 0)
	} else if team.HasRoster() {
		p.Say("treasury-left", "left", p.purse(side)/1000).For(side, 0)
	}
}

// Induce buys an inducement, or with none named says what each team may spend.
type Induce struct {
	Side            event.Side
	Item            string // as typed
	Count           int    // 1 unless given
	Position, Skill string // a mercenary's
}

// Resolve implements [Input].
func (in Induce) Resolve(p *Play) error {
	if in.Item == "" && in.Position == "" {
		return p.announcePurses()
	}
	side, err := p.Acting(in.Side)
	if err != nil {
		return err
	}
	entry, _ := p.Book.Lists().FindInducement(cmp.Or(in.Item, string(mercenary)))
	item, count := event.Inducement(entry.ID()), max(in.Count, 1)
	p.Understood("item", item)
	switch err := p.checkMarket(); {
	case err != nil:
		return err
	case item == starPlayer:
		return Refuse("star-needs-figures")
	case item == mercenary:
		for i := 0; i < count && err == nil; i++ {
			err = in.hireMercenary(p, side)
		}
		return err
	}
	if err := p.pay(side, item, count, 0); err != nil {
		return err
	}
	for range count {
		p.takeInducement(side, item)
	}
	if p.Match.Begun() || p.Match.Made(event.TossPhase, "") {
		p.serveHalf()
	}
	return nil
}

func (in Induce) hireMercenary(p *Play, side event.Side) error {
	position, found := p.raceOf(side).FindPosition(in.Position)
	if !found {
		return Refuse("mercenary-needs-a-position")
	}
	p.Understood("position", position.ID)
	player, fee, err := mercenaryOf(p, side, position, in.Skill)
	if err == nil {
		err = p.pay(side, mercenary, 1, fee)
	}
	if err == nil {
		p.Say("hireling-wears").For(side, p.Hire(side, event.Mercenary, player))
	}
	return err
}

// takeInducement does whatever one does as soon as it is bought.
func (p *Play) takeInducement(side event.Side, item event.Inducement) {
	switch item {
	case "prayer":
		if p.Book.Tables[tables.PrayersTable] != nil {
			p.RunPhase(event.PrayedPhase, side, func() { p.PrayUnder(p.Book.Ruleset, side) })
		}
	case "assistant-coach":
		p.addTo(side, event.Assistants, 1)
	case "cheerleader":
		p.addTo(side, event.Cheerleaders, 1)
	case "bloodweiser-keg":
		p.addTo(side, event.Kegs, 1)
	case "bribe":
		p.Change(event.BribeGained{Side: side})
	case "extra-training":
		p.Change(event.RerollGained{Side: side, Lasts: event.ForMatch})
	case "special-play":
		p.Change(event.Awarded{Side: side, Cards: 1})
	case wanderingApothecary:
		p.AddApothecary(side)
	case riotousRookies:
		step := p.Roll("riotous-rookies", "2d3+1").For(side, 0)
		step.Set("players", p.takeJourneymen(side, step.Total))
	}
}

// AddApothecary gives a side one more for this match.
func (p *Play) AddApothecary(side event.Side) {
	team := p.Match.Team(side)
	p.Change(event.Detailed{Side: side, Detail: event.Apothecaries, Value: team.ApothecariesLeft() + team.Apothecary + 1})
}

func (p *Play) announcePurses() error {
	home, away := p.Match.Team(event.Home), p.Match.Team(event.Away)
	if err := p.checkMarket(); err != nil {
		return err
	}
	p.Doubt("petty-cash")
	p.RunPhase(event.InducementsPhase, "", func() {
		p.Say("team-values", "of_home", home.Details[event.TeamValue], "of_away", away.Details[event.TeamValue])
		for _, side := range event.Sides() {
			p.sayPurse(side)
		}
	})
	return nil
}

// awaitInducements reports whether the pre-match sequence should stop for the coaches to buy. It
// stops once, and where gold left unspent earns prayers, until the underdog has had a say.
func (p *Play) awaitInducements() bool {
	m, underdog := p.Match, event.Home
	if m.PettyCash(event.Away) > 0 {
		underdog = event.Away
	}
	wares := Next{p}.Wares(underdog)
	if !m.Teams.Home.HasRoster() && !m.Teams.Away.HasRoster() || m.Made(event.TossPhase, "") || len(wares) == 0 || m.Team(underdog).Spent() > 0 {
		return false
	}
	if _, err := p.Acting(underdog); m.Made(event.InducementsPhase, "") && (err == nil || p.Book.Numbers.PrayerGap == 0) {
		return false
	}
	if p.announcePurses() != nil {
		return false
	}
	p.Hint("buy-then-go-on", "team", underdog)
	return true
}

// A Ware is an inducement that a side can afford.
type Ware struct {
	tables.Entry
	Position tables.Position // a mercenary's
	Price    roster.Gold     // 0 for a star, who has their own
}

// Wares lists what a side may still buy.
func (n Next) Wares(side event.Side) (wares []Ware) {
	p, team := n.p, n.p.Match.Team(side)
	purse := p.purse(side)
	if purse <= 0 || !p.isShopOpen() {
		return nil
	}
	var players []Ware
	for _, entry := range p.Book.Lists().InducementList() {
		cost, most, offered := entry.Offer(p.raceOf(side))
		switch item := event.Inducement(entry.ID()); {
		case !offered || cost > purse || most > 0 && team.Bought(item) >= most || isBarred(p, side, entry):
		case item == mercenary:
			for _, position := range p.raceOf(side).Positions {
				if _, fee, err := mercenaryOf(p, side, position, ""); err == nil && cost+fee <= purse {
					players = append(players, Ware{entry, position, cost + fee})
				}
			}
		case item != starPlayer:
			wares = append(wares, Ware{Entry: entry, Price: cost})
		}
	}
	return append(wares, players...)
}
