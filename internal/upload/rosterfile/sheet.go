package rosterfile

import (
	"cmp"
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/phrase"
	"dugout/internal/report"
	"dugout/internal/upload/grid"
)

// strayQuote is a last cell that is only an opening quote, as one tournament's sheet has.
var strayQuote = regexp.MustCompile(`(?m)([,;\t])" *$`)

// readSheets reads the first sheet that has a roster's headings.
func readSheets(file grid.File) (Team, error) {
	const mostRows = 200
	if strings.Count(file.Text, `"`)%2 == 1 {
		file.Text = strayQuote.ReplaceAllString(file.Text, "$1")
	}
	grids, err := file.Grids()
	if problem, ok := errors.AsType[grid.Problem](err); ok && problem.Line > 0 {
		return Team{}, phrase.New("line %d: %s", problem.Line, problem)
	} else if err != nil {
		return Team{}, err
	}
	for _, g := range grids {
		if top := slices.IndexFunc(g.Rows[:min(len(g.Rows), mostRows)], isHeader); top >= 0 {
			if len(g.Rows) > mostRows {
				return Team{}, phrase.New("it has more than %d rows: give one team, on a sheet of its own", mostRows)
			}
			s := &sheet{Team: Team{Hidden: g.Hidden != nil}}
			s.read(g.Rows, top)
			return s.Team, s.err
		}
		err = cmp.Or(err, g.Err)
	}
	return Team{}, cmp.Or(err, error(ErrNoRoster))
}

func headingsOf(row grid.Row) (headings []heading) {
	if row.Heading { // Markdown took its # for a title's
		headings = append(headings, "number")
	}
	for _, cell := range row.Cells {
		headings = append(headings, headingOf(cell))
	}
	return headings
}

func isHeader(row grid.Row) bool {
	known := slices.DeleteFunc(headingsOf(row), func(h heading) bool { return !h.isPlayers() && h != "count" })
	return len(known) > 1 && (slices.Contains(known, "position") || slices.Contains(known, "av"))
}

// A sheet is a table of players, with the team's figures in columns or beside labels round it.
type sheet struct {
	Team
	columns []heading
	ended   bool  // rows now start with a count of staff, and not a shirt number
	inTable bool  // the last row was the header or a player
	err     error // the first
}

func (s *sheet) read(rows []grid.Row, top int) {
	for _, row := range rows[:top] {
		s.readLabels(row, row.Filled(), true)
	}
	s.readHeader(rows[top])
	s.inTable = true
	for _, row := range rows[top+1:] {
		s.readRow(row)
	}
}

// readHeader ends the table at a gap that a label of the team's follows.
func (s *sheet) readHeader(row grid.Row) {
	s.columns = headingsOf(row)
	for i, cell := range row.Cells {
		switch h := headingOf(cell); {
		case i > 1 && s.has(h) && row.Cell(i-1) == "":
			s.columns = s.columns[:i]
			s.readLabels(row, s.beside(row), false)
			return
		case cell != "" && !h.isPlayers() && !s.has(h) && h != "count":
			s.LeftOut = append(s.LeftOut, cell)
		}
	}
	for s.columns[len(s.columns)-1] == "" {
		s.columns = s.columns[:len(s.columns)-1]
	}
}

func (s *sheet) cell(row grid.Row, h heading) string { return row.Cell(slices.Index(s.columns, h)) }

func (s *sheet) readRow(row grid.Row) {
	position, number := s.cell(row, "position"), strings.Trim(s.cell(row, "number"), "#.")
	follows := s.inTable && !row.Apart
	s.inTable = false
	switch h := headingOf(position); {
	case isHeader(row):
	case s.counts(h) != nil && slices.Contains(s.columns, "count"):
		s.setTeam(row, h, s.cell(row, "count"))
	case s.isPlayer(row, position, number, follows):
		s.inTable = true
		s.readPlayer(row)
		s.readLabels(row, s.beside(row), false)
	case s.readLabels(row, row.Filled(), false):
	case number != "0" && strings.ContainsFunc(row.String(), unicode.IsLetter): // not an empty slot
		s.LeftOut = append(s.LeftOut, row.String())
	}
}

// isPlayer takes a row with a faulty number for a player's only if it follows one.
func (s *sheet) isPlayer(row grid.Row, position, number string, follows bool) bool {
	first, _, _ := strings.Cut(row.Filled()[0], ":")
	labelled := s.has(headingOf(first)) && slices.Contains(s.columns, "number") || headingOf(first) == "total"
	if numbered := whole.MatchString(norm.NFKC.String(number)); s.ended || s.has(headingOf(position)) || !numbered && (labelled || number != "" && !follows) {
		return false
	}
	named := strings.ContainsFunc(position, unicode.IsLetter) && headingOf(position) != "yes" && !isNo(position) && !gold.MatchString(position)
	return named || whole.MatchString(s.cell(row, "av")) && whole.MatchString(s.cell(row, "ma"))
}

func (s *sheet) readPlayer(row grid.Row) {
	p, count := Player{}, 1
	for i, h := range s.columns {
		switch cell := report.Unguarded(row.Cell(i)); {
		case cell == "", h == "value" && isNone(cell):
		case h.isPlayers():
			s.require(p.set(h, cell), row, cell)
		case h == "count":
			s.require(readCount(cell, &count), row, cell)
		case s.has(h):
			s.setTeam(row, h, cell)
		}
	}
	if p.Number != 0 {
		count = 1
	}
	for range min(count, maxPlayers+1) {
		copied := p
		if p.Number == 0 {
			copied.Number = s.nextNumber()
		}
		s.Players = append(s.Players, copied)
	}
}

func (s *sheet) nextNumber() (number int) {
	if len(s.Players) > 0 {
		number = s.Players[len(s.Players)-1].Number
	}
	return number + 1
}

// beside lists the filled cells of a player's row that are in no known column.
func (s *sheet) beside(row grid.Row) (cells []string) {
	for i, cell := range row.Cells {
		if cell != "" && (i >= len(s.columns) || s.columns[i] == "") {
			cells = append(cells, cell)
		}
	}
	return cells
}

// readLabels finds the team's figures among some cells, as in "Re-rolls, 3", "Re-rolls: 3"
// or "3, Re-rolls". It reports whether there were any.
func (s *sheet) readLabels(row grid.Row, cells []string, above bool) (found bool) {
	for i := 0; i < len(cells); i++ {
		label, figure, _ := strings.Cut(cells[i], ":")
		h, figure := headingOf(label), strings.TrimSpace(figure)
		if h == "name" && above {
			h = "team"
		}
		switch {
		case !s.has(h):
			continue
		case figure != "":
		case i == 1 && s.counts(h) != nil && whole.MatchString(cells[0]) && s.isCountFirst(row, cells):
			figure, s.ended = cells[0], len(s.Players) > 0
		case i+1 < len(cells) && !s.has(headingOf(cells[i+1])):
			i++
			figure = cells[i]
		default:
			continue
		}
		s.setTeam(row, h, figure)
		found = true
	}
	return found
}

// isCountFirst tells "3, Re-rolls" from an empty slot's number, with a label far to its right.
func (s *sheet) isCountFirst(row grid.Row, cells []string) bool {
	return s.columns == nil || slices.Index(row.Cells, cells[1]) < len(s.columns)
}

func (s *sheet) setTeam(row grid.Row, h heading, cell string) { s.require(s.set(h, cell), row, cell) }

func (s *sheet) require(ok bool, row grid.Row, cell string) {
	if !ok && s.err == nil {
		s.err = phrase.New("line %d: “%.40s” should be a whole number, or gold such as 80k or 80000", row.Line, cell)
	}
}
