package aftermath

import (
	"cmp"
	"slices"

	"dugout/internal/roster"
	"dugout/internal/team"
)

// A sum is what some entries have done between them.
type sum struct {
	team.Entry                                       // for the team's own figures
	changes    map[roster.PlayerID]team.PlayerChange // each with the last word on MissesNext
	flipped    map[roster.PlayerID]bool              // whether that is not as they found it
	joined     []team.Player                         // new to the team, in order
	gone       map[roster.PlayerID]team.Player       // as they left
}

func sumOf(entries []team.Entry) sum {
	s := sum{changes: map[roster.PlayerID]team.PlayerChange{}, flipped: map[roster.PlayerID]bool{}, gone: map[roster.PlayerID]team.Player{}}
	for _, e := range entries {
		s.Played, s.Gold, s.Phase = s.Played+e.Played, s.Gold+e.Gold, cmp.Or(e.Phase, s.Phase)
		s.Staff, s.Counts = s.Staff.Plus(e.Staff, 1), s.Counts.Plus(e.Counts, 1)
		for _, p := range e.Joins {
			if _, back := s.gone[p.ID]; !back {
				s.joined = append(s.joined, p)
			}
			delete(s.gone, p.ID)
		}
		for _, c := range e.Changes {
			total := plus(s.changes[c.ID], c, 1)
			total.MissesNext = cmp.Or(c.MissesNext, s.changes[c.ID].MissesNext)
			s.changes[c.ID], s.flipped[c.ID] = total, s.flipped[c.ID] != (c.MissesNext != nil)
		}
		for _, p := range e.Leaves {
			s.gone[p.ID] = p
		}
	}
	return s
}

func (s sum) brought(id roster.PlayerID) bool {
	return slices.ContainsFunc(s.joined, func(p team.Player) bool { return p.ID == id })
}

// plus adds the figures of a change to another's, or with n of -1 takes them away. It
// keeps the id of the first, and leaves out all that is not a figure.
func plus(a, b team.PlayerChange, n int) team.PlayerChange {
	if n < 0 {
		b.Gains, b.Loses = b.Loses, b.Gains
	}
	gains, loses := slices.Concat(a.Gains, b.Gains), slices.Concat(a.Loses, b.Loses)
	return team.PlayerChange{
		ID: a.ID, Earned: a.Earned + n*b.Earned, Value: a.Value + roster.Gold(n)*b.Value, Niggles: a.Niggles + n*b.Niggles,
		Stats: a.Stats.Plus(b.Stats, n), Injured: a.Injured.Plus(b.Injured, n), Counts: a.Counts.Plus(b.Counts, n),
		Gains: unmatched(gains, loses), Loses: unmatched(loses, gains),
	}
}

// unmatched is the skills that are left once each of the others has cancelled one.
func unmatched(skills, others roster.Skills) (left roster.Skills) {
	others = slices.Clone(others)
	for _, skill := range skills {
		if i := slices.Index(others, skill); i >= 0 {
			others = slices.Delete(others, i, i+1)
		} else {
			left = append(left, skill)
		}
	}
	return left
}
