package match_test

import (
	"slices"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
)

// Format 1 rolled winnings afresh after a change of score, and named no queues.
func TestFormatOneDiceJoinTheirQueues(t *testing.T) {
	roll := func(n int, phase event.Phase, made bool, label event.Phrase, face int) (e event.Event) {
		e.N = n
		e.Add(event.Step{Phase: phase, Phrases: event.Phrases{Label: label}, Dice: []dice.Die{{Sides: 6, Face: face}}})
		if made {
			e.Changes = event.Changes{event.PhaseMade{Phase: phase}}
		}
		return e
	}
	m := match.Fold([]event.Event{
		roll(1, event.GatePhase, true, "Fans, {away}", 2),
		roll(2, event.GatePhase, false, "More fans, {away}", 3),
		roll(3, event.WinningsPhase, true, "Winnings, {home}", 1),
		roll(4, event.WinningsPhase, true, "Winnings, {home}", 6),
	})
	kept := func(face, n int) match.KeptDie { return match.KeptDie{Die: dice.Die{Sides: 6, Face: face}, Event: n} }
	for queue, want := range map[event.Queue][]match.KeptDie{
		"gate/away":     {kept(2, 1), kept(3, 2)},
		"winnings/home": {kept(6, 4)},
		"winnings/away": nil,
	} {
		if got := m.Queues[queue]; !slices.Equal(got, want) {
			t.Errorf("%s holds %v, want %v", queue, got, want)
		}
	}
}
