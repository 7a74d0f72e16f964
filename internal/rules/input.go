package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// An Input is what a coach asks of the rules: one type for each procedure, with all
// that it needs beyond the match and the dice.
type Input interface {
	// Resolve runs the procedure. It returns a [*Refusal] for what the rules do not allow.
	Resolve(p *Play) error
}

// Acting returns the side that the caller acts for: the one named, or their own. A
// coach acts only for their own, or for both while the away seat is open.
func (p *Play) Acting(named event.Side) (event.Side, error) {
	switch {
	case named == "" && p.Side == "":
		return "", Refuse("say-which-side")
	case named == "":
		return p.Side, nil
	case p.inMatch && p.Side == named.Other() && !p.Match.SeatOpen():
		return "", Refuse("not-your-side", "named", named, "own", p.Side)
	case p.inMatch && *p.Barred.Of(named):
		return "", Refuse("side-in-doubt", "named", named)
	}
	return named, nil
}

// StepAside keeps the play, and its event, out of the running match.
func (p *Play) StepAside() {
	p.event.Match = 0
	p.Leave()
}

// Understood logs what an option was taken to mean, in place of what was typed.
func (p *Play) Understood(option string, value any) { p.event.Request.Set(option, value) }

// Row refers to a table's row, or with no id to the table.
func (p *Play) Row(t tables.Found, id event.Outcome) event.Fact {
	return event.Fact{Table: t.Name, Row: id, Rules: p.use(t.Ruleset)}
}

// Rule refers to one of the rules of the league's ruleset.
func (l League) Rule(id string) event.Fact { return event.Fact{Rule: id, Rules: l.use(l.Rules)} }

// use returns a ruleset's digest, or "" if it is the one in force, and has it saved with the event.
func (p *Play) use(r *tables.Ruleset) event.Digest {
	if r.Digest() == p.Book.Digest() {
		return ""
	}
	if !slices.Contains(p.others, r) {
		p.others = append(p.others, r)
	}
	return r.Digest()
}

// A Setting is what the facts of a play that left no event refer to.
type Setting struct {
	Match    *match.State
	Text     event.Text
	Rulesets []*tables.Ruleset // the first is the one in force
}

// Setting is what the play's facts refer to so far.
func (p *Play) Setting() Setting { return Setting{p.Match, p.event.Text, p.Rulesets()} }
