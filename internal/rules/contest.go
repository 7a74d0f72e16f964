package rules

import (
	"cmp"
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// maxRematches ends a contest that a league's own dice could never settle.
const maxRematches = 50

// A contest is an effect that sets the teams against each other.
type contest struct {
	p *Play
	tables.Effect
	kicker event.Side // matters only outside a match
}

type contestModifiers = event.BySide[[]event.Modifier]

// open resolves the contest. If it reads a detail that has not been given, it shows
// its dice and waits.
func (c contest) open() {
	p := c.p
	if !p.inMatch || !mustWait(p, p.contestReads(c.Effect)) {
		c.decide(p.Match.ContestNow(event.ContestOpened{}, p.event.N))
		return
	}
	opened := event.ContestOpened{
		Queue: event.Queue(fmt.Sprintf("contest/%d.%d", p.event.N, len(p.Match.Contests))), Effect: c.String(), Lasts: event.ForDrive,
	}
	for _, step := range p.steps {
		if step.Table != "" {
			opened.Name = event.Fact{Table: step.Table, Row: step.Outcome, Rules: step.Rules}
		}
	}
	switch c.Prize {
	case tables.PrizeReroll:
		opened.Lasts = c.Lasts
	case tables.PrizeReferee:
		opened.Lasts = event.ForHalf
	}
	p.FromQueue(opened.Queue, func() {
		for _, side := range event.Sides() {
			if c.Kind == tables.EffectInvasion {
				p.Each("invasion-dice", slices.Repeat([]int{6}, cmp.Or(len(squadOf(p, side)), rosterSlots))...).For(side, 0)
			} else if c.Dice != "" {
				p.Roll("contest", c.Dice).For(side, 0)
			}
		}
	})
	p.Say("contest-waits")
	p.Change(opened)
}

// settleContests decides each waiting contest that now has its details.
func (p *Play) settleContests() {
	for _, c := range slices.Clone(p.Match.Contests) {
		effect, _ := tables.ParseEffect(c.Effect) // it was written from one
		if !mustWait(p, p.contestReads(effect)) {
			p.Say("contest-resumed", "name", c.Name, "event", c.Event)
			p.FromQueue(c.Queue, func() { contest{p: p, Effect: effect}.decide(c) })
			p.Change(event.ContestSettled{Queue: c.Queue})
		}
	}
}

func (p *Play) contestReads(effect tables.Effect) []reading {
	var reads []reading
	for _, addend := range effect.Add {
		switch addend {
		case tables.AddCrowd:
			if fans := p.Book.Variants.Fans; fans == tables.FansCrowd || fans == tables.FansFame {
				reads = append(reads, gateReads(p)...)
			}
		case tables.AddFanFactor:
			reads = append(reads, gateReads(p)...)
		case tables.AddCheerleaders:
			reads = append(reads, ofBoth(event.Cheerleaders)...)
		case tables.AddAssistants:
			reads = append(reads, ofBoth(event.Assistants)...)
		}
	}
	return reads
}

// of says whose step it is. Outside a match a team has only its role.
func (c contest) of(side event.Side, step *event.Step) *event.Step {
	switch {
	case c.p.inMatch:
		return step.For(side, 0)
	case side == c.kicker:
		return step.Set("role", event.NewFact("kickers"))
	}
	return step.Set("role", event.NewFact("receivers"))
}

func (c contest) decide(opened match.Contest) {
	p := c.p
	if p.inMatch && needsGate(p, c.Effect) {
		ensureGate(p)
	}
	mods := contestModifiers{Home: contestMods(p, c.Add, opened, event.Home), Away: contestMods(p, c.Add, opened, event.Away)}
	var byHand []event.Fact // what the coaches must add, since nothing is known of the teams
	if !p.inMatch {
		for _, addend := range c.Add {
			byHand = append(byHand, event.NewFact("addend-"+event.ID(addend)))
		}
	}
	switch {
	case c.Kind == tables.EffectInvasion:
		c.invade(mods)
		if byHand != nil {
			p.Hint("invasion-by-hand", "adds", byHand)
		}
	case byHand != nil:
		if c.Dice != "" {
			c.rollOff(mods)
		}
		p.Say("contest-by-hand", "adds", byHand, "both", c.Tie == tables.TieBoth, "again", c.Tie == tables.TieAgain)
		p.Hint("contest-needs-match")
	default:
		c.compete(mods)
	}
}

func contestMods(p *Play, addends []tables.Addend, c match.Contest, side event.Side) []event.Modifier {
	if !p.inMatch {
		return nil
	}
	mods := make([]event.Modifier, len(addends))
	for i, addend := range addends {
		switch addend {
		case tables.AddCrowd:
			mods[i] = crowdOf(p, side)
			mods[i].Value += len(p.onHandWith(side, "fan-favourite"))
		case tables.AddFanFactor:
			mods[i] = Mod(fanFactorOf(p, side), "fan-factor")
		case tables.AddCheerleaders:
			mods[i] = Mod(p.Match.Team(side).Details[event.Cheerleaders], "cheerleaders")
		case tables.AddAssistants:
			mods[i] = Mod(p.Match.Team(side).Details[event.Assistants], "assistants")
		case tables.AddTouchdowns:
			mods[i] = Mod(*c.Score.Of(side), "touchdowns")
		case tables.AddEjection:
			mods[i] = modIf(*c.Ejected.Of(side), -1, "coach-ejected")
		}
	}
	return mods
}

// compete has the teams roll off, home first, and gives the winner its prize.
func (c contest) compete(mods contestModifiers) {
	margin := c.rollOff(mods)
	for again := 0; margin == 0 && c.Tie == tables.TieAgain && c.Dice != "" && again < maxRematches; again++ {
		c.p.Say("contest-tied-again")
		margin = c.rollOff(mods)
	}
	switch {
	case margin > 0:
		c.award(event.Home)
	case margin < 0:
		c.award(event.Away)
	case c.Tie == tables.TieBoth:
		c.p.Say("contest-tied-both")
		c.award(event.Home, event.Away)
	default:
		c.p.Say("contest-tied")
	}
}

// rollOff returns how far the home team is ahead.
func (c contest) rollOff(mods contestModifiers) int {
	var totals event.BySide[int]
	var mascots []event.Side // whose 1 is rolled again
	for _, side := range event.Sides() {
		var step *event.Step
		if c.Dice != "" {
			step = c.p.Roll("contest", c.Dice, *mods.Of(side)...)
		} else if step = c.p.Tally("contest", *mods.Of(side)...); len(step.Modifiers) == 0 {
			step.Set("nothing", true)
		}
		*totals.Of(side) = c.of(side, step).Total
		if natural(step) == 1 && slices.Contains(c.Add, tables.AddCheerleaders) && c.p.Match.Team(side).Bought(teamMascot) > 0 {
			mascots = append(mascots, side)
		}
	}
	for _, side := range mascots {
		c.p.Say("mascot-cheers").For(side, 0)
		*totals.Of(side) = c.of(side, c.p.Roll("contest", c.Dice, *mods.Of(side)...)).Total
	}
	return totals.Home - totals.Away
}

// invade stuns each player whose D6, plus what the other team adds, reaches 6.
func (c contest) invade(mods contestModifiers) {
	const stunning = 6
	for _, victims := range event.Sides() {
		bonus, added := 0, []event.Fact{}
		for _, mod := range *mods.Of(victims.Other()) {
			if bonus += mod.Value; mod.Value != 0 {
				added = append(added, event.NewFact("added", "value", mod.Value, "reason", mod.Fact()))
			}
		}
		stuns := func(face int) bool { return face > 1 && face+bonus >= stunning }
		if c.p.Match.Team(victims).HasRoster() {
			c.p.strikeEach(lineUpOf(c.p, victims, false), event.FateStunned, stuns).Set("added", added)
		} else {
			c.of(victims, c.p.eachSlot("invasion", stuns)).Set("added", added)
		}
	}
}

func (c contest) award(winners ...event.Side) {
	if c.Prize != tables.PrizeStun {
		for _, winner := range winners {
			c.give(winner)
		}
		return
	}
	players := howMany(c.p, c.Effect) // one roll serves both teams
	for _, winner := range winners {
		c.strike(winner.Other(), players, event.FateStunned)
	}
}

func (c contest) give(winner event.Side) {
	p, loser := c.p, winner.Other()
	switch c.Prize {
	case tables.PrizeReroll:
		c.of(winner, p.Say("reroll-won", "lasts", c.Lasts))
		p.Change(event.RerollGained{Side: winner, Lasts: c.Lasts})
	case tables.PrizePrayer:
		c.of(winner, p.Say("prayer-won"))
		p.PrayUnder(p.Book.Ruleset, winner)
	case tables.PrizeAssist:
		c.of(winner, p.Say("assist-won"))
		p.Change(event.Status{Side: winner, Name: cheered(p.Match.Team(winner).Turn + 1), Lasts: event.ForDrive})
	case tables.PrizeReferee:
		c.of(winner, p.Say("referee-won"))
		p.Change(event.RefereeCowed{Side: winner})
	case tables.PrizeInjure:
		c.strike(loser, howMany(p, c.Effect), event.FateHit)
	case tables.PrizeSnack:
		c.strike(loser, 1, event.FateSnack)
	case tables.PrizeOfficious:
		c.strike(loser, 1, event.FateStopped)
	}
}

// strike has a fate befall some of a team at random.
func (c contest) strike(side event.Side, players int, fate event.Fate) {
	if c.p.Match.Team(side).HasRoster() {
		c.p.strikeAtRandom(lineUpOf(c.p, side, false), players, fate)
		return
	}
	c.of(side, c.p.pick("contest-victims", players)).Set("fate", fate.Fact())
	for range players {
		c.p.befall(fate, side, 0)
	}
}

// howMany is the number of players that an effect falls on.
func howMany(p *Play, effect tables.Effect) int {
	if effect.Players == "" {
		return 1
	}
	return p.Roll("how-many", effect.Players).Total
}
