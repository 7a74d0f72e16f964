// Package abba holds the ABBA league's own procedure, the hire of freebooters.
package abba

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/rules"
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

// Freebooter prices a hire for one match, or refuses it with every reason. What the
// coach did not say is nil, and is not checked.
type Freebooter struct {
	Role     Role // a player unless given
	Cost     int  // in gold, at the full price
	Players  *int // on the team
	Have     *int // of the same position or role
	Limit    *int // for the position
	Outsider bool // would not normally play for the team
	Again    bool // has been this team's freebooter before
	Friendly bool
}

// Resolve implements [rules.Input].
func (f Freebooter) Resolve(p *rules.Play) error {
	l, err := p.Borrow("feature-freebooters", (*tables.Ruleset).HasFreebooters)
	if err != nil {
		return err
	}
	figures, role := l.Rules.Freebooters, cmp.Or(f.Role, Player)
	plays := role == Player || role == Star
	limit := cmp.Or(map[Role]*int{Star: &figures.Stars, Wizard: &figures.Wizards, Apothecary: &figures.Apothecaries}[role], f.Limit)

	var reasons, unchecked rules.Facts
	reasons.AddIf(f.Friendly || p.Match.Stage == event.Friendly, "abba-friendly")
	reasons.AddIf(p.Match.Begun(), "abba-begun")
	reasons.AddIf(f.Outsider, "abba-outsider")
	reasons.AddIf(f.Again && role != Star, "abba-again")
	reasons.AddIf(plays && f.Players != nil && *f.Players >= figures.Players, "abba-team-full", "most", figures.Players)
	if limit != nil && f.Have != nil {
		reasons.AddIf(*f.Have >= *limit, "abba-limit-"+event.ID(role), "count", *limit)
	}
	if reasons != nil {
		return l.Forbid("freebooters", "abba-refused", "reasons", reasons)
	}
	p.Say("abba-freebooter", "role", event.NewFact("abba-"+event.ID(role)), "gold", f.Cost*figures.Percent/100, "keep", f.Cost)
	unchecked.AddIf(plays && f.Players == nil, "abba-team-size")
	unchecked.AddIf(role != Staff && (f.Have == nil || limit == nil), "abba-position-limit")
	if unchecked != nil {
		p.Hint("abba-unchecked", "what", unchecked)
	}
	return nil
}
