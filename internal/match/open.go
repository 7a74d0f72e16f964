package match

import (
	"slices"

	"dugout/internal/event"
)

// OpenRoll returns the roll in event n, if nothing since depends on it.
func (s *State) OpenRoll(n int) *event.Event {
	if i := slices.IndexFunc(s.Open, func(e *event.Event) bool { return e.N == n }); i >= 0 {
		return s.Open[i]
	}
	return nil
}

// noteRoll keeps Open up to date. A roll that changed nothing stays open through
// the other coach's own dice, and through corrections to the teams' details.
func (s *State) noteRoll(e *event.Event) {
	rolled := hasDice(e)
	s.Open = slices.DeleteFunc(slices.Clone(s.Open), func(open *event.Event) bool {
		return rolled && open.Coach == e.Coach || movesPlay(open) || movesPlay(e) || slices.ContainsFunc(e.Steps, isConsequence)
	})
	if rolled {
		s.Open = append(s.Open, e)
	}
}

func movesPlay(e *event.Event) bool {
	return slices.ContainsFunc(e.Changes, func(c event.Change) bool {
		switch c.(type) {
		case event.RerollSpent, event.RerollsLeft, event.Detailed, event.Named, event.QuickRolls:
			return false
		}
		return true
	})
}

// isConsequence reports whether a step may follow from an earlier roll, as armour
// or a bounce does. A D6 test, a block and a coach's own notation do not.
func isConsequence(step event.Step) bool {
	test := step.Need != 0 && len(step.Dice) == 1
	return len(step.Dice) > 0 && !test && step.Kind != event.Notation && step.Kind != event.BlockDice
}
