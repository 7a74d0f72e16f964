package rules

import (
	"fmt"

	"dugout/internal/event"
)

// Made is the error for a rite that has been made already. It is not refused:
// the first result is shown again.
type Made struct {
	Rites []event.Rite
}

func (m *Made) Error() string { return fmt.Sprintf("already made: %v", m.Rites) }

// Observe makes a rite, for one side or with none named for the match: whatever
// steps fn adds are marked as its own, and the match remembers that it is done.
func (p *Play) Observe(rite event.Rite, side event.Side, fn func()) {
	p.during(rite, fn)
	p.Change(event.Observed{Rite: rite, Side: side})
}

func (p *Play) during(rite event.Rite, fn func()) {
	outer := p.rite
	p.rite = rite
	fn()
	p.rite = outer
}

// Once makes a rite that belongs to the whole match, unless it has been made.
func (p *Play) Once(rite event.Rite, fn func()) error {
	if p.Match.Made(rite, "") {
		return &Made{[]event.Rite{rite}}
	}
	p.Observe(rite, "", fn)
	return nil
}
