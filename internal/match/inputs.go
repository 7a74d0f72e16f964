package match

import (
	"slices"

	"dugout/internal/event"
)

// A Contest is a result that waits for details, and how the teams stood when it came up.
type Contest struct {
	event.ContestOpened
	Event   int
	Score   event.BySide[int]
	Ejected event.BySide[bool]
}

// ContestNow is a contest that comes up as the match stands.
func (s *State) ContestNow(opened event.ContestOpened, n int) Contest {
	c := Contest{ContestOpened: opened, Event: n}
	for _, side := range event.Sides() {
		*c.Score.Of(side), *c.Ejected.Of(side) = s.Team(side).Score, s.Team(side).Ejected
	}
	return c
}

// GateSettled reports whether both teams' support is known.
func (s *State) GateSettled() bool {
	return !slices.ContainsFunc([]Team{s.Teams.Home, s.Teams.Away}, func(t Team) bool {
		return t.Support == nil || t.Support.Plus != "" && !t.Knows(t.Support.Plus)
	})
}

// applyInputs follows what rolls wait for, and what the coaches give them.
func (s *State) applyInputs(change event.Change, e *event.Event) {
	s.applyPostMatch(change, e)
	switch c := change.(type) {
	case event.Stalled:
		s.Teams.Home.Stalled, s.Teams.Away.Stalled = c.Teams.Home, c.Teams.Away
	case event.ContestOpened:
		s.Contests = append(s.Contests, s.ContestNow(c, e.N))
	case event.ContestSettled:
		s.Contests = slices.DeleteFunc(s.Contests, func(open Contest) bool { return open.Queue == c.Queue })
	case event.Ended:
		s.Contests = nil
	}
}
