package report

import (
	"slices"

	"dugout/internal/league"
)

// Standings returns a season's tables as a spreadsheet. Any divisions are in a last column.
func Standings(tables []league.Table, coaches league.Coaches) []byte {
	headings := []string{"Place", "Team", "Coach", "Played", "Won", "Drawn", "Lost",
		"Touchdowns for", "Touchdowns against", "Casualties for", "Casualties against", "Points"}
	if len(tables) > 1 || slices.ContainsFunc(tables, func(t league.Table) bool { return t.Division.Name != "" }) {
		headings = append(headings, "Division")
	}
	sheet := NewSheet(headings...)
	for _, t := range tables {
		for _, s := range t.Rows {
			sheet.Add([]Cell{
				Number(s.Place), Text(coaches.TeamName(s.Name, s.Coach)), Text(coaches.Name(s.Coach)),
				Number(s.Played()), Number(s.Won), Number(s.Drawn), Number(s.Lost),
				Number(s.Touchdowns.For), Number(s.Touchdowns.Against), Number(s.Casualties.For), Number(s.Casualties.Against), Number(s.Points),
				divisionCell(t.Division, len(tables)),
			}[:len(headings)]...)
		}
	}
	return sheet.Bytes()
}
