// Package abba holds the ABBA league's own procedure, the hire of freebooters.
package abba

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/sheet"
	"dugout/internal/tables"
)

// A Role is what a freebooter is hired as.
type Role string

// The roles.
const (
	Player     Role = "player"
	Star       Role = "star"
	Wizard     Role = "wizard"
	Apothecary Role = "apothecary"
	Staff      Role = "staff" // any other
)

// item is what a match records for a hire.
func (r Role) item() event.Inducement { return "freebooter-" + event.Inducement(r) }

// Freebooter hires someone for one match, or refuses with every reason. For a team with no
// roster it gives only the price; what the coach did not say is then nil, and is not checked.
type Freebooter struct {
	Side     event.Side
	Role     Role   // a player unless given
	Position string // as typed, from a roster's list
	Cost     int    // in gold, at the full price
	Players  *int   // on the team
	Have     *int   // of the same position or role
	Limit    *int   // for the position
	Outsider bool   // would not normally play for the team
	Again    bool   // has been this team's freebooter before
	Friendly bool
}

// Resolve implements [rules.Input].
func (f Freebooter) Resolve(p *rules.Play) error {
	l, err := p.Borrow("feature-freebooters", (*tables.Ruleset).HasFreebooters)
	if err != nil {
		return err
	}
	f.Role = cmp.Or(f.Role, Player)
	if f.Side, err = p.Acting(f.Side); err == nil && p.Book.HasFreebooters() && p.Match.Team(f.Side).HasRoster() {
		return f.hire(l)
	}
	if f.Cost == 0 {
		return rules.Refuse("abba-give-cost")
	}
	if err := f.check(l); err != nil {
		return err
	}
	p.Say("abba-freebooter", "role", event.NewFact("abba-"+event.ID(f.Role)), "gold", int(fee(l.Rules, roster.Gold(f.Cost))), "keep", f.Cost)
	var unchecked rules.Facts
	unchecked.AddIf(f.plays() && f.Players == nil, "abba-team-size")
	unchecked.AddIf(f.Role != Staff && (f.Have == nil || f.limit(l.Rules) == nil), "abba-position-limit")
	if unchecked != nil {
		p.Hint("abba-unchecked", "what", unchecked)
	}
	return nil
}

func fee(r *tables.Ruleset, full roster.Gold) roster.Gold {
	return full * roster.Gold(r.Freebooters.Percent) / 100
}

func (f Freebooter) plays() bool { return f.Role == Player || f.Role == Star }

func (f Freebooter) limit(r *tables.Ruleset) *int {
	figures := r.Freebooters
	return cmp.Or(map[Role]*int{Star: &figures.Stars, Wizard: &figures.Wizards, Apothecary: &figures.Apothecaries}[f.Role], f.Limit)
}

func (f Freebooter) check(l rules.League) error {
	var reasons rules.Facts
	most := l.Rules.Freebooters.Players
	reasons.AddIf(f.Friendly || l.Match.Stage == event.Friendly, "abba-friendly")
	reasons.AddIf(l.Match.Begun(), "abba-begun")
	reasons.AddIf(f.Outsider, "abba-outsider")
	reasons.AddIf(f.Again && f.Role != Star, "abba-again")
	reasons.AddIf(f.plays() && f.Players != nil && *f.Players >= most, "abba-team-full", "most", most)
	if limit := f.limit(l.Rules); limit != nil && f.Have != nil {
		reasons.AddIf(*f.Have >= *limit, "abba-limit-"+event.ID(f.Role), "count", *limit)
	}
	if reasons != nil {
		return l.Forbid("freebooters", "abba-refused", "reasons", reasons)
	}
	return nil
}

// hire takes the price and the limits from the roster, and the fee from its treasury.
func (f Freebooter) hire(l rules.League) error {
	team := l.Match.Team(f.Side)
	race, have := sheet.RaceOf(l.Match, l.Rules, f.Side), team.Bought(f.Role.item())
	position, listed := race.FindPosition(f.Position)
	switch {
	case f.Role == Star:
		return rules.Refuse("star-needs-figures")
	case f.Role == Player && !listed:
		return rules.Refuse("abba-give-position")
	case f.Role == Player:
		l.Understood("position", position.ID)
		f.Cost, f.Limit, have = int(position.Cost.Gold()), &position.Most, playing(team, position)
	case f.Role == Apothecary:
		f.Cost, f.Outsider, have = int(l.Rules.Draft.Apothecary.Gold()), !race.Has("Apothecary"), have+team.Roster.Apothecaries
	case f.Cost == 0:
		return rules.Refuse("abba-give-cost")
	}
	if err := f.pay(l, have+team.Roster.Extras[string(f.Role)]); err != nil {
		return err
	}
	if f.Role == Apothecary {
		l.AddApothecary(f.Side)
	}
	if f.Role == Player {
		l.Say("hireling-wears").For(f.Side, l.Hire(f.Side, event.Freebooter, position.Player()))
	}
	return nil
}

// pay is for a roster that has so many of the kind already.
func (f Freebooter) pay(l rules.League, have int) error {
	f.Players, f.Have = new(len(l.Match.Team(f.Side).Players)), &have
	if err := f.check(l); err != nil {
		return err
	}
	return l.Spend(f.Side, f.Role.item(), 1, fee(l.Rules, roster.Gold(f.Cost)))
}

// StarTerms are those of [rules.HireStar] under rules that have freebooters.
func StarTerms(p *rules.Play, side event.Side, price roster.Gold) (event.Hireling, error) {
	f := Freebooter{Side: side, Role: Star, Cost: int(price)}
	return event.Freebooter, f.pay(rules.League{Play: p, Rules: p.Book.Ruleset}, p.Match.Team(side).Bought(Star.item()))
}

func playing(team *match.Team, position tables.Position) (count int) {
	for _, player := range team.Players {
		if player.Position == position.ID {
			count++
		}
	}
	return count
}

// Offers lists the positions that a side can hire now, each with its fee.
func Offers(m *match.State, r *tables.Ruleset, side event.Side) (wares []rules.Ware) {
	team := m.Team(side)
	if !r.HasFreebooters() || !team.HasRoster() || m.Begun() || m.Stage == event.Friendly || len(team.Players) >= r.Freebooters.Players {
		return nil
	}
	for _, position := range sheet.RaceOf(m, r, side).Positions {
		if price := fee(r, position.Cost.Gold()); price <= team.Roster.Treasury-team.Spent() && playing(team, position) < position.Most {
			wares = append(wares, rules.Ware{Position: position, Price: price})
		}
	}
	return wares
}
