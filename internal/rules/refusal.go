package rules

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Refusal is a request that the rules do not allow.
type Refusal struct {
	event.Fact // why, and what to type instead
	Setting    Setting
	Offers     []Offer
}

// An Offer is a way to make a refused request good by adding one option.
type Offer struct {
	Label         event.Fact
	Option, Value string
}

// Refuse returns a refusal, with particulars as for [event.NewWith].
func Refuse(id event.ID, particulars ...any) *Refusal {
	return &Refusal{Fact: event.NewFact(id, particulars...)}
}

// Offering adds an offer.
func (r *Refusal) Offering(label event.Fact, option, value string) *Refusal {
	r.Offers = append(r.Offers, Offer{label, option, value})
	return r
}

func (r *Refusal) Error() string { return fmt.Sprint("refused: ", r.ID, " ", r.With) }

// Require refuses unless the rules in force have something, and names the
// rulesets that do.
func (p *Play) Require(what event.ID, has func(*tables.Ruleset) bool) error {
	if has(p.Book.Ruleset) {
		return nil
	}
	var names []string
	for _, r := range p.Book.Library.Rulesets() {
		if has(r) {
			names = append(names, r.Name)
		}
	}
	return Refuse("rules-lack", "rules", p.Book.Name, "what", event.NewFact(what), "others", names)
}

// requireOrDefault is like [Play.Require], for a whole command. Outside a match it
// turns to the default rules if only they have it.
func (p *Play) requireOrDefault(what event.ID, has func(*tables.Ruleset) bool) error {
	if r, ok := p.Book.Library.Ruleset(tables.Default); ok && !p.inMatch && !has(p.Book.Ruleset) && has(r) {
		p.Hint("rules-lack-borrowed", "rules", p.Book.Name, "what", event.NewFact(what), "instead", r.Name)
		p.Book.Ruleset = r
	}
	return p.Require(what, has)
}

// requireTable returns one of the tables of the rules in force, or refuses.
func (p *Play) requireTable(name string, what event.ID) (tables.Found, error) {
	err := p.requireOrDefault(what, func(r *tables.Ruleset) bool { return r.Tables[name] != nil })
	return p.table(name), err
}
