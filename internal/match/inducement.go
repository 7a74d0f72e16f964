package match

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// Bought counts how many of an inducement the team has.
func (t *Team) Bought(item event.Inducement) (count int) {
	for _, induced := range t.Induced {
		if induced.Item == item {
			count += induced.Count
		}
	}
	return count
}

// Uses counts how often the team has used an inducement.
func (t *Team) Uses(item event.Inducement) (count int) {
	for _, used := range t.Used {
		if used == item {
			count++
		}
	}
	return count
}

// Spent is all that the team's inducements cost.
func (t *Team) Spent() (gold roster.Gold) {
	for _, induced := range t.Induced {
		gold += induced.Gold
	}
	return gold
}

// HasSpent reports whether either team has paid for an inducement.
func (s *State) HasSpent() bool { return s.Teams.Home.Spent()+s.Teams.Away.Spent() > 0 }

// PettyCash is what a side is given for inducements: if its value is the lower, the gap
// and whatever the other side has spent.
func (s *State) PettyCash(side event.Side) roster.Gold {
	own, other := s.Team(side), s.Team(side.Other())
	gap := other.Details[event.TeamValue] - own.Details[event.TeamValue]
	if gap <= 0 || !own.Knows(event.TeamValue) {
		return 0
	}
	return roster.Gold(gap)*1000 + other.Spent()
}

// TreasurySpent is what a side's inducements take from its own gold.
func (s *State) TreasurySpent(side event.Side) roster.Gold {
	return max(s.Team(side).Spent()-s.PettyCash(side), 0)
}

func (s *State) applyInducements(change event.Change) {
	switch c := change.(type) {
	case event.Induced:
		s.Team(c.Side).Induced = append(slices.Clip(s.Team(c.Side).Induced), c)
	case event.Used:
		s.Team(c.Side).Used = append(slices.Clip(s.Team(c.Side).Used), c.Item)
	}
}
