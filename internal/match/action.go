package match

import (
	"slices"

	"dugout/internal/event"
)

// Waiting is an action that has stopped for a choice. It is never altered.
type Waiting struct {
	Event  *event.Event
	Before *State // the match as the action found it
}

// Question is the choice that it waits for.
func (w *Waiting) Question() *event.Question { return w.Event.Action.Waits }

// noteWaiting comes before the event's changes are made.
func (s *State) noteWaiting(e *event.Event) {
	if e.Action != nil || s.Waiting != nil && s.Waiting.Question().Lapses && movesPlay(e) {
		s.Waiting = nil
	}
	if e.Action != nil && e.Action.Waits != nil {
		before := s.Clone()
		before.past = past{}
		s.Waiting = &Waiting{e, before}
	}
}

// Count is how often a player, or with 0 a team, has been given a status that still holds.
func (s *State) Count(side event.Side, player event.Ref, name string) (n int) {
	for _, status := range s.Statuses {
		if status.Name == name && status.Side == side && status.Player == player {
			n++
		}
	}
	return n
}

// Holder is the side's player who was last given a status, and whether there is one.
func (s *State) Holder(side event.Side, name string) (event.Ref, bool) {
	for _, status := range slices.Backward(s.Statuses) {
		if status.Name == name && status.Side == side {
			return status.Player, true
		}
	}
	return 0, false
}

func (s *State) applyStatus(change event.Change) {
	drop := func(ends func(event.Status) bool) { s.Statuses = slices.DeleteFunc(slices.Clone(s.Statuses), ends) }
	switch c := change.(type) {
	case event.Status:
		if c.Cleared {
			drop(func(old event.Status) bool { return old.Side == c.Side && old.Player == c.Player && old.Name == c.Name })
		} else {
			s.Statuses = append(slices.Clip(s.Statuses), c)
		}
	case event.Turn:
		drop(func(old event.Status) bool {
			return !c.Marker && (old.Lasts == "" || old.Lasts == event.ForNextTurn && old.Side != c.Side)
		})
	case event.KickedOff, event.DriveEnded:
		drop(func(old event.Status) bool { return old.Lasts != event.ForHalf && old.Lasts != event.ForMatch })
	case event.Half:
		drop(func(old event.Status) bool { return old.Lasts != event.ForMatch })
	}
}
