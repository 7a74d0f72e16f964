package report

import "dugout/internal/league"

// Standings returns a league table as a spreadsheet.
func Standings(table []league.Standing, coaches league.Coaches) []byte {
	sheet := NewSheet("Place", "Team", "Coach", "Played", "Won", "Drawn", "Lost",
		"Touchdowns for", "Touchdowns against", "Casualties for", "Casualties against", "Points")
	for _, s := range table {
		sheet.Add(
			Number(s.Place), Text(coaches.TeamName(s.Name, s.Coach)), Text(coaches.Name(s.Coach)),
			Number(s.Played()), Number(s.Won), Number(s.Drawn), Number(s.Lost),
			Number(s.Touchdowns.For), Number(s.Touchdowns.Against), Number(s.Casualties.For), Number(s.Casualties.Against), Number(s.Points),
		)
	}
	return sheet.Bytes()
}
