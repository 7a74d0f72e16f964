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
	for _, e := range events {
		s.Rolled = s.Rolled || len(e.Dice) > 0 && !e.Secret
		s.keepDice(&e)
		if e.Undo {
			s.Undos++
		}
	}
	return s
}

// Standing returns those of a match's events that count: not the undone or the
// secret, nor the undos. Of a re-rolled event only the re-roll that it spent
// still counts, unless its own re-roll is undone.
func Standing(events []event.Event) []event.Event {
	undone, rerolled := map[int]bool{}, map[int]bool{}
	var standing []event.Event
	for _, e := range slices.Backward(events) {
		if e.Undo {
			undone[e.Supersedes] = true
		}
		if undone[e.N] || isAside(&e) {
			continue
		}
		rerolled[e.Supersedes] = true
		if rerolled[e.N] {
			e.Record = event.Record{Changes: slices.DeleteFunc(slices.Clone(e.Changes), lapses)}
		}
		if !isAside(&e) {
			standing = append(standing, e)
		}
	}
	slices.Reverse(standing)
	return standing
}

// lapses reports whether a change is lost when its event is re-rolled.
func lapses(c event.Change) bool {
	_, spent := c.(event.RerollSpent)
	return !spent
}

// isAside reports whether an event is in a match's log without being part of its play.
func isAside(e *event.Event) bool {
	return e.Secret || len(e.Dice) == 0 && len(e.Changes) == 0
}

// After returns the match once e has happened. It reports false if e takes back
// changes already made, which only a new [Fold] can do.
func (s *State) After(e *event.Event) (*State, bool) {
	switch {
	case e.Undo || e.Supersedes != 0 && s.RerollRewinds():
		return nil, false
	case isAside(e):
		return s, true
	}
	next := *s
	if len(e.Changes) > 0 {
		next = *s.Clone()
	}
	next.follow(e)
	next.keepDice(e)
	next.Rolled = s.Rolled || len(e.Dice) > 0
	return &next, true
}

// RerollRewinds reports whether re-rolling the newest event would take back any
// of its changes.
func (s *State) RerollRewinds() bool { return slices.ContainsFunc(s.Last.Changes, lapses) }

// Rewound returns the match that a re-roll of its newest event starts from.
func Rewound(events []event.Event) *State {
	standing := Standing(events)
	last := &standing[len(standing)-1]
	last.Record = event.Record{Changes: slices.DeleteFunc(slices.Clone(last.Changes), lapses)}
	s := New()
	for _, e := range standing {
		s.follow(&e)
	}
	return s
}

func (s *State) follow(e *event.Event) {
	for _, c := range e.Changes {
		s.Apply(c, e)
	}
	s.Last = e
	if len(e.Falls) > 0 {
		s.Fall = e.N
	} else if e.Supersedes != 0 {
		s.Fall = 0
	}
}
