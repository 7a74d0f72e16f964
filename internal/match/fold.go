package match

import (
	"slices"

	"dugout/internal/event"
)

// A Tally counts all of a match's events, whether or not they still stand.
type Tally struct {
	Length int  // how many there are
	Newest int  // the position of the last in its channel's log
	Rolled bool // whether any die has been rolled in the open, other than those owed from earlier matches
	Undos  int
	// Queues holds the dice that a rule may be run on again. It is replaced, never altered.
	Queues map[event.Queue][]KeptDie
}

func (s *State) count(e *event.Event) {
	s.Length, s.Newest = s.Length+1, e.N
	s.Rolled = s.Rolled || len(e.Dice) > 0 && !e.Secret && !event.Has[event.Fielded](e.Changes) && !event.Has[event.Settled](e.Changes)
	if e.Why == event.Undo {
		s.Undos++
	}
	s.keepDice(e)
}

// Fold returns the match that its events, oldest first, add up to.
func Fold(events []event.Event) *State { return past{recent: played(events)}.trimmed().after(events) }

// after returns the match that has this past, and counts all of its events.
func (p past) after(events []event.Event) *State {
	s := p.fold(p.recent)
	for i := range events {
		s.count(&events[i])
	}
	s.past = p
	return s
}

// After returns the match once e has happened. Its cost does not grow with the
// match. s must not be [State.Shallow].
func (s *State) After(e *event.Event) *State {
	next, p := new(*s), s.past
	switch {
	case e.Why == event.Undo:
		p.recent = without(p.recent, e.Supersedes)
		next = p.fold(p.recent)
	case isAside(e):
	case e.Why.InPlace() && position(p.recent, e.Supersedes) < 0:
		p = past{base: s} // it reaches too far back, which leaves the match shallow
	case e.Supersedes != 0:
		p = p.with(e)
		next = p.fold(p.recent)
	default:
		if p = p.with(e); len(e.Changes) > 0 {
			next = s.Clone()
		}
		next.follow(e)
	}
	next.Tally, next.past = s.Tally, p
	next.count(e)
	return next
}

// without leaves out an event, and all of any action that it went on with.
func without(events []*event.Event, n int) []*event.Event {
	events = slices.Clone(events)
	for i := position(events, n); i >= 0; {
		e := events[i]
		if events, i = slices.Delete(events, i, i+1), -1; e.Why == event.Choice {
			i = position(events, e.Supersedes)
		}
	}
	return events
}

// Rewound returns a copy of the match without what one of its recent events
// changed, for a re-roll of that event to start from.
func (s *State) Rewound(n int) *State {
	events := placed(s.past.recent)
	for i, e := range events {
		if e.N == n {
			events[i] = superseded(e)
		}
	}
	rewound := s.past.fold(events)
	rewound.Tally, rewound.past, rewound.Last = s.Tally, s.past, s.Last
	return rewound
}

// Standing returns those of a match's events that count: not the undone or the
// secret, nor the undos. Of a re-rolled event only the re-roll that it spent
// still counts, unless its own re-roll is undone. A fix is in the place of what it fixed.
func Standing(events []event.Event) []event.Event {
	var copies []event.Event
	for _, e := range standing(played(events)) {
		copies = append(copies, *e)
	}
	return copies
}

// played leaves out the events that were undone or were never part of play.
func played(events []event.Event) []*event.Event {
	undone := map[int]bool{}
	var kept []*event.Event
	for i := range slices.Backward(events) {
		if e := &events[i]; e.Why == event.Undo || e.Why == event.Choice && undone[e.N] {
			undone[e.Supersedes] = true
		} else if !undone[e.N] && !isAside(e) {
			kept = append(kept, new(*e)) // a copy, so that a match does not keep the whole slice alive
		}
	}
	slices.Reverse(kept)
	return kept
}

// standing takes out of played events whatever another of them supersedes.
func standing(events []*event.Event) []*event.Event {
	replaced := map[int]bool{}
	var kept []*event.Event
	for _, e := range slices.Backward(placed(events)) {
		if replaced[e.Supersedes] = true; replaced[e.N] {
			e = superseded(e)
		}
		if !isAside(e) {
			kept = append(kept, e)
		}
	}
	slices.Reverse(kept)
	return kept
}

// superseded is what is left of a re-rolled event: any re-roll that it spent.
func superseded(e *event.Event) *event.Event {
	left := *e
	left.Record = event.Record{Changes: slices.DeleteFunc(slices.Clone(e.Changes), func(c event.Change) bool {
		_, spent := c.(event.RerollSpent)
		return !spent
	})}
	return &left
}

// isAside reports whether an event is in a match's log without being part of its play.
func isAside(e *event.Event) bool {
	return e.Secret || !hasDice(e) && len(e.Changes) == 0 && e.Why != event.Fix && e.Action == nil
}

// hasDice reports whether an event draws a die, or uses one again.
func hasDice(e *event.Event) bool {
	return len(e.Dice) > 0 || slices.ContainsFunc(e.Steps, func(step event.Step) bool { return step.From != nil })
}

func (s *State) follow(e *event.Event) {
	s.notePlace(e)
	s.noteWaiting(e)
	for _, side := range event.Sides() {
		if t := s.Team(side); t.Invited.By != e.Coach {
			t.Invited = Invitation{}
		}
	}
	for _, c := range e.Changes {
		s.Apply(c, e)
	}
	s.Last = e
	s.noteRoll(e)
	if len(e.Falls) > 0 {
		s.Fall = e.N
	} else if e.Why == event.Reroll {
		s.Fall = 0
	}
}
