package report

import "dugout/internal/league"

// Fixtures returns some of a season's as a spreadsheet. A bye has no away team.
func Fixtures(p league.Plan, fixtures []league.Fixture, coaches league.Coaches) []byte {
	sheet, teams := NewSheet("Round", "Division", "Home", "Away", "Home score", "Away score"), p.Teams()
	name := func(e league.Entry) Cell { return Text(coaches.TeamName(e.Name, e.Coach)) }
	for _, f := range fixtures {
		var away, homeScore, awayScore Cell
		if !f.IsBye() {
			away = name(teams[f.Teams.Away])
		}
		if f.Match != 0 {
			homeScore, awayScore = Number(f.Score.For), Number(f.Score.Against)
		}
		sheet.Add(Number(f.Round), divisionCell(p.Division(f.Division), len(p.Divisions)), name(teams[f.Teams.Home]), away, homeScore, awayScore)
	}
	return sheet.Bytes()
}

// divisionCell is a division's name, or its number if it has none and is one of several.
func divisionCell(d league.Division, of int) Cell {
	if d.Name == "" && d.Number != 0 && of > 1 {
		return Number(d.Number)
	}
	return Text(d.Name)
}
