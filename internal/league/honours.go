package league

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// An Honour is a line of the roll of honour.
type Honour struct {
	Division Division
	Places   []Entrant // of a knock-out, from its champion down; or all who share the top of a table
	Table    bool
}

// Honours lists a season's champions and, once it is over, the teams that topped its tables.
// A league with no bracket has the winner of its last final.
func (r Record) Honours(over bool) (honours []Honour) {
	teams, podiums := r.Teams(), r.Podiums()
	for _, p := range podiums {
		h := Honour{Division: r.Division(p.Final.Division)}
		for i := 0; i < len(p.Places) && p.Places[i] != 0; i++ {
			h.Places = append(h.Places, teams[p.Places[i]].Entrant)
		}
		honours = append(honours, h)
	}
	for _, final := range counting(r.Results) {
		if winner := final.Winner(); len(podiums) == 0 && final.Stage == event.Final && winner != "" {
			honours = []Honour{{Places: []Entrant{final.Teams.Of(winner).Entrant(), final.Teams.Of(winner.Other()).Entrant()}}}
		}
	}
	for _, t := range r.Tables() {
		h := Honour{Division: t.Division, Table: true}
		for _, row := range t.Rows {
			if row.Place == 1 && t.hasResults() && (over || r.Frozen(t.Division.Number)) {
				h.Places = append(h.Places, row.Entrant)
			}
		}
		honours = append(honours, h)
	}
	return slices.DeleteFunc(honours, func(h Honour) bool { return len(h.Places) == 0 })
}

// Entrant is the team that played.
func (t Team) Entrant() Entrant { return Entrant{t.ID, t.Name, t.Coach} }

// A Move is a team's promotion or relegation.
type Move struct {
	Entrant
	To       Division
	Promoted bool
}

// LevelWith lists the teams that no tie-break parts, though only some of them make one of some moves.
func (r Record) LevelWith(moves []Move) (level []Entrant) {
	moved := map[bool][]roster.TeamID{}
	for _, m := range moves {
		moved[m.Promoted] = append(moved[m.Promoted], m.Team)
	}
	for _, t := range r.Tables() {
		up, down := t.splitBy(moved[true]), t.splitBy(moved[false])
		if level = append(level, up...); !slices.Equal(up, down) {
			level = append(level, down...)
		}
	}
	return level
}

// NextSeason enters every team that is still in for the season after. Up to so many go up
// from the top of each division, and as many come down from the one above.
func (r Record) NextSeason(promoted int) (next Plan, moves []Move) {
	next.Divisions = r.Contested()
	for _, e := range r.Entries {
		if e.Active() {
			next.Entries = append(next.Entries, Entry{Entrant: e.Entrant, Order: e.Order, Division: e.Division})
		}
	}
	move := func(teams []roster.TeamID, to Division, up bool) {
		for _, team := range teams {
			e := next.Entry(team)
			e.Division, moves = to.Number, append(moves, Move{e.Entrant, to, up})
		}
	}
	tables := r.Tables()
	for i := 1; i < len(next.Divisions); i++ {
		upper, lower := tables[i-1].contenders(), tables[i].contenders()
		n := min(promoted, len(upper)/2, len(lower)/2)
		move(lower[:n], tables[i-1].Division, true)
		move(upper[len(upper)-n:], tables[i].Division, false)
	}
	next.dropEmptyDivisions()
	return next, moves
}
