package rules

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// Hire adds a player to a side, in the lowest free shirt unless they have one.
func (p *Play) Hire(side event.Side, as event.Hireling, player roster.Player) event.Ref {
	for shirt := 1; player.Number == 0; shirt++ {
		if p.Match.Player(event.PlayerRef(side, shirt)) == nil {
			player.Number = shirt
		}
	}
	if (as == event.Journeyman || as == event.Mercenary) && !player.Skills.Has("loner") {
		player.Skills = player.Skills.With(roster.Skill{ID: "loner", Number: usualLoner})
	}
	name := p.Keep(player.Name)
	player.Name = ""
	p.Change(event.Hired{Side: side, As: as, Player: player, Name: name})
	return event.PlayerRef(side, player.Number)
}

// takeJourneymen hires from the side's first Lineman position, if it has a list.
func (p *Play) takeJourneymen(side event.Side, count int) (hired []event.Ref) {
	linemen := p.raceOf(side).Linemen()
	if len(linemen) == 0 && count > 0 {
		p.Hint("journeymen-need-a-list", "team", side)
		return nil
	}
	for range count {
		hired = append(hired, p.Hire(side, event.Journeyman, linemen[0].Player()))
	}
	if hired != nil && len(linemen) > 1 {
		p.Hint("journeymen-may-change", "team", side)
	}
	return hired
}

// ChooseJourneymen gives one or all of a side's journeymen another Lineman position.
type ChooseJourneymen struct {
	Side             event.Side
	Position, Player string
}

// Resolve implements [Input].
func (c ChooseJourneymen) Resolve(p *Play) error {
	side, err := p.actingWithRoster(c.Side)
	if err != nil {
		return err
	}
	only, err := p.FindPlayer(side, c.Player)
	race := p.raceOf(side)
	position, _ := race.FindPosition(c.Position)
	journeymen := slices.DeleteFunc(p.Match.Team(side).Hirelings(event.Journeyman), func(player *match.Player) bool { return only != nil && player != only })
	switch {
	case err != nil:
		return err
	case len(journeymen) == 0:
		return Refuse("no-journeymen", "team", side)
	case !position.IsLineman():
		return Refuse("not-a-lineman")
	case p.Match.Begun() || p.Match.Made(event.PrayersPhase, "") || p.Match.HasSpent():
		return Refuse("journeymen-settled")
	}
	p.Understood("position", position.ID)
	for _, was := range journeymen {
		player := position.Player()
		player.Number = was.Number
		if p.Hire(side, event.Journeyman, player); !race.Has(tables.LowCostLinemen) {
			p.addTo(side, event.TeamValue, int(player.Value-was.Value)/1000)
		}
	}
	p.Say("journeymen-chosen", "players", refsOf(journeymen), "value", p.Match.Team(side).Details[event.TeamValue]).For(side, 0)
	return nil
}

// checkRoom refuses one more player on a side that is full.
func checkRoom(p *Play, side event.Side) error {
	if most := p.Book.Draft.MaxPlayers; len(squadOf(p, side)) >= most {
		return Refuse("squad-is-full", "team", side, "most", most)
	}
	return nil
}

// mercenaryOf is a player of a position, with any primary skill, and what that adds to the inducement's cost.
func mercenaryOf(p *Play, side event.Side, position tables.Position, skill string) (roster.Player, roster.Gold, error) {
	player, race := position.Player(), p.raceOf(side)
	var alike, bigGuys int
	for _, ref := range squadOf(p, side) {
		own, _ := race.Position(p.Match.Player(ref).Position)
		if own.ID == position.ID {
			alike++
		}
		if own.BigGuy {
			bigGuys++
		}
	}
	if alike >= position.Most || position.BigGuy && race.MaxBigGuys > 0 && bigGuys >= race.MaxBigGuys {
		return player, 0, Refuse("position-is-full", "team", side)
	}
	if err := checkRoom(p, side); err != nil || skill == "" {
		return player, player.Value, err
	}
	gained, err := choosePrimary(p, primarySkills(p, side, player), skill)
	player.Skills = player.Skills.With(gained)
	return player, player.Value + p.Book.Draft.MercenarySkill.Gold(), err
}

// HireStar enters a star player by price and figures. The second of a pair has no price.
type HireStar struct {
	Side   event.Side
	Player roster.Player // whose Value is the price
	Skills []string      // as typed
	// Terms takes the place of paying the full price, and says as what the star plays.
	Terms func(*Play, event.Side, roster.Gold) (event.Hireling, error)
}

// Resolve implements [Input].
func (h HireStar) Resolve(p *Play) error {
	side, err := p.actingWithRoster(h.Side)
	if err != nil {
		return err
	}
	star, team := h.Player, p.Match.Team(side)
	for _, typed := range h.Skills {
		skill, known := p.Book.Lists().FindSkill(typed)
		if !known {
			return Refuse("star-skill-unknown", "typed", p.Keep(typed))
		}
		star.Skills = slices.Concat(star.Skills, loggable(p, roster.Player{Skills: roster.Skills{skill}}).Skills)
	}
	switch {
	case p.Match.Player(event.PlayerRef(side, star.Number)) != nil && star.Number != 0:
		return Refuse("shirt-is-taken", "player", event.PlayerRef(side, star.Number))
	case starsOf(team, star.Name) != nil:
		return Refuse("star-hired-already", "team", side)
	case star.Value == 0 && len(starsOf(team, "")) >= 2*team.Bought(starPlayer):
		return Refuse("star-needs-a-price")
	}
	if err := checkRoom(p, side); err != nil {
		return err
	}
	step, as := p.Say("star-hired"), event.Star
	switch {
	case star.Value == 0:
	case h.Terms != nil:
		as, err = h.Terms(p, side, star.Value)
	case len(p.Book.Lists().Inducements) == 0:
		err = p.Spend(side, starPlayer, 1, star.Value)
	default:
		err = p.pay(side, starPlayer, 1, star.Value)
	}
	if err != nil {
		return err
	}
	hired := p.Hire(side, as, star)
	step.For(side, hired)
	if rival := starsOf(p.Match.Team(side.Other()), star.Name); rival != nil && p.edition() == bb2020 && p.Match.Stage != event.Friendly {
		for _, ref := range []event.Ref{hired, rival[0].Ref} {
			p.Change(event.Affected{Player: ref, Lasts: event.ForMatch, By: starPlayer.Fact(), Out: true})
		}
		step.Note("star-on-both-sides")
	}
	return nil
}

// starsOf lists a team's stars of a name, or with none all of them.
func starsOf(team *match.Team, name string) (stars []*match.Player) {
	for _, player := range team.Players {
		if (player.Hired == event.Star || player.Hired == event.Freebooter && player.Position == "") && match.KeyOf(player.Name) == match.KeyOf(cmp.Or(name, player.Name)) {
			stars = append(stars, player)
		}
	}
	return stars
}

// checkTreatable refuses a hireling whom, in some rules, only a hired apothecary may treat.
func checkTreatable(p *Play, injury match.Injury) error {
	hireling := func(i match.Injury) bool {
		player := p.Match.Player(i.Who)
		return player != nil && slices.Contains([]event.Hireling{event.Journeyman, event.Mercenary, event.Star}, player.Hired)
	}
	if p.edition() != bb2020 || !hireling(injury) {
		return nil
	}
	team := p.Match.Team(injury.Side)
	hired := team.Bought(wanderingApothecary) + team.Uses(plagueDoctor)
	for _, other := range p.Match.Injuries {
		if other.Side == injury.Side && hireling(other) && slices.Contains(other.Tried, event.Apothecary) {
			hired--
		}
	}
	if hired <= 0 {
		return Refuse("apothecary-not-for-hirelings", "player", injury.Who)
	}
	return nil
}
