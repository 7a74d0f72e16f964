package rolltable

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// upright turns a table whose rolls run across the top. Its rows then all have
// the line of those rolls.
func (r *reader) upright(rows []grid.Row) []grid.Row {
	const mostBelow = 8
	top := slices.IndexFunc(rows, isRow)
	if top < 0 || top == len(rows)-1 || len(rows)-top > mostBelow {
		return rows
	}
	across, below := rows[top].Filled()[1:], rows[top+1:]
	if count(rows[top].Cells, isRoll) < 2 || count(across, isRoll) < len(across) || len(below[0].Filled()) < len(across) ||
		slices.ContainsFunc(below, func(row grid.Row) bool { return isRoll(row.Filled()[0]) }) {
		return rows
	}
	r.notef(rows[top].Line, "the rolls run across the top, so each column was read as a row")
	turned := slices.Clone(rows[:top])
	for column := range width(rows[top:]) {
		row := grid.Row{Line: rows[top].Line}
		for _, from := range rows[top:] {
			row.Cells = append(row.Cells, from.Cell(column))
		}
		if len(row.Filled()) > 0 {
			turned = append(turned, row)
		}
	}
	return turned
}

// unfold puts the parts of a table that is set in several columns beneath one another.
func (r *reader) unfold(l *layout) {
	starts := []int{l.column(rollColumn)}
	for _, column := range l.spare() {
		heading := l.header.Cell(column)
		alike := heading == "" || heading == l.cell(l.header, rollColumn) || roleOf(heading) == rollColumn
		worded := func(column int) bool { return len(l.filled(column)) > 0 && !l.holdsRolls(column) }
		if alike && column > starts[len(starts)-1]+1 && l.holdsRolls(column) && worded(column+1) && worded(starts[len(starts)-1]+1) {
			starts = append(starts, column)
		}
	}
	if len(starts) == 1 {
		return
	}
	r.notef(l.body[0].Line, "the table is set in %d columns, which were read one after another", len(starts))
	starts = append(starts, width(l.body))
	part := func(row grid.Row, i int) grid.Row {
		row.Cells = append(slices.Clone(row.Cells[min(starts[i], len(row.Cells)):min(starts[i+1], len(row.Cells))]), "")
		return row
	}
	var body []grid.Row
	for i := range len(starts) - 1 {
		for _, row := range l.body {
			if row = part(row, i); len(row.Filled()) > 0 {
				body = append(body, row)
			}
		}
	}
	if l.header.Cells != nil {
		l.header = part(l.header, 0)
	}
	l.body, l.columns[rollColumn] = body, 0
}

// joinRolls makes one column of two: each row's lowest and highest roll, or two
// dice that are rolled in turn.
func (r *reader) joinRolls(l *layout) {
	first := l.column(rollColumn)
	second := slices.IndexFunc(l.header.Cells, func(heading string) bool { return roleOf(heading) == upToColumn })
	if second < 0 {
		second = first + 1
		if !l.holdsRolls(second) || len(l.spare()) < 2 {
			return
		}
		switch heading := l.header.Cell(second); {
		case l.repeats(first) && (heading == "" || roleOf(heading) == rollColumn || roleOf(l.cell(l.header, rollColumn)) == "" || diceIn(heading) != ""):
			r.joinDice(l, first, second)
			return
		case roleOf(l.header.Cell(first)) != "" || !l.countsUp(first, second):
			if l.header.Cells == nil {
				r.failf(l.body[0].Line, `there are two columns of numbers: write a row's rolls in one cell, as "2-3" or "2 or 12", or give every column a heading`)
			}
			return
		}
		r.notef(l.body[0].Line, "columns %d and %d were read as each row's lowest and highest roll", first+1, second+1)
	}
	for _, row := range l.body {
		if isRoll(row.Cell(first)) && row.Cell(second) != "" {
			row.Cells[first], row.Cells[second] = row.Cell(first)+" to "+row.Cell(second), ""
		}
	}
}

// repeats reports whether a column's roll stands for several rows, written out or merged.
func (l *layout) repeats(column int) bool {
	cells := l.filled(column)
	return len(slices.Compact(cells)) < len(l.filled(column+1))
}

func (l *layout) countsUp(from, to int) bool {
	reached := -1
	for _, row := range l.body {
		if !isRow(row) {
			continue
		}
		low, err := strconv.Atoi(row.Cell(from))
		high, highErr := strconv.Atoi(cmp.Or(row.Cell(to), row.Cell(from)))
		if err != nil || highErr != nil || low <= reached || high < low {
			return false
		}
		reached = high
	}
	return true
}

// joinDice reads the first die as the tens, and the second as the units.
func (r *reader) joinDice(l *layout, first, second int) {
	const mostSides = 20
	tensDie, unitsDie, scale := l.sides(first), l.sides(second), 10
	if max(tensDie, unitsDie) > mostSides {
		r.failf(l.body[0].Line, "two columns of rolls are read as two dice in turn, but each must be headed by one die, such as D6, of at most %d sides", mostSides)
		return
	}
	if unitsDie >= scale {
		scale = 100
	}
	l.dice = fmt.Sprintf("d%d*%d+d%d", tensDie, scale, unitsDie)
	if tensDie == 6 && (unitsDie == 6 || unitsDie == 8) {
		l.dice = fmt.Sprint("d6", unitsDie)
	}
	r.notef(l.body[0].Line, "two dice are rolled in turn, as %s: a 1 and then a 2 is %d", l.dice, scale+2)
	var tens tables.Ranges
	for _, row := range l.body {
		if !isRoll(row.Cell(second)) {
			continue
		}
		if row.Cell(first) != "" {
			tens = likeliest(row.Cell(first))
		}
		var roll tables.Ranges
		for ten := 1; ten <= tensDie; ten++ {
			for _, units := range likeliest(row.Cell(second)) {
				if tens.Contains(ten) {
					roll = append(roll, tables.Range{Min: ten*scale + max(units.Min, 1), Max: ten*scale + min(units.Max, unitsDie)})
				}
			}
		}
		row.Cells[first], row.Cells[second] = roll.String(), ""
	}
}

// sides is those of the die that heads a column, or else its highest roll.
func (l *layout) sides(column int) int {
	if th, err := newThrow(diceIn(l.header.Cell(column))); err == nil && th.notation == oneDie(th.most()).notation {
		return th.most()
	} else if err == nil {
		return math.MaxInt
	}
	var rolls []tables.Ranges
	for _, cell := range l.filled(column) {
		rolls = append(rolls, likeliest(cell))
	}
	if e := extentOf(rolls); !e.openHigh {
		return e.high
	}
	return math.MaxInt
}
