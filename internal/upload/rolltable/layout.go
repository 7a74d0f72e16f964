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
	l.findRolls()
	if l.has(rollColumn) {
		r.unfold(l)
		r.joinRolls(l)
	} else {
		r.trimList(l)
	}
	r.readHeader(l)
	r.placeSpare(l)
	return l
}

// findRolls takes the column that is headed so, or else the first that is mostly
// rolls. With no known header, a row of cells just above the first roll is one.
func (l *layout) findRolls() {
	for column, heading := range l.header.Cells {
		if cells := l.filled(column); roleOf(heading) == rollColumn && len(cells) > 0 && diceIn(cells[0]) != cells[0] {
			l.columns[rollColumn] = column
			return
		}
	}
	for _, column := range l.spare() {
		heading := l.header.Cell(column)
		free := roleOf(heading) == "" || roleOf(heading) == nameColumn && !strings.EqualFold(heading, string(nameColumn))
		if !free || !l.holdsRolls(column) || 2*len(l.filled(column)) < count(l.body, grid.Row.Wide) {
			continue
		}
		l.columns[rollColumn] = column
		if first := slices.IndexFunc(l.body, func(row grid.Row) bool { return row.Wide() && isRoll(row.Cell(column)) }); l.header.Cells == nil {
			l.above, l.body = l.body[:first], l.body[first:]
			if first > 0 && l.above[first-1].Wide() {
				l.above, l.header = l.above[:first-1], l.above[first-1]
			}
		}
		return
	}
}

func (r *reader) readHeader(l *layout) {
	for column, heading := range l.header.Cells {
		what, cells := roleOf(heading), l.filled(column)
		switch {
		case what == "", column == l.column(rollColumn), what == upToColumn:
		case what == valueColumn:
			l.values = append(l.values, column)
		case what == rollColumn:
			if len(cells) > 0 && diceIn(cells[0]) == cells[0] && !l.has(diceColumn) {
				l.columns[diceColumn] = column
			}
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
	hasText := l.has(textColumn) || len(l.more) > 0
	for _, column := range spare {
		heading, cells := l.header.Cell(column), l.filled(column)
		switch {
		case headed && column >= len(l.header.Cells), !headed && hasText:
			for _, row := range l.body {
				if cell := row.Cell(column); cell != "" {
					r.failf(row.Line, "%s is beyond the last column: put quotes round a text that holds the separator, or give every column a heading", quote(cell))
				}
			}
		case !l.has(nameColumn) && (!headed || count(cells, isRoll) < len(cells)):
			l.columns[nameColumn] = column
		case !headed:
			l.columns[textColumn], hasText = column, true
		case !hasText:
			l.more = append(l.more, column)
		default:
			r.notef(l.header.Line, "the column %s was left out", quote(cmp.Or(heading, cells[0])))
		}
	}
}

// areAlike reports whether the first two columns are alternatives, and not a
// name and its text: both are headed by figures, or they share results.
func (l *layout) areAlike(columns []int) bool {
	first := map[string]bool{}
	for _, cell := range l.filled(columns[0]) {
		first[cell] = true
	}
	second := l.filled(columns[1])
	return strings.ContainsAny(l.header.Cell(columns[0]), digits) && strings.ContainsAny(l.header.Cell(columns[1]), digits) ||
		4*count(second, func(cell string) bool { return first[cell] }) > len(second)
}
