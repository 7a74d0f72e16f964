package sheet

import (
	"slices"
	"strconv"

	"dugout/internal/tables"
)

// upright turns a table whose rolls run across the top. Its rows then all have
// the line of those rolls.
func (r *reader) upright(records []record) []record {
	top := slices.IndexFunc(records, record.hasRoll)
	if top < 0 || len(records)-top > maxColumns || !isSideways(records[top], records[top+1:]) {
		return records
	}
	rolls, turned := records[top], slices.Clone(records[:top])
	r.notef(rolls.line, "the rolls run across the top, so each column was read as a row")
	for column := range maxColumns {
		row := record{line: rolls.line}
		for _, rec := range records[top:] {
			row.cells = append(row.cells, rec.cell(column))
		}
		if len(row.filled()) > 0 {
			turned = append(turned, row)
		}
	}
	return turned
}

// isSideways recognises a line of rolls, perhaps with a heading, above lines that are not rows.
func isSideways(rolls record, below []record) bool {
	isRoll := func(cell string) bool {
		_, ok := parseRoll(cell)
		return ok
	}
	rest := rolls.filled()[1:]
	return len(below) > 0 && count(rolls.cells, isRoll) > 1 && count(rest, looksLikeRoll) == len(rest) && len(below[0].filled()) >= len(rest) &&
		!slices.ContainsFunc(below, func(rec record) bool { return looksLikeRoll(rec.filled()[0]) })
}

// findUpTo takes the column after the rolls as the top of each range, if no
// heading says otherwise and the two count upwards together.
func (r *reader) findUpTo(l *layout) {
	from, spare := l.column(rollColumn), l.spare()
	if from < 0 || l.has(upToColumn) || roleOf(l.header.cell(from)) != "" || len(spare) < 2 || spare[0] != from+1 {
		return
	}
	rows, reached := 0, -1
	for _, rec := range l.body {
		if !rec.hasRoll() {
			continue
		}
		low, err := strconv.Atoi(rec.cell(from))
		high, highErr := strconv.Atoi(rec.cell(from + 1))
		if rec.cell(from+1) == "" {
			high, highErr = low, nil
		}
		if err != nil || highErr != nil || low <= reached || high < low {
			return
		}
		rows, reached = rows+1, high
	}
	if rows > 1 {
		l.columns[upToColumn] = from + 1
		r.notef(l.body[0].line, "columns %d and %d were read as each row's lowest and highest roll", from+1, from+2)
	}
}

// refuseSecondTable catches rolls that start again after a break, which would
// otherwise be reported as so many overlaps.
func (r *reader) refuseSecondTable(drafts []draft) {
	const nearStart = 2 // 3D6 starts this far above a D6
	var covered tables.Ranges
	rows, previous, line := 0, 0, 0
	for i, d := range drafts {
		roll, ok := parseRoll(d.roll)
		if !ok {
			continue
		}
		low := roll[0].Min
		back := rows > 1 && low < previous && low <= max(covered[0].Min, 1)+nearStart && d.line > line+1
		if back && i+1 < len(drafts) && overlap(covered, d) && overlap(covered, drafts[i+1]) {
			r.failSecondTable(d.line)
			return
		}
		covered = append(covered, roll...)
		rows, previous, line = rows+1, low, d.line
	}
}

func overlap(covered tables.Ranges, d draft) bool {
	roll, _ := parseRoll(d.roll)
	return len(roll) > 0 && slices.ContainsFunc(covered, func(c tables.Range) bool { return c.Min <= roll[0].Max && roll[0].Min <= c.Max })
}

func (r *reader) failSecondTable(line int) {
	r.failf(line, "a second table seems to start here: keep one table to a file, and upload each in turn")
}
