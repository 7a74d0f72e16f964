package rolltable

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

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
func (r *reader) unfold(l *layout, starts []int) {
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

// joinRolls makes one column of two, if their headings say what they are: each
// row's lowest and highest roll, or two dice that are rolled in turn.
func (r *reader) joinRolls(l *layout, first, second int) {
	switch tensDie, unitsDie := sidesOf(l.header.Cell(first)), sidesOf(l.header.Cell(second)); {
	case roleOf(l.header.Cell(second)) == upToColumn:
		for _, row := range l.body {
			if isRoll(row.Cell(first)) && row.Cell(second) != "" {
				row.Cells[first], row.Cells[second] = row.Cell(first)+" to "+row.Cell(second), ""
			}
		}
	case tensDie > 0 && unitsDie > 0:
		r.joinDice(l, first, tensDie, unitsDie)
	default:
		r.failf(l.body[0].Line, `there are two columns of numbers: write a row's rolls in one cell, as "2-3" or "2 or 12"; or head the columns "from" and "to"; or, for two dice in turn, head each with its die, up to a D20`)
	}
}

// sidesOf is 0 unless a heading names one die, up to a D20.
func sidesOf(heading string) int {
	const most = 20
	if sides, err := strconv.Atoi(strings.TrimPrefix(strings.TrimPrefix(strings.ToLower(diceIn(heading)), "1"), "d")); err == nil && sides <= most {
		return sides
	}
	return 0
}

// joinDice reads the die of one column as the tens, and that of the next as the units.
func (r *reader) joinDice(l *layout, first, tensDie, unitsDie int) {
	second, scale := first+1, 10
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
			tens = rollOf(row.Cell(first))
		}
		var roll tables.Ranges
		for ten := 1; ten <= tensDie; ten++ {
			for _, units := range rollOf(row.Cell(second)) {
				if tens.Contains(ten) {
					roll = append(roll, tables.Range{Min: ten*scale + max(units.Min, 1), Max: ten*scale + min(units.Max, unitsDie)})
				}
			}
		}
		row.Cells[first], row.Cells[second] = roll.String(), ""
	}
}
