package team

import (
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// RerollPrice counts the thousands that a re-roll costs a team with no list.
const RerollPrice = "reroll-price"

// Values are what a team is worth.
type Values struct {
	TV     roster.Gold
	CTV    roster.Gold // for its next match, with any journeymen that it would take
	Rating int         // 0 unless the rules count one
}

// List is the team's list under some rules. A team that has none gets one with no positions.
func (t Team) List(r *tables.Ruleset) tables.Race {
	race := r.Lists().Races[t.Race]
	if price := t.Counts[RerollPrice]; price > 0 {
		race.Reroll = tables.Price(price)
	}
	return race
}

// Position finds a player's on the team's list, or an ally's on any other.
func (t Team) Position(r *tables.Ruleset, p Player) (tables.Position, bool) {
	position, ok := t.List(r).Position(p.Position)
	if !ok && p.Counts[Ally] > 0 {
		for _, race := range r.Lists().RaceList() {
			if position, ok = race.Position(p.Position); ok {
				break
			}
		}
	}
	return position, ok
}

// Extras lists what a team may own besides players and the usual staff. It counts each by its id.
func Extras(r *tables.Ruleset) []tables.Entry {
	if r.HasTournament() {
		return append(r.Entries(tables.KindSpecialist), r.Lists().InducementList()...)
	}
	return r.Entries(tables.KindSpecialist)
}

// Values works out what the team is worth.
func (t Team) Values(r *tables.Ruleset) (v Values) {
	d, race, s := r.Draft, t.List(r), t.Staff
	v.TV = (race.Reroll*tables.Price(s.Rerolls) + d.Apothecary*tables.Price(s.Apothecaries) +
		d.Assistant*tables.Price(s.Assistants) + d.Cheerleader*tables.Price(s.Cheerleaders) + d.Fan*tables.Price(s.FanFactor)).Gold()
	for _, specialist := range r.Entries(tables.KindSpecialist) {
		v.TV += tables.Price(specialist.Cost * t.Counts[specialist.ID()]).Gold()
	}
	v.CTV = v.TV
	lowCost, short, spp := race.Has(tables.LowCostLinemen), d.MinPlayers, 0
	for _, p := range t.Those(Player.Hired) {
		current := p.Value
		if position, _ := race.Position(p.Position); lowCost && position.IsLineman() || p.Skills.Has("disposable") {
			current = max(current-p.Fee, 0)
		}
		if d.Value == tables.ValueFreeLinemen || p.Skills.Has("disposable") {
			p.Value = current
		}
		v.TV, spp = v.TV+p.Value, spp+p.SPP
		if p.Available() {
			v.CTV, short = v.CTV+current, short-1
		}
	}
	if linemen := race.Linemen(); d.Journeymen && short > 0 && len(linemen) > 0 && !lowCost && t.Phase != Drafting {
		v.CTV += roster.Gold(short) * linemen[0].Cost.Gold()
	}
	if d.Value == tables.ValueRating {
		v.Rating = int((v.TV+t.Treasury)/10_000) + spp/5
	}
	return v
}
