package rules

import (
	"errors"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Suppose returns the run that a line would be, in a match or with nil in none, and alters
// nothing. A line that does not fit the turn in play is taken to be in the side's next.
// The run has no dice of its own: [Run.Fork] gives it some.
func Suppose(m *match.State, book tables.Book, side event.Side, typed string) (*Run, error) {
	begin := func(turn TurnClaim) (*Run, error) {
		p := NewPlay(book, nil, &event.Event{})
		if m != nil && side != "" {
			now := *m
			now.Waiting, p.event.N, p.event.Match = nil, m.Newest+1, m.Number
			p.Enter(&now, side)
		}
		r, err := Activate{Line: typed, Turn: turn}.Begin(p)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			refusal.Setting = p.Setting()
		}
		return r, err
	}
	r, err := begin("")
	if refusal, ok := errors.AsType[*Refusal](err); ok && refusal.Offers != nil {
		return begin(NewTurn)
	}
	return r, err
}

// sixes are dice on which the player's every test passes.
type sixes struct{}

func (sixes) Roll(sides int) int { return min(sides, 6) }

// Reading is the tests and blocks of a line that goes well, as the steps of an event.
// A test's Need is the face that it needs.
func (r *Run) Reading() *event.Event {
	fork, reading := r.Fork(sixes{}), &event.Event{}
	fork.Choose = func(q event.Question) string { return q.Options[0].Key }
	for !fork.Done() {
		fork.Advance()
		fork.Ending = ""
	}
	for _, step := range fork.steps {
		shown := step.Kind == event.BlockDice || step.ID == "activation" || step.Kind == event.Test && step.With["again"] == nil ||
			step.ID == "armour" && !slices.ContainsFunc(reading.Steps, func(s event.Step) bool { return s.Kind == event.BlockDice })
		if !shown {
			continue
		}
		if step.Need -= step.Total - natural(step); step.Kind == event.Test {
			step.Need = min(max(step.Need, 2), 6)
		}
		reading.Steps = append(reading.Steps, *step)
	}
	reading.Text = fork.event.Text
	return reading
}
