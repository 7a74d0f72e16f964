package audit

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/phrase"
)

// scope checks that an export withholds only what it may: for a channel the secret
// rolls that its reveals list, and for a match whatever is no part of it.
type scope struct {
	match    int
	lengths  map[int]int // how many events each match has had, where that is known
	withheld int         // since the last event that was given
	unlisted []int       // withheld since the last reveal
	last     *event.Event
	ended    bool
}

func newScope(x *Export) scope { return scope{match: x.Match, lengths: map[int]int{}} }

func (s *scope) skip() { s.withheld++ }

func (s *scope) follow(e *event.Event) error {
	starts := event.Has[event.Started](e.Changes)
	if s.match != 0 && s.last == nil && (s.withheld > 0 || e.Match != s.match || !starts) {
		return phrase.New("the log does not begin with the start of match %d", s.match)
	}
	for ; s.withheld > 0; s.withheld-- {
		s.unlisted = append(s.unlisted, e.N-s.withheld)
	}
	s.last, s.ended = e, s.ended || e.Match == s.match && event.Has[event.Ended](e.Changes)
	if err := s.checkListed(e); err != nil {
		return err
	}
	return s.checkPosition(e, starts)
}

func (s *scope) checkListed(e *event.Event) error {
	if e.NextSeal == "" {
		return nil
	}
	listed := slices.Sorted(slices.Values(e.Withholds))
	for _, n := range s.unlisted {
		if _, ok := slices.BinarySearch(listed, n); !ok && s.match == 0 {
			return phrase.New("event %d is withheld, but this reveal does not list it as a secret roll", n)
		}
	}
	s.unlisted = nil
	return nil
}

// checkPosition counts events of format 1 too, though they do not give their own.
func (s *scope) checkPosition(e *event.Event, starts bool) error {
	due := 0
	if length := s.lengths[e.Match]; starts {
		due = 1
	} else if length != 0 {
		due = length + 1
	}
	switch {
	case e.V == 1:
	case e.M < 0 || (e.M == 0) != (e.Match == 0):
		return phrase.New("its position in its match is missing or makes no sense")
	case e.Match != 0 && due != 0 && e.M != due:
		return phrase.New("it is event %d of its match, where %d is due, so one has been withheld or dropped", e.M, due)
	}
	if e.Match != 0 {
		s.lengths[e.Match] = max(e.M, due)
	}
	return nil
}

func (s *scope) checkEnd() error {
	if s.match != 0 && !s.ended && (s.last == nil || s.last.Match != s.match) {
		return phrase.New("it is missing: the match neither ends nor goes on, so its last events have been withheld")
	}
	return nil
}
