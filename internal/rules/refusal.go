package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Refusal is a request that cannot be carried out, in words safe to show.
type Refusal struct {
	Reason event.Phrase
	Names  event.Names // what Reason refers to
	Offers []Offer
}

// An Offer is a way to make a refused request good by adding one option.
type Offer struct {
	Label, Option, Value string
}

// Refuse returns a refusal, formatted as by [event.Phrasef]. It should say what
// to type instead.
func Refuse(format string, args ...any) *Refusal {
	return &Refusal{Reason: event.Phrasef(format, args...)}
}

// Offering adds an offer.
func (r *Refusal) Offering(label, option, value string) *Refusal {
	r.Offers = append(r.Offers, Offer{label, option, value})
	return r
}

func (r *Refusal) Error() string { return r.Reason.Read(r.Names) }

// Require refuses unless the rules in force have something, and names the
// rulesets that do.
func (p *Play) Require(what string, has func(*tables.Ruleset) bool) error {
	if has(p.Book.Ruleset) {
		return nil
	}
	var names []string
	for _, r := range p.Book.Library.Rulesets() {
		if has(r) {
			names = append(names, r.Name)
		}
	}
	if len(names) == 0 {
		return Refuse("The `%s` rules have no %s.", p.Book.Name, what)
	}
	return Refuse("The `%s` rules have no %s. To use that, play under %s: `/match start rules:%s`.",
		p.Book.Name, what, List(names, "or"), names[0])
}

// requireOrDefault is like [Play.Require], for a whole command. Outside a match it
// turns to the default rules if only they have it.
func (p *Play) requireOrDefault(what string, has func(*tables.Ruleset) bool) error {
	if r, ok := p.Book.Library.Ruleset(tables.Default); ok && !p.inMatch && !has(p.Book.Ruleset) && has(r) {
		p.Hint("The `%s` rules have no %s, so this uses `%s`.", p.Book.Name, what, r.Name)
		p.Book.Ruleset = r
	}
	return p.Require(what, has)
}

// requireTable returns one of the tables of the rules in force, or refuses.
func (p *Play) requireTable(name, what string) (tables.Found, error) {
	err := p.requireOrDefault(what, func(r *tables.Ruleset) bool { return r.Tables[name] != nil })
	return p.table(name), err
}
