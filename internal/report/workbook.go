package report

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/xuri/excelize/v2"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/roster"
)

// A worksheet is rows of strings and numbers, the first of which has the headings.
type worksheet [][]any

func (w *worksheet) add(cells ...any) { *w = append(*w, cells) }

// Workbook is a whole season, in the form that /league import reads. Its headings are part of
// that form, so they are never translated. A string is never a formula.
func Workbook(s render.Season, players []league.Scorer, changes map[int][]league.Change) ([]byte, error) {
	book := excelize.NewFile()
	defer book.Close()
	heading, err := book.NewStyle(&excelize.Style{Font: &excelize.Font{Bold: true}})
	sheets := []worksheet{standingsSheet(s), fixturesSheet(s), resultsSheet(s), playersSheet(s, players), amendmentsSheet(s, changes)}
	for i, name := range []string{"Standings", "Fixtures", "Results", "Players", "Amendments"} {
		err = errors.Join(err, sheets[i].write(book, name, heading))
	}
	if err = errors.Join(err, book.DeleteSheet("Sheet1")); err != nil {
		return nil, fmt.Errorf("make a workbook: %w", err)
	}
	file, err := book.WriteToBuffer()
	return file.Bytes(), err
}

func (w worksheet) write(book *excelize.File, name string, heading int) error {
	if _, err := book.NewSheet(name); err != nil {
		return err
	}
	stream, err := book.NewStreamWriter(name)
	if err != nil {
		return err
	}
	for column := range w[0] {
		widest := 0
		for _, row := range w {
			if column < len(row) && row[column] != nil {
				widest = max(widest, len(fmt.Sprint(row[column])))
			}
		}
		err = errors.Join(err, stream.SetColWidth(column+1, column+1, float64(min(widest, 40)+3)))
	}
	err = errors.Join(err, stream.SetRow("A1", w[0], excelize.RowOpts{StyleID: heading}))
	for i, row := range w[1:] {
		err = errors.Join(err, stream.SetRow(fmt.Sprint("A", i+2), row))
	}
	return errors.Join(err, stream.Flush())
}

func moment(unixMilli int64) string {
	return time.UnixMilli(unixMilli).UTC().Format("2006-01-02 15:04")
}

func divisionName(s render.Season, number int) string {
	if number == 0 {
		return ""
	}
	return s.Heading(s.Division(number))
}

// standingsSheet ends with the teams that are in no table.
func standingsSheet(s render.Season) worksheet {
	sheet := worksheet{{"Division", "Team", "Coach", "Coach ID", "Withdrawn", "Place", "Played", "Won", "Drawn", "Lost",
		"Touchdowns for", "Touchdowns against", "Casualties for", "Casualties against", "Bonus", "Adjusted", "Points"}}
	entries, listed := s.Teams(), map[string]bool{}
	add := func(e league.Entrant, figures ...any) {
		if name, entry := s.NameOf(e), entries[e.Team]; !listed[name] || figures != nil {
			listed[name] = true
			sheet.add(append([]any{divisionName(s, entry.Division), name, s.Coaches.Name(e.Coach), string(s.Coaches[e.Coach].ID), string(entry.Withdrawn)}, figures...)...)
		}
	}
	for _, t := range s.Tables() {
		for _, r := range t.Rows {
			add(r.Entrant, r.Place, r.Played(), r.Won, r.Drawn, r.Lost,
				r.Touchdowns.For, r.Touchdowns.Against, r.Casualties.For, r.Casualties.Against, r.Bonus, r.Adjusted, r.Points)
		}
	}
	for _, e := range s.Entries {
		if !e.Asked {
			add(e.Entrant)
		}
	}
	for _, r := range s.Identified() {
		add(r.Teams.Home.Entrant())
		add(r.Teams.Away.Entrant())
	}
	return sheet
}

// fixturesSheet has a row with no teams for a round that is yet to be drawn.
func fixturesSheet(s render.Season) worksheet {
	sheet, entries := worksheet{{"Round", "Division", "Format", "Deadline (UTC)", "Home", "Away", "Home score", "Away score"}}, s.Teams()
	name := func(team roster.TeamID) any {
		if team == 0 {
			return nil
		}
		return s.NameOf(entries[team].Entrant)
	}
	for _, r := range s.Rounds {
		fixtures := s.Plan.In(r.RoundID)
		if len(fixtures) == 0 {
			fixtures = []league.Fixture{{}}
		}
		for _, f := range fixtures {
			row := []any{r.Round, divisionName(s, r.Division), string(r.Format), moment(r.Due(f)), name(f.Teams.Home), name(f.Teams.Away)}
			if f.Match != 0 {
				row = append(row, f.Score.For, f.Score.Against)
			}
			sheet.add(row...)
		}
	}
	return sheet
}

// resultsSheet has the results that count, with any score that was awarded.
func resultsSheet(s render.Season) worksheet {
	sheet := worksheet{{"Match", "Date (UTC)", "Round", "Stage", "Home", "Away", "Home score", "Away score", "Home casualties", "Away casualties", "Conceded", "Forfeited", "Shoot-out"}}
	rounds := map[int]any{}
	for _, f := range s.Fixtures {
		rounds[f.Match] = f.Round
	}
	for _, r := range s.Identified() {
		home, away, conceded, forfeited := r.Teams.Home, r.Teams.Away, r.Conceder, event.Side("")
		if r.Unplayed {
			conceded, forfeited = "", cmp.Or(conceded, "both")
		}
		sheet.add(r.Match, moment(r.At), rounds[r.Match], string(r.Stage), s.NameOf(home.Entrant()), s.NameOf(away.Entrant()), r.Score().For, r.Score().Against,
			home.Casualties, away.Casualties, string(conceded), string(forfeited), string(r.Shootout))
	}
	return sheet
}

func playersSheet(s render.Season, players []league.Scorer) worksheet {
	sheet := worksheet{{"Player", "Plays for", "Touchdowns", "Completions", "Interceptions", "Casualties", "MVPs", "SPP"}}
	for _, p := range players {
		sheet.add(p.Name, s.NameOf(p.Of), p.Touchdowns, p.Completions, p.Interceptions, p.Casualties, p.MVPs, p.SPP)
	}
	return sheet
}

func amendmentsSheet(s render.Season, changes map[int][]league.Change) worksheet {
	sheet := worksheet{{"Match", "Change", "Team", "Adjustment", "By", "Reason"}}
	for _, r := range s.Record.Results {
		for _, c := range changes[r.Match] {
			var what []string
			for _, fact := range c.What {
				what = append(what, s.Name(fact))
			}
			sheet.add(r.Match, strings.Join(what, ", "), nil, nil, s.Coaches.Name(c.Coach), c.Reason)
		}
	}
	for _, a := range s.Adjustments {
		sheet.add(nil, nil, s.NameOf(a.Entrant), a.Points, s.Coaches.Name(a.By), a.Reason)
	}
	return sheet
}
