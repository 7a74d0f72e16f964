package rules

import (
	"fmt"

	"dugout/internal/event"
)

// Made is the error for a phase that has been made already. It is not refused:
// the first result is shown again.
type Made struct {
	Phases []event.Phase
}

func (m *Made) Error() string { return fmt.Sprintf("already made: %v", m.Phases) }

// RunPhase makes a phase, for one side or with none named for the match: whatever
// steps fn adds are marked as its own, and the match remembers that it is done.
func (p *Play) RunPhase(phase event.Phase, side event.Side, fn func()) {
	p.during(phase, fn)
	p.Change(event.PhaseMade{Phase: phase, Side: side})
}

func (p *Play) during(phase event.Phase, fn func()) {
	outer := p.phase
	p.phase = phase
	fn()
	p.phase = outer
}

// Once makes a phase that belongs to the whole match, unless it has been made.
func (p *Play) Once(phase event.Phase, fn func()) error {
	if p.Match.Made(phase, "") {
		return &Made{[]event.Phase{phase}}
	}
	p.RunPhase(phase, "", fn)
	return nil
}
