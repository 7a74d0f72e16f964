package match

import (
	"slices"

	"dugout/internal/event"
)

// A Bunny is what has befallen a team's Easter Bunny.
type Bunny struct {
	Eggs    int
	Angered event.BunnyHarm // the first armour break of a kind that angers it
	Hunted  Moment          // its latest hunt
}

// A Hare is a team's Mad Hare.
type Hare struct {
	Idle    int // turns running with no block or blitz
	Savage  bool
	Counted Moment // its latest turn
}

// HomeBonus is the fan factor that a team has for this match alone.
func (s *State) HomeBonus(side event.Side) int {
	if s.Host.Side != side || s.Host.Choosing {
		return 0
	}
	return s.Host.Bonus
}

// BunniesLeft reports whether Easter madness has taken the bunnies off.
func (s *State) BunniesLeft() bool { return s.Teams.Home.Hare != nil || s.Teams.Away.Hare != nil }

// SameTurn reports whether a moment is known to be in the turn now being played.
func (s *State) SameTurn(m Moment) bool {
	return m.Turn != 0 && s.Active != "" && m.Half == s.Half && m.Turn == s.Team(s.Active).Turn
}

// Begun reports whether the match is known to be under way.
func (s *State) Begun() bool { return len(s.Kickoffs) > 0 || s.Drive.Later || s.Half > 1 }

func (s *State) applyLeagues(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Hosted:
		s.Host = c
	case event.Rooted:
		s.Team(c.Side).Rooted = append(slices.Clip(s.Team(c.Side).Rooted), c.Treeman)
	case event.Race:
		s.Team(c.Side).Race = &c
	case event.EggHunt:
		bunny := &s.Team(c.Side).Bunny
		if bunny.Hunted = s.moment(e); c.Found {
			bunny.Eggs++
		}
	case event.BunnyHurt:
		if bunny := &s.Team(c.Side).Bunny; bunny.Angered == "" && c.By != event.HarmedOtherwise {
			bunny.Angered = c.By
		}
	case event.Madness:
		for _, side := range event.Sides() {
			if *c.Hares.Of(side) {
				s.Team(side).Hare = &Hare{}
			}
		}
	case event.HareTurn:
		s.Team(c.Side).Hare = &Hare{c.Idle, c.Savage, s.moment(e)}
	}
}
