package match

import (
	"maps"
	"slices"

	"dugout/internal/event"
)

// lapse lets rites be made again, since what they were worked out from has changed.
func (s *State) lapse(rites ...event.Rite) {
	maps.DeleteFunc(s.Rites, func(made event.Observed, _ int) bool { return slices.Contains(rites, made.Rite) })
}

// lapseResult drops what was worked out for another result. Its dice stay in their queues.
func (s *State) lapseResult() {
	s.lapse(event.WinningsRite, event.WinningsRerollRite, event.FansRite, event.PrizesRite)
	s.Teams.Home.Winnings, s.Teams.Away.Winnings = nil, nil
}

// lapseHandicap gives nobody a second throw: the handicap rolls no dice.
func (s *State) lapseHandicap() {
	s.lapse(event.HandicapRite)
	for _, side := range event.Sides() {
		s.Team(side).Cards, s.Team(side).BonusMVPs = 0, 0
	}
}

// MadeIn reports whether what an event made of a rite still stands.
func (s *State) MadeIn(rite event.Rite, n int) bool {
	for made, in := range s.Rites {
		if made.Rite == rite && in == n {
			return true
		}
	}
	return false
}
