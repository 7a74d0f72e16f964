package match

import (
	"slices"

	"dugout/internal/event"
)

// reach is the fewest events that a fresh fold can take back. A match remembers
// up to twice as many.
const reach = 4

// A past is a match some events ago, and those events, so that an undo or a
// re-roll need not read the whole match again. It is never altered.
type past struct {
	base   *State         // nil if recent goes back to the start
	recent []*event.Event // oldest first, none of them undone
}

// Shallow reports whether an undo or a fix has reached so far back that the match must
// be folded again before it is used.
func (s *State) Shallow() bool { return s.past.base != nil && len(s.past.recent) == 0 }

func (p past) with(e *event.Event) past {
	p.recent = append(slices.Clip(p.recent), e)
	if len(p.recent) <= 2*reach {
		return p
	}
	return p.trimmed()
}

// trimmed folds the older events into the base. It keeps any that a recent one
// supersedes, since undoing that one would bring it back.
func (p past) trimmed() past {
	cut := len(p.recent) - reach
	for i := len(p.recent) - 1; cut > 0 && i >= cut; i-- {
		for n := p.recent[i].Supersedes; n != 0 && cut > 0 && p.recent[cut-1].N >= n; {
			cut--
		}
	}
	if cut <= 0 {
		return p
	}
	return past{p.fold(p.recent[:cut]), slices.Clone(p.recent[cut:])}
}

// fold returns a new match: the base, after some events.
func (p past) fold(events []*event.Event) *State {
	s := New()
	if p.base != nil {
		s = p.base.Clone()
	}
	var newest *event.Event
	for _, e := range standing(events) {
		s.follow(e)
		if e.N == events[len(events)-1].N {
			newest = e
		}
	}
	if newest != nil && newest != s.Last { // a fix of something earlier
		if s.Last = new(*newest); s.OpenRoll(newest.N) == nil {
			s.Last.Retry, s.Last.Falls = nil, nil
		}
	}
	return s
}
