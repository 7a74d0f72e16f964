// Package abba holds the ABBA league's own procedure, the hire of freebooters.
package abba

import (
	"fmt"
	"strings"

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

// A Hire is a freebooter whom a coach would like, and the team as it stands.
// What the coach did not say is nil, and is not checked.
type Hire struct {
	Role     Role
	Cost     int  // in gold, at the full price
	Players  *int // on the team
	Have     *int // of the same position or role
	Limit    *int // for the position
	Outsider bool // would not normally play for the team
	Again    bool // has been this team's freebooter before
	Friendly bool
}

// Freebooter prices a hire, or refuses it with every reason.
func Freebooter(p *rules.Play, h Hire) error {
	l, err := p.Borrow("feature-freebooters", (*tables.Ruleset).HasFreebooters)
	if err != nil {
		return err
	}
	h.Friendly = h.Friendly || p.Match.Stage == event.Friendly
	figures := l.Rules.Freebooters
	if reasons := h.objections(figures, p.Match.Begun()); len(reasons) > 0 {
		return l.Forbid("freebooters", "That hire is not allowed. %s", strings.Join(reasons, " "))
	}
	step := p.Add(event.Step{Label: event.Phrasef("Freebooter %s", h.Role)})
	step.Result = event.Phrasef("%s gold", rules.Grouped(h.Cost*figures.Percent/100))
	step.Text = event.Phrasef("for this match only. To keep afterwards: %s.", rules.Grouped(h.Cost))
	if unsaid := h.unsaid(); len(unsaid) > 0 {
		p.Hint("Not checked, since not given: %s.", rules.List(unsaid, "and"))
	}
	return nil
}

func (h Hire) plays() bool { return h.Role == Player || h.Role == Star }

func (h Hire) objections(figures tables.Freebooters, begun bool) []string {
	var reasons []string
	add := func(applies bool, format string, args ...any) {
		if applies {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	add(h.Friendly, "Freebooters are for league matches, not friendlies.")
	add(begun, "Freebooters are hired before the match, and this one has begun.")
	add(h.Outsider, "They would not normally play for this team.")
	add(h.Again && h.Role != Star, "Only a published star may be freebooted again.")
	add(h.plays() && h.Players != nil && *h.Players >= figures.Players, "The team would have more than %d players.", figures.Players)
	if limit := h.limit(figures); limit != nil && h.Have != nil {
		add(*h.Have >= *limit, "The team may have no more than %s.", h.count(*limit))
	}
	return reasons
}

func (h Hire) count(n int) string {
	switch {
	case h.Role == Player || h.Role == Staff:
		return fmt.Sprintf("%d of that position", n)
	case h.Role == Apothecary && n != 1:
		return fmt.Sprintf("%d apothecaries", n)
	}
	return rules.Count(n, string(h.Role))
}

func (h Hire) limit(figures tables.Freebooters) *int {
	switch h.Role {
	case Star:
		return &figures.Stars
	case Wizard:
		return &figures.Wizards
	case Apothecary:
		return &figures.Apothecaries
	}
	return h.Limit
}

func (h Hire) unsaid() []string {
	var unsaid []string
	if h.plays() && h.Players == nil {
		unsaid = append(unsaid, "the size of the team")
	}
	if h.Role != Staff && (h.Have == nil || h.Role == Player && h.Limit == nil) {
		unsaid = append(unsaid, "the limit for that position")
	}
	return unsaid
}
