package rules

import (
	"errors"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// An Outcome is what came of a procedure: the event, with its steps and changes.
type Outcome struct {
	*event.Event
	before *match.State
}

// After returns the match as the procedure leaves it.
func (o Outcome) After() *match.State { return o.before.After(o.Event) }

// Resolve runs a procedure for a side's coach, with no league's [Hooks], and alters
// nothing. It returns a [*Refusal] for what the rules do not allow.
func Resolve(state *match.State, book tables.Book, side event.Side, input Input, source dice.Source) (Outcome, error) {
	e := &event.Event{Body: event.Body{N: state.Newest + 1, Match: state.Number, Coach: state.Team(side).Coach}}
	p := &Play{Book: book, source: source, event: e}
	p.Enter(state, side)
	err := input.Resolve(p)
	if err == nil {
		err = p.Finish()
	}
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		refusal.Setting = p.Setting()
	}
	return Outcome{e, state}, err
}
