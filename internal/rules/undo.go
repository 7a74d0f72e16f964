package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// Undo takes back the match's newest standing event.
type Undo struct{ Reason string }

// Check refuses if that event cannot be taken back.
func (Undo) Check(p *Play) error {
	switch last := p.Match.Last; {
	case event.Has[event.Started](last.Changes):
		return Refuse("nothing-to-undo")
	case event.Has[event.RulesChosen](last.Changes) && p.Match.Rolled:
		return Refuse("undo-keeps-rules")
	case event.Has[event.Joined](last.Changes) && !p.Match.Rolled: // else they may not like what was rolled without them
		return Refuse("undo-keeps-seat")
	}
	return nil
}

// IsSlip reports whether the newest event's maker may take it back alone: it was
// theirs alone, and no dice that they have seen depend on it.
func IsSlip(m *match.State) bool {
	last := m.Last
	settled := event.Has[event.ContestSettled](last.Changes) || slices.ContainsFunc(last.Steps, func(s event.Step) bool { return len(s.Dice) > 0 })
	return !settled && last.Consent == 0 && !m.PostMatchSeen()
}

// Resolve implements [Input].
func (u Undo) Resolve(p *Play) error {
	p.event.Supersedes, p.event.Why = p.Match.Last.N, event.Undo
	p.Say("undo", "event", p.Match.Last.N, "reason", p.Keep(u.Reason))
	p.Understood("reason", p.Keep(u.Reason))
	return nil
}
