package rules

import "dugout/internal/event"

// Undo takes back the match's newest standing event.
func (p *Play) Undo(reason event.Ref) {
	p.event.Supersedes, p.event.Why = p.Match.Last.N, event.Undo
	step := p.Announce("#%d is undone", p.Match.Last.N)
	step.Text = "It stays in the log."
	if reason != 0 {
		step.Text += event.Phrasef(" Reason: %s", reason)
	}
}

// CheckUndo refuses if the match's newest standing event cannot be taken back.
func (p *Play) CheckUndo() error {
	switch last := p.Match.Last; {
	case event.Has[event.Started](last.Changes):
		return Refuse("There is nothing to undo. To drop the match, use `/match abandon`.")
	case event.Has[event.RulesChosen](last.Changes) && p.Match.Rolled:
		return Refuse("Dice have been rolled under these rules, so the match keeps them.")
	case event.Has[event.Joined](last.Changes) && !p.Match.Rolled: // else they may not like what was rolled without them
		return Refuse("A seat cannot be given back. To drop the match, use `/match abandon`.")
	}
	return nil
}
