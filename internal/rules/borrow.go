package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A League is a play under the ruleset that has one league's own procedures,
// which need not be the ruleset in force.
type League struct {
	*Play
	Rules *tables.Ruleset
}

// Borrow finds the rules for something that works under any ruleset: those in
// force if they have it, or else the first that do.
func (p *Play) Borrow(what event.ID, has func(*tables.Ruleset) bool) (League, error) {
	if has(p.Book.Ruleset) {
		return League{p, p.Book.Ruleset}, nil
	}
	rulesets := p.Book.Library.Rulesets()
	i := slices.IndexFunc(rulesets, has)
	if i < 0 {
		return League{}, Refuse("no-rules-have", "what", event.NewFact(what))
	}
	return League{p, rulesets[i]}, nil
}

// Table returns one of the league's tables. Its Table is nil if there is none.
func (l League) Table(name string) tables.Found {
	return tables.Found{Table: l.Rules.Tables[name], Name: name, Ruleset: l.Rules}
}

// Forbid refuses something, and quotes the league's rule against it.
func (l League) Forbid(rule string, id event.ID, particulars ...any) *Refusal {
	refusal := Refuse("forbidden", "why", event.NewFact(id, particulars...))
	if _, ok := l.Rules.Rules[rule]; ok {
		refusal.With.Set("rule", l.Rule(rule))
	}
	return refusal
}

// Doubt owns up if the league's ruleset is unsure of one of its rules.
func (l League) Doubt(rule string) {
	if l.Rules.Rules[rule].Doubt != "" {
		l.Hint("doubt", "rule", l.Rule(rule))
	}
}
