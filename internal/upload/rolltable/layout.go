package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// A layout says where the table is in a grid, and what each column holds.
type layout struct {
	above   []grid.Row
	header  grid.Row // with no cells if there is none
	body    []grid.Row
	columns map[role]int
	more    []int  // columns that add to the text
	values  []int  // the columns of a table that has several figures to a row
	dice    string // if the table's shape settles them
	prose   bool   // it was made from plain lines
}

func (l *layout) has(what role) bool {
	_, ok := l.columns[what]
	return ok
}

// column is -1 for a role that no column has.
func (l *layout) column(what role) int {
	if !l.has(what) {
		return -1
	}
	return l.columns[what]
}

func (l *layout) cell(row grid.Row, what role) string { return row.Cell(l.column(what)) }

// filled lists the cells of a column that are not empty.
func (l *layout) filled(column int) (cells []string) {
	for _, row := range l.body {
		if cell := row.Cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// fact is the first cell of a column that is about the whole table.
func (l *layout) fact(what role) string { return append(l.filled(l.column(what)), "")[0] }

func (l *layout) holdsRolls(column int) bool {
	rolls := count(l.body, func(row grid.Row) bool { return isRoll(row.Cell(column)) && row.Wide() })
	return rolls > 0 && 2*rolls >= count(l.body, func(row grid.Row) bool { return row.Cell(column) != "" && row.Wide() })
}

// spare lists the columns that hold something and have no role.
func (l *layout) spare() (spare []int) {
	taken := slices.Concat(l.values, l.more)
	for _, column := range l.columns {
		taken = append(taken, column)
	}
	for column := range width(l.body) {
		if !slices.Contains(taken, column) && len(l.filled(column)) > 0 {
			spare = append(spare, column)
		}
	}
	return spare
}

func width(rows []grid.Row) (columns int) {
	for _, row := range rows {
		columns = max(columns, len(row.Cells))
	}
	return columns
}

func isRow(row grid.Row) bool { return row.Wide() && slices.ContainsFunc(row.Cells, isRoll) }

func (r *reader) layOutCells(rows []grid.Row) *layout {
	for _, row := range rows {
		for i, cell := range row.Cells {
			row.Cells[i] = unguard(cell)
		}
	}
	rows = r.upright(rows)
	l := &layout{body: rows, columns: map[role]int{}}
	if i := findHeader(rows); i >= 0 {
		l.above, l.header, l.body = rows[:i], rows[i], rows[i+1:]
	}
	switch rolls := l.findRolls(); {
	case len(rolls) == 0:
		r.trimList(l)
	case len(rolls) == 2 && (rolls[1] == rolls[0]+1 || roleOf(l.header.Cell(rolls[1])) == upToColumn):
		r.joinRolls(l, rolls[0], rolls[1])
	case len(rolls) > 1:
		r.unfold(l, rolls)
	}
	r.readHeader(l)
	r.placeSpare(l)
	return l
}

// findRolls lists the columns of rolls. The first is headed so, or else is mostly
// rolls. A later one is mostly rolls too, unless a heading or its being last shows
// that they are only figures.
func (l *layout) findRolls() []int {
	filled := l.spare()
	at := slices.IndexFunc(filled, func(column int) bool {
		return roleOf(l.header.Cell(column)) == rollColumn && diceIn(l.filled(column)[0]) == ""
	})
	if at < 0 {
		at = slices.IndexFunc(filled, func(column int) bool {
			heading := l.header.Cell(column)
			free := roleOf(heading) == "" || roleOf(heading) == nameColumn && !strings.EqualFold(heading, string(nameColumn))
			return free && l.holdsRolls(column) && 2*len(l.filled(column)) >= count(l.body, grid.Row.Wide)
		})
	}
	if at < 0 {
		return nil
	}
	rolls := []int{filled[at]}
	l.columns[rollColumn] = rolls[0]
	if l.header.Cells == nil { // a row of cells just above the first roll is a header, whatever it says
		top := slices.IndexFunc(l.body, func(row grid.Row) bool { return row.Wide() && isRoll(row.Cell(rolls[0])) })
		if l.above, l.body = l.body[:top], l.body[top:]; top > 0 && l.above[top-1].Wide() {
			l.above, l.header = l.above[:top-1], l.above[top-1]
		}
	}
	for _, column := range filled[at+1:] {
		heading, first := l.header.Cell(column), l.header.Cell(rolls[0])
		alike := heading == "" || heading == first || diceIn(heading) != "" || roleOf(heading) == rollColumn || column == rolls[0]+1 && roleOf(first) == ""
		if roleOf(heading) == upToColumn || alike && l.holdsRolls(column) && len(l.filled(column+1)) > 0 && !l.holdsRolls(column+1) {
			rolls = append(rolls, column)
		}
	}
	return rolls
}

func (r *reader) readHeader(l *layout) {
	for column, heading := range l.header.Cells {
		switch what := roleOf(heading); {
		case what == rollColumn && !l.has(diceColumn) && slices.ContainsFunc(l.filled(column), func(cell string) bool { return diceIn(cell) == cell }):
			l.columns[diceColumn] = column
		case what == "", what == rollColumn, what == upToColumn, column == l.column(rollColumn):
		case what == valueColumn:
			l.values = append(l.values, column)
		case what == weightColumn && !l.has(rollColumn):
			r.failf(l.header.Line, `the column %s cannot set the chances: give each row its rolls instead, such as "1-3", in a column headed "roll"`, quote(heading))
		case what == weightColumn:
			r.notef(l.header.Line, "the column %s was left out: the rolls set the chances", quote(heading))
			l.columns[what] = column
		case !l.has(what), strings.EqualFold(heading, string(what)):
			l.columns[what] = column
		}
	}
	// Books head their text "Effect". Beside a text, a lone word is a misspelt effect.
	words := slices.DeleteFunc(l.filled(l.column(effectColumn)), isNothing)
	if 2*count(words, isEffect) < len(words) && (!l.has(textColumn) || count(words, hasSpace) == len(words)) {
		r.notef(l.header.Line, "the column %s holds words, so it was read as text", quote(l.cell(l.header, effectColumn)))
		l.more = append(l.more, l.column(effectColumn))
		delete(l.columns, effectColumn)
	}
}

// isNothing recognises what people put in a cell rather than leave it empty.
func isNothing(cell string) bool {
	return tables.Slug(cell) == "" || isOneOf(tables.Slug(cell), "none n-a no-effect")
}

func isEffect(cell string) bool {
	_, err := tables.ParseEffect(cell)
	return err == nil || strings.Contains(cell, "=") && !strings.Contains(cell, " =")
}

func hasSpace(cell string) bool { return strings.Contains(cell, " ") }

// placeSpare finds a use for the columns that no heading explained.
func (r *reader) placeSpare(l *layout) {
	spare, headed := l.spare(), l.header.Cells != nil
	last := len(spare) - 1
	switch {
	case !headed && last > 0 && spare[last] > spare[0]+1 && slices.ContainsFunc(l.filled(spare[last]), isEffect):
		l.columns[effectColumn], spare = spare[last], spare[:last]
	case !l.has(rollColumn) && knownHeadings(l.header) == 0 && (last > 1 || last == 1 && l.areAlike(spare)):
		r.failf(l.body[0].Line, `this looks like %d lists side by side: upload each on its own, or head the columns "name" and "text"`, len(spare))
		return
	case headed && !l.has(nameColumn) && !l.has(textColumn) && last > 0 && l.areAlike(spare):
		r.notef(l.header.Line, "each roll has a result in %d columns, and shows them all under their headings", len(spare))
		l.more = slices.Concat(spare, l.more)
		return
	}
	textFound := l.has(textColumn) || len(l.more) > 0
	for _, column := range spare {
		first := l.body[slices.IndexFunc(l.body, func(row grid.Row) bool { return row.Cell(column) != "" })]
		switch {
		case headed && column >= len(l.header.Cells), !headed && textFound:
			r.failf(first.Line, "%s is beyond the last column: put quotes round a text that holds the separator, or give every column a heading", quote(first.Cell(column)))
		case !l.has(nameColumn) && (!headed || !l.holdsRolls(column)):
			l.columns[nameColumn] = column
		case !headed:
			l.columns[textColumn], textFound = column, true
		case !textFound:
			l.more = append(l.more, column)
		default:
			r.notef(l.header.Line, "the column %s was left out", quote(cmp.Or(l.header.Cell(column), first.Cell(column))))
		}
	}
}

// areAlike reports whether the first two columns are alternatives, and not a
// name and its text: the first is headed by a figure, or they share many results.
func (l *layout) areAlike(columns []int) bool {
	first, second := l.filled(columns[0]), l.filled(columns[1])
	return strings.ContainsAny(l.header.Cell(columns[0]), digits) || 4*count(second, func(cell string) bool { return slices.Contains(first, cell) }) > len(second)
}
