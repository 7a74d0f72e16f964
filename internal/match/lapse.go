package match

import (
	"maps"
	"slices"

	"dugout/internal/event"
)

// lapse lets phases be made again, since what they were worked out from has changed.
func (s *State) lapse(phases ...event.Phase) {
	maps.DeleteFunc(s.Phases, func(made event.PhaseMade, _ int) bool { return slices.Contains(phases, made.Phase) })
	for _, side := range event.Sides() {
		t := s.Team(side)
		t.Carried = less(t.Carried, func(c event.Carried) bool { return slices.Contains(phases, c.Phase) })
		if slices.Contains(phases, event.MVPPhase) {
			t.MVPs = nil
		}
	}
}

// lapseResult drops what was worked out for another result. Its dice stay in their queues.
func (s *State) lapseResult() {
	s.lapse(event.WinningsPhase, event.WinningsRerollPhase, event.FansPhase, event.PrizesPhase)
	s.Teams.Home.Winnings, s.Teams.Away.Winnings = nil, nil
}

// lapseHandicap gives nobody a second throw: the handicap rolls no dice.
func (s *State) lapseHandicap() {
	s.lapse(event.HandicapPhase)
	for _, side := range event.Sides() {
		s.Team(side).Cards, s.Team(side).BonusMVPs = 0, 0
	}
}

// MadeIn reports whether what an event made of a phase still stands.
func (s *State) MadeIn(phase event.Phase, n int) bool {
	for made, in := range s.Phases {
		if made.Phase == phase && in == n {
			return true
		}
	}
	return false
}
