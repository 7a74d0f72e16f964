package match

import (
	"maps"
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// A KeptDie is a die in a queue, and the event that drew it.
type KeptDie struct {
	dice.Die
	Event int
}

// keepDice adds to each queue the dice that an event drew for it.
func (s *State) keepDice(e *event.Event) {
	for _, step := range e.Steps {
		queue := step.Queue
		if queue == "" && step.ID == "" {
			queue = formerQueue(step)
		}
		if queue == "" || len(step.Dice) == 0 {
			continue
		}
		kept := slices.Clone(s.Queues[queue])
		if step.Queue == "" && event.Has[event.PhaseMade](e.Changes) { // it was rolled afresh
			kept = slices.DeleteFunc(kept, func(d KeptDie) bool { return d.Event != e.N })
		}
		for _, die := range step.Drawn() {
			kept = append(kept, KeptDie{die, e.N})
		}
		s.setQueue(queue, kept)
	}
}

func (s *State) setQueue(queue event.Queue, kept []KeptDie) {
	queues := map[event.Queue][]KeptDie{}
	maps.Copy(queues, s.Queues)
	queues[queue] = kept
	s.Queues = queues
}

// formerQueue places a step of format 1, which named no queue, by
// its phase and the team that it refers to.
func formerQueue(step event.Step) event.Queue {
	switch {
	case step.Phase == event.PrizesPhase:
		return step.Phase.Queue("")
	case step.Phase != event.GatePhase && !slices.Contains(event.ResultPhases(), step.Phase):
		return ""
	}
	for _, side := range event.Sides() {
		if strings.Contains(string(step.Label), "{"+string(side)+"}") {
			return step.Phase.Queue(side)
		}
	}
	return ""
}

// PostMatchSeen reports whether the coaches have seen anything that is worked out
// from the result, even if it was then undone.
func (s *State) PostMatchSeen() bool {
	return slices.ContainsFunc(event.ResultPhases(), func(r event.Phase) bool {
		return s.Made(r, "") || len(s.Queues[r.Queue("")])+len(s.Queues[r.Queue(event.Home)])+len(s.Queues[r.Queue(event.Away)]) > 0
	})
}
