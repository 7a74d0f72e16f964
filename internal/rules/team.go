package rules

import (
	"fmt"

	"dugout/internal/event"
)

// Describe gives a team's name, if that is not empty, and details.
func (p *Play) Describe(side event.Side, name string, details []event.Detailed) error {
	if err := p.name(side, name); err != nil {
		return err
	}
	var said []string
	for _, d := range details {
		words := countDetail(d.Detail, d.Value)
		if team := p.Match.Team(side); team.Knows(d.Detail) && team.Details[d.Detail] != d.Value {
			words += fmt.Sprintf(" (was %d)", team.Details[d.Detail])
		}
		said = append(said, words)
		p.Change(d)
	}
	step := p.Announce("%s", side)
	step.Text = event.Phrasef("are the %s team.", string(side))
	if len(said) > 0 {
		step.Text = event.Phrasef("have %s.", List(said, "and"))
	}
	return nil
}
