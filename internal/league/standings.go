package league

import (
	"cmp"
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// TieBreaks says how [Standings] orders teams that are level on points.
const TieBreaks = "touchdown difference, then touchdowns scored, then casualty difference"

// A Standing is one team's line of the table.
type Standing struct {
	Place            int         // shared by teams that no tie-break parts
	Name             string      // as first spelt; empty for a team known only by its coach
	Coach            event.Coach // in its latest match, unless it has been moved since
	Won, Drawn, Lost int
	Touchdowns       Tally
	Casualties       Tally
	Points           int
}

// Played counts the team's matches.
func (s Standing) Played() int { return s.Won + s.Drawn + s.Lost }

// A Tally is what a team did, and what was done to it.
type Tally struct{ For, Against int }

func (t Tally) String() string { return fmt.Sprintf("%d-%d", t.For, t.Against) }

// Fact is the tally for the log.
func (t Tally) Fact() event.Fact {
	return event.NewFact("league-tally", "for", t.For, "against", t.Against)
}

func (t Tally) difference() int { return t.For - t.Against }

// from returns a tally that has the home team first, as one side sees it.
func (t Tally) from(side event.Side) Tally {
	if side == event.Away {
		return Tally{t.Against, t.For}
	}
	return t
}

func (t Tally) plus(u Tally) Tally { return Tally{t.For + u.For, t.Against + u.Against} }

// A Transfer is a commissioner's move of a team to another coach.
type Transfer struct {
	Team  roster.TeamID
	Coach event.Coach
	At    int64 // Unix milliseconds
}

// Standings adds up the season's table from its results and transfers, each oldest first.
func (s Season) Standings(results []Result, transfers []Transfer) []Standing {
	results = s.tabled(results)
	identify := identities(results, transfers)
	var table []Standing
	rows := map[identity]int{}
	for _, r := range results {
		for _, side := range event.Sides() {
			id := identify(*r.Teams.Of(side), r.At)
			if _, ok := rows[id]; !ok {
				rows[id], table = len(table), append(table, Standing{})
			}
			table[rows[id]].add(r, side, s.Scoring.Over(r.Terms.Points))
		}
	}
	for _, t := range transfers {
		if row, ok := rows[identity{team: t.Team}]; ok {
			table[row].Coach = t.Coach
		}
	}
	rank(table)
	return table
}

func counting(results []Result) []Result {
	return slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !r.Counts() })
}

// An identity is a team's id, or failing that its coach. No name is part of
// it, so erasing one moves no points.
type identity struct {
	team  roster.TeamID
	coach event.Coach
}

// identities takes a side that was never named for its coach's team, if they field
// just one and it had not been moved to someone else by then.
func identities(results []Result, transfers []Transfer) func(t Team, at int64) identity {
	fielded := map[event.Coach][]roster.TeamID{}
	for _, r := range results {
		for _, t := range []Team{r.Teams.Home, r.Teams.Away} {
			if t.ID != 0 && !slices.Contains(fielded[t.Coach], t.ID) {
				fielded[t.Coach] = append(fielded[t.Coach], t.ID)
			}
		}
	}
	movedFrom := func(coach event.Coach, team roster.TeamID, at int64) (moved bool) {
		for _, t := range transfers {
			if t.Team == team && t.At < at {
				moved = t.Coach != coach
			}
		}
		return moved
	}
	return func(t Team, at int64) identity {
		switch teams := fielded[t.Coach]; {
		case t.ID != 0:
			return identity{team: t.ID}
		case len(teams) == 1 && !movedFrom(t.Coach, teams[0], at):
			return identity{team: teams[0]}
		}
		return identity{coach: t.Coach}
	}
}

func (s *Standing) add(r Result, side event.Side, points tables.Points) {
	own := r.Teams.Of(side)
	s.Name, s.Coach = cmp.Or(s.Name, own.Name), own.Coach
	s.Touchdowns, s.Casualties = s.Touchdowns.plus(r.Score().from(side)), s.Casualties.plus(r.Casualties().from(side))
	switch winner := r.Winner(); {
	case winner == side:
		s.Won, s.Points = s.Won+1, s.Points+points.Win
	case winner == "":
		s.Drawn, s.Points = s.Drawn+1, s.Points+points.Draw
	case r.Conceder == side:
		s.Lost, s.Points = s.Lost+1, s.Points+points.Concede
	default:
		s.Lost, s.Points = s.Lost+1, s.Points+points.Loss
	}
}

func rank(table []Standing) {
	slices.SortStableFunc(table, bestFirst)
	for i := range table {
		table[i].Place = i + 1
		if i > 0 && bestFirst(table[i-1], table[i]) == 0 {
			table[i].Place = table[i-1].Place
		}
	}
}

func bestFirst(a, b Standing) int {
	return cmp.Or(
		cmp.Compare(b.Points, a.Points),
		cmp.Compare(b.Touchdowns.difference(), a.Touchdowns.difference()),
		cmp.Compare(b.Touchdowns.For, a.Touchdowns.For),
		cmp.Compare(b.Casualties.difference(), a.Casualties.difference()),
	)
}
