package malta

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// An allotment is what a player has beyond their position.
type allotment struct{ primaries, secondaries, others int }

func allotted(r *tables.Ruleset, position tables.Position, p team.Player) (a allotment) {
	for _, skill := range p.Skills {
		switch category := r.Lists().Skills[skill.ID].Category; {
		case position.Skills.Has(skill.ID):
		case position.Primary.Has(category):
			a.primaries++
		case position.Secondary.Has(category):
			a.secondaries++
		default:
			a.others++
		}
	}
	if p.Stats != position.Stats {
		a.others++
	}
	return a
}

// Allot gives a player a chosen skill from the tier's allowance, for no SPP and no value.
type Allot manage.Advance

// Make implements [manage.Order].
func (a Allot) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	r := p.Book.Ruleset
	player, err := manage.FindPlayer(t.Players, a.Player)
	position, _ := t.Position(r, player)
	has := allotted(r, position, player)
	offer := team.Offer{
		Primary:   (a.Kind == "" || a.Kind == tables.ChosenPrimary) && (has == allotment{} || has == allotment{primaries: 1}),
		Secondary: (a.Kind == "" || a.Kind == tables.ChosenSecondary) && has == allotment{},
	}
	switch {
	case err != nil:
		return team.Entry{}, err
	case a.Stage != "" && a.Stage != player.Stage():
		return team.Entry{}, rules.Refuse("team-advance-taken")
	case !offer.Open():
		return team.Entry{}, rules.Refuse("forbidden", "why", event.NewFact("malta-bad-skills", "number", player.Number))
	case a.Pick == "":
		return team.Entry{}, &manage.Unchosen{Team: t, Rules: r, Player: player, Kind: a.Kind, Offer: offer}
	}
	c, err := manage.Advance(a).Take(r, t, player, offer)
	c.Value, c.Advances = 0, 1
	return manage.Changing(team.Advanced, c), err
}

// Check is as much of a [Roster] review as needs no tier: the breaches, and what the team's skills cost of its allowance.
func Check(under *tables.Ruleset, t team.Team) (breaches []event.Fact, spent int) {
	r, costs := review{League: rules.League{Rules: under}}, under.Tournament
	r.readTeam(t)
	return r.breaches, r.Primaries*costs.Primary + r.Stacks*costs.Stack + r.Secondaries*costs.Secondary
}

// readTeam takes from a team's roster all that a coach would otherwise say, and returns its inducements.
func (r *review) readTeam(t team.Team) (buys []buy) {
	race, players := t.List(r.Rules), t.Those(team.Player.Hired)
	r.Race, r.Players, r.Primaries, r.Stacks, r.Secondaries = race.Name, len(players), 0, 0, 0
	for _, p := range players {
		position, listed := race.Position(p.Position)
		switch has := allotted(r.Rules, position, p); {
		case !listed:
			r.breaches.AddIf(true, "malta-no-position", "number", p.Number)
		case has == allotment{primaries: 1}:
			r.Primaries++
		case has == allotment{primaries: 2}:
			r.Stacks++
		case has == allotment{secondaries: 1}:
			r.Secondaries++
		default:
			r.breaches.AddIf(has != allotment{}, "malta-bad-skills", "number", p.Number)
		}
		r.gold += int(position.Cost.Gold())
	}
	r.breaches = append(r.breaches, t.CheckDraft(r.Rules)...)
	fans := r.Rules.Draft.Fan.Gold() * roster.Gold(max(t.Staff.DedicatedFans-r.Rules.Draft.FreeFans, 0))
	r.gold += int(team.Team{Race: t.Race, Staff: t.Staff}.Values(r.Rules).TV + fans)

	r.SpecialRules, r.Skills = []string{}, map[string]bool{}
	for _, e := range r.Rules.Lists().InducementList() {
		r.SpecialRules = append(r.SpecialRules, slices.DeleteFunc([]string{e.Needs, e.CheapFor}, func(rule string) bool { return !race.Has(rule) })...)
		bar, _ := r.Rules.Lists().FindSkill(e.BarredBy)
		r.Skills[tables.Slug(e.BarredBy)] = slices.ContainsFunc(players, func(p team.Player) bool { return p.Skills.Has(bar.ID) })
		if count := t.Counts[e.ID()]; count > 0 {
			buys = append(buys, buy{e, count})
		}
	}
	return buys
}
