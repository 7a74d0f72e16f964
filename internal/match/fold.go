package match

import (
	"slices"

	"dugout/internal/event"
)

// Fold returns the match that its events, oldest first, add up to.
func Fold(events []event.Event) *State {
	s := New()
	for _, e := range Standing(events) {
		s.follow(&e)
	}
	s.Rolled = slices.ContainsFunc(events, func(e event.Event) bool { return len(e.Dice) > 0 && !e.Secret })
	return s
}

// Standing returns those of a match's events that count: not the undone, the
// re-rolled or the secret, nor the undos. Undoing a re-roll makes the roll
// before it stand again.
func Standing(events []event.Event) []event.Event {
	undone, rerolled := map[int]bool{}, map[int]bool{}
	var standing []event.Event
	for _, e := range slices.Backward(events) {
		switch {
		case e.Undo:
			undone[e.Supersedes] = true
		case undone[e.N] || isAside(&e):
		case rerolled[e.N]:
			rerolled[e.Supersedes] = true
			standing = append(standing, spending(e))
		default:
			rerolled[e.Supersedes] = true
			standing = append(standing, e)
		}
	}
	slices.Reverse(standing)
	return slices.DeleteFunc(standing, func(e event.Event) bool { return rerolled[e.N] && len(e.Changes) == 0 })
}

// spending is what is left of a re-rolled event: any re-roll that it spent stays spent.
func spending(e event.Event) event.Event {
	e.Record = event.Record{Changes: slices.DeleteFunc(slices.Clone(e.Changes), func(c event.Change) bool {
		_, spent := c.(event.RerollSpent)
		return !spent
	})}
	return e
}

// isAside reports whether an event is in a match's log without being part of its play.
func isAside(e *event.Event) bool {
	return e.Secret || len(e.Dice) == 0 && len(e.Changes) == 0
}

// After returns the match once e has happened. An event that supersedes
// another needs the whole [Fold] instead.
func (s *State) After(e *event.Event) *State {
	if isAside(e) {
		return s
	}
	next := *s
	if len(e.Changes) > 0 {
		next = *s.Clone()
	}
	next.follow(e)
	next.Rolled = s.Rolled || len(e.Dice) > 0
	return &next
}

func (s *State) follow(e *event.Event) {
	for _, c := range e.Changes {
		s.Apply(c, e)
	}
	s.Last = e
}
