package league

import (
	"cmp"
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A Record is all that a season's tables are made of.
type Record struct {
	Season Season
	Plan
	Results   History
	Transfers []Transfer // oldest first
}

// A Table is a division's standings. That of the zero Division has the teams that entered none.
type Table struct {
	Division Division
	Rows     []Standing
}

func (t Table) hasResults() bool {
	return slices.ContainsFunc(t.Rows, func(s Standing) bool { return s.Played() > 0 })
}

// remaining is the rows of the teams that are still in the season.
func (t Table) remaining() []Standing {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(row Standing) bool { return row.Withdrawn })
}

// contenders lists those teams, best first.
func (t Table) contenders() (teams []roster.TeamID) {
	for _, row := range t.remaining() {
		teams = append(teams, row.Team)
	}
	return teams
}

// splitBy lists the teams that share a place, where only some of them are chosen.
func (t Table) splitBy(chosen []roster.TeamID) (level []Entrant) {
	in := func(s Standing) bool { return slices.Contains(chosen, s.Team) }
	for _, tied := range split(t.remaining(), func(s Standing) int { return -s.Place }) {
		if n := count(tied, in); n > 0 && n < len(tied) {
			for _, s := range tied {
				level = append(level, s.Entrant)
			}
		}
	}
	return level
}

// A Standing is one team's line of the table. A side that was never named has only a coach.
type Standing struct {
	Entrant
	Place            int // shared by teams that no tie-break parts
	Won, Drawn, Lost int // a Swiss bye is a win
	Touchdowns       Tally
	Casualties       Tally
	Points           int // with Bonus and Adjusted
	Bonus, Adjusted  int
	OpponentsPoints  int
	Withdrawn        bool

	id    identity
	games []game
}

// A game is a match, as the tie-breaks need it.
type game struct {
	opponent identity
	points   int // without bonuses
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

// Tables adds up the season: a table for each division, and then one for any other teams.
// It always returns at least one.
func (r Record) Tables() []Table {
	var tables []Table
	teams, byDivision := r.Teams(), map[int][]Standing{}
	for _, row := range r.rows(teams) {
		division := 0
		if e := teams[row.Team]; !e.Asked {
			division = e.Division
		}
		byDivision[division] = append(byDivision[division], row)
	}
	for _, d := range append(r.Contested(), Division{}) {
		if rows := byDivision[d.Number]; d.Number != 0 || len(rows) > 0 || len(tables) == 0 {
			r.Season.rank(rows)
			tables = append(tables, Table{d, rows})
		}
	}
	return tables
}

// rows adds up each team's line, in the order of entry and then of first result.
func (r Record) rows(teams Teams) []Standing {
	var rows []Standing
	index, struck := map[identity]int{}, func(team roster.TeamID) bool { return teams[team].Withdrawn == VoidResults }
	row := func(id identity, first Entrant) *Standing {
		if _, ok := index[id]; !ok {
			index[id], rows = len(rows), append(rows, Standing{Entrant: first, Withdrawn: teams[id.team].Withdrawn != "", id: id})
		}
		return &rows[index[id]]
	}
	for _, e := range r.Entries {
		if !e.Asked {
			row(identity{team: e.Team}, e.Entrant)
		}
	}
	results := r.Season.Tabled(r.Results)
	identify, bonuses := identities(results, r.Transfers), r.Season.Bonuses.List()
	for _, result := range results {
		ids := event.BySide[identity]{Home: identify(result.Teams.Home, result.At), Away: identify(result.Teams.Away, result.At)}
		if struck(ids.Home.team) || struck(ids.Away.team) {
			continue
		}
		for _, side := range event.Sides() {
			id, own := *ids.Of(side), result.Teams.Of(side)
			s := row(id, Entrant{Team: id.team})
			s.Name, s.Coach = cmp.Or(s.Name, own.Name), cmp.Or(teams[id.team].Coach, own.Coach)
			s.games = append(s.games, game{*ids.Of(side.Other()), s.add(result, side, r.Season.Scoring.Over(result.Terms.Points), bonuses)})
		}
	}
	for _, f := range r.Fixtures {
		if len(results) > 0 && r.isWonBye(f) {
			s := row(identity{team: f.Teams.Home}, teams[f.Teams.Home].Entrant)
			s.Won, s.Points = s.Won+1, s.Points+r.Season.Scoring.Over(results[0].Terms.Points).Win
		}
	}
	for _, a := range r.Adjustments {
		s := row(identity{team: a.Team}, a.Entrant)
		s.Adjusted, s.Points = s.Adjusted+a.Points, s.Points+a.Points
	}
	for _, t := range r.Transfers {
		if i, ok := index[identity{team: t.Team}]; ok {
			rows[i].Coach = t.Coach
		}
	}
	for i, s := range rows {
		for _, g := range s.games {
			rows[i].OpponentsPoints += rows[index[g.opponent]].Points
		}
	}
	return slices.DeleteFunc(rows, func(s Standing) bool { return struck(s.Team) })
}

// isWonBye reports whether a fixture is a Swiss bye that counts. It waits for its round's
// first result, since a round that is cancelled unplayed must give nobody a win.
func (p Plan) isWonBye(f Fixture) bool {
	return f.IsBye() && f.Teams.Home != 0 && p.Round(f.RoundID).Format == Swiss && slices.ContainsFunc(p.In(f.RoundID), Fixture.hasResult)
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

// add counts a result, and returns what it was worth without bonuses.
func (s *Standing) add(r Result, side event.Side, points tables.Points, bonuses []Bonus) (worth int) {
	s.Touchdowns, s.Casualties = s.Touchdowns.plus(r.Score().from(side)), s.Casualties.plus(r.Casualties().from(side))
	switch winner := r.Winner(); {
	case winner == side:
		s.Won, worth = s.Won+1, points.Win
	case winner == "" && !r.Unplayed:
		s.Drawn, worth = s.Drawn+1, points.Draw
	case r.Conceder == side:
		s.Lost, worth = s.Lost+1, points.Concede
	default:
		s.Lost, worth = s.Lost+1, points.Loss
	}
	s.Points += worth
	for _, b := range bonuses {
		earned := b.earned(r, side)
		s.Bonus, s.Points = s.Bonus+earned, s.Points+earned
	}
	return worth
}

// Strip leaves out every word that a server's filters might object to.
func (r *Record) Strip() {
	r.Season.Name = ""
	for i := range r.Divisions {
		r.Divisions[i].Name = ""
	}
	for i := range r.Entries {
		r.Entries[i].Name = ""
	}
	for i := range r.Adjustments {
		r.Adjustments[i].Name, r.Adjustments[i].Reason = "", ""
	}
	for i := range r.Results {
		r.Results[i].Teams.Home.Name, r.Results[i].Teams.Away.Name = "", ""
	}
}
