package match

import (
	"slices"

	"dugout/internal/event"
)

// A Pick is a random player who may yet turn out to have been in reserve.
type Pick struct {
	event.Picked
	Event  int
	Spared bool
}

// PickOf is the position in Picks of the one that still falls on a player, or -1.
func (s *State) PickOf(player event.Ref) int {
	return slices.IndexFunc(s.Picks, func(p Pick) bool { return p.Player == player && !p.Spared })
}

func (s *State) applyPicks(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Reserves:
		s.Team(c.Side).Reserves = c.Players
	case event.DriveEnded:
		s.Picks, s.Teams.Home.Reserves, s.Teams.Away.Reserves = nil, nil, nil
	case event.KickedOff:
		s.Picks = nil
	case event.Picked:
		s.Picks = append(slices.Clip(s.Picks), Pick{Picked: c, Event: e.Place()})
	case event.Spared:
		if i := s.PickOf(c.Player); i >= 0 {
			s.Picks = slices.Clone(s.Picks)
			s.Picks[i].Spared = true
			s.spare(s.Picks[i])
		}
	}
}

// spare takes back all that a pick did.
func (s *State) spare(pick Pick) {
	s.Injuries = slices.DeleteFunc(s.Injuries, func(i Injury) bool { return i.Who == pick.Player && i.Event == pick.Event })
	s.Dismissals = slices.DeleteFunc(s.Dismissals, func(d Dismissal) bool { return d.Who == pick.Player && d.Event == pick.Event })
	if p := s.Player(pick.Player); p != nil {
		kept := slices.DeleteFunc(slices.Clone(p.Effects), func(effect event.Affected) bool { return effect.By.Equal(pick.Fate.Fact()) })
		s.Team(p.Ref.Side()).put(p.under(kept))
	}
}
