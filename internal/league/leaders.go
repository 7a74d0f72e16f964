package league

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Scorer is what one player has done in a season.
type Scorer struct {
	Name string // or a shirt number, as in #7
	Of   Entrant

	Touchdowns, Completions, Interceptions, Casualties, MVPs, SPP int
}

// A Career is a coach's results in every season, with the play-offs.
type Career struct {
	Standing // of which only Coach, the matches and the tallies are filled in
	Titles   int
}

// Careers adds up some seasons, the one in play first. A title is a knock-out won, or the
// top of the highest table in a finished season that had none. Most wins come first.
func Careers(seasons []Record) []Career {
	var careers []Career
	index := map[event.Coach]int{}
	of := func(coach event.Coach) *Career {
		if _, ok := index[coach]; !ok {
			index[coach], careers = len(careers), append(careers, Career{Standing: Standing{Entrant: Entrant{Coach: coach}}})
		}
		return &careers[index[coach]]
	}
	for i, season := range seasons {
		for _, r := range counting(season.Results) {
			for _, side := range event.Sides() {
				of(r.Teams.Of(side).Coach).add(r, side, tables.Points{}, nil)
			}
		}
		for j, h := range season.Honours(i > 0) {
			if !h.Table || i > 0 && j == 0 && len(h.Places) == 1 {
				of(h.Places[0].Coach).Titles++
			}
		}
	}
	slices.SortStableFunc(careers, func(a, b Career) int { return cmp.Or(b.Won-a.Won, b.Titles-a.Titles, a.Lost-b.Lost) })
	return careers
}

// Identified returns the results that count, with each side's team as the table has it.
func (r Record) Identified() History {
	results := counting(r.Results)
	identify, names := identities(r.Season.Tabled(results), r.Transfers), map[identity]string{}
	for _, e := range r.Entries {
		names[identity{team: e.Team}] = e.Name
	}
	for _, result := range results {
		for _, t := range []Team{result.Teams.Home, result.Teams.Away} {
			id := identify(t, result.At)
			names[id] = cmp.Or(names[id], t.Name)
		}
	}
	for i, result := range results {
		for _, side := range event.Sides() {
			t := results[i].Teams.Of(side)
			id := identify(*t, result.At)
			t.ID, t.Name = id.team, names[id]
		}
	}
	return results
}
