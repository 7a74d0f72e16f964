package sheet

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/tables"
)

// A layout says where the table is among a file's records.
type layout struct {
	above   []record
	header  record // with no cells if there is none
	body    []record
	columns map[role]int
	values  []int // the columns of a table that has several figures to a row
	prose   bool  // the effect column holds words, not effects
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

func (l *layout) cell(rec record, what role) string { return rec.cell(l.column(what)) }

// filled lists the cells of a column that are not empty.
func (l *layout) filled(column int) []string {
	var cells []string
	for _, rec := range l.body {
		if cell := rec.cell(column); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// spare lists the columns that hold something and have no role.
func (l *layout) spare() []int {
	taken := slices.Clone(l.values)
	for _, column := range l.columns {
		taken = append(taken, column)
	}
	var spare []int
	for column := range maxColumns {
		if !slices.Contains(taken, column) && len(l.filled(column)) > 0 {
			spare = append(spare, column)
		}
	}
	return spare
}

func (r *reader) layout(records []record) *layout {
	records = r.upright(records)
	l := &layout{body: records, columns: map[role]int{}}
	if i := findHeader(records); i >= 0 {
		l.above, l.header, l.body = records[:i], records[i], records[i+1:]
		r.readHeader(l)
	}
	l.findRolls()
	switch {
	case !l.has(rollColumn):
		r.trimList(l)
	case l.header.cells == nil:
		l.skipPreamble()
	}
	r.findUpTo(l)
	if l.has(weightColumn) && !l.has(rollColumn) {
		r.failf(l.header.line, `the column %s cannot set the chances: give each row its rolls instead, such as "1-3", in a column headed "roll"`, quote(l.cell(l.header, weightColumn)))
	}
	delete(l.columns, weightColumn)
	r.assignByPosition(l)
	return l
}

func (r *reader) readHeader(l *layout) {
	for column, heading := range l.header.cells {
		what := roleOf(heading)
		cells := l.filled(column)
		holdsRolls := 2*count(cells, looksLikeRoll) > len(cells)
		switch {
		case what == valueColumn:
			l.values = append(l.values, column)
		case what == rollColumn && len(cells) > 0 && count(cells, isDice) == len(cells):
			l.columns[diceColumn] = column
		case what == rollColumn && l.has(rollColumn) && holdsRolls:
			r.failf(l.header.line, "there are two columns of rolls: keep one table to a file, with its rows one beneath another")
		case what == rollColumn && len(cells) == 0:
		case what == nameColumn && holdsRolls && !l.has(rollColumn) && !strings.EqualFold(heading, string(nameColumn)):
		case what == nameColumn && strings.EqualFold(heading, string(nameColumn)), what != "" && !l.has(what):
			l.columns[what] = column
		}
	}
}

// findRolls takes the first column that is mostly rolls, if no heading named one.
func (l *layout) findRolls() {
	if l.has(rollColumn) {
		return
	}
	rows := count(l.body, record.wide)
	for _, column := range l.spare() {
		if rolls := count(l.filled(column), looksLikeRoll); 2*rolls >= rows && (rolls > 1 || rolls == rows && rows > 0) {
			l.columns[rollColumn] = column
			return
		}
	}
}

// skipPreamble sets aside what stands above the first row of a table that has
// no known heading. The last of it is the header if it spans the columns.
func (l *layout) skipPreamble() {
	first := slices.IndexFunc(l.body, func(rec record) bool { return looksLikeRoll(l.cell(rec, rollColumn)) })
	l.above, l.body = l.body[:first], l.body[first:]
	if last := first - 1; last >= 0 && l.above[last].wide() {
		l.above, l.header = l.above[:last], l.above[last]
	}
}

var parameter = regexp.MustCompile(`\w=\w`)

// isNothing recognises what people put in a cell rather than leave it empty.
func isNothing(cell string) bool {
	return slices.Contains([]string{"", "none", "n-a", "no-effect"}, tables.Slug(cell))
}

func isProse(cell string) bool {
	_, err := tables.ParseEffect(cell)
	return err != nil && !parameter.MatchString(cell)
}

// assignByPosition gives the roles that no heading claimed to the spare
// columns, from left to right.
func (r *reader) assignByPosition(l *layout) {
	headed := l.header.cells != nil
	wanted := []role{nameColumn, textColumn}
	effects := l.filled(l.column(effectColumn))
	if l.has(textColumn) {
		effects = slices.DeleteFunc(effects, isNothing)
	}
	if 2*count(effects, isProse) > len(effects) {
		// Books head their text "Effect". Beside a text, a lone word is a misspelt effect.
		l.prose = !l.has(textColumn) || count(effects, func(cell string) bool { return strings.Contains(cell, " ") }) == len(effects)
	}
	if l.prose {
		r.notef(l.header.line, "the column %s holds words, so it was read as text", quote(l.cell(l.header, effectColumn)))
		wanted = wanted[:1]
	}
	wanted = slices.DeleteFunc(wanted, l.has)
	for _, column := range l.spare() {
		heading := l.header.cell(column)
		switch cells := l.filled(column); {
		case headed && heading == "" && column >= len(l.header.cells):
			// Rows that run past the header are refused one by one.
		case len(wanted) > 0 && (!headed || count(cells, looksLikeRoll) < len(cells)) && !l.isEffectsUnheaded(column):
			l.columns[wanted[0]] = column
			if heading != "" {
				r.notef(l.header.line, "the column %s was read as each row's %s", quote(heading), wanted[0])
			}
			wanted = wanted[1:]
		case !headed && !l.has(effectColumn):
			l.columns[effectColumn] = column
		case heading != "":
			r.notef(l.header.line, "the column %s was left out", quote(heading))
		default:
			r.notef(l.header.line, "column %d, which starts with %s, has no heading and was left out", column+1, quote(cells[0]))
		}
	}
}

// isEffectsUnheaded recognises the effects of a table whose texts are all empty.
func (l *layout) isEffectsUnheaded(column int) bool {
	return l.header.cells == nil && l.has(nameColumn) && column > l.column(nameColumn)+1 && count(l.filled(column), isProse) == 0
}

// heading reads what the file says of the table as a whole, but for its dice.
func (r *reader) heading(l *layout) *tables.Table {
	t := &tables.Table{
		Title:  l.fact(titleColumn),
		By:     l.fact(byColumn),
		Across: l.fact(acrossColumn),
		Ruling: l.fact(tableRulingColumn),
		Doubt:  l.fact(tableDoubtColumn),
	}
	for _, column := range l.values {
		least, _ := strconv.Atoi(valueHeading.FindStringSubmatch(l.header.cell(column))[1]) // the pattern admits only what fits
		t.Columns = append(t.Columns, least)
	}
	for _, rec := range l.above {
		switch line := rec.String(); {
		case isHeader(line):
		case t.Title == "" && titleOf(line) != "" && len(rec.filled()) == 1:
			t.Title = titleOf(line)
			r.notef(rec.line, "%s was read as the title", quote(line))
		default:
			r.notef(rec.line, "%s stands above the table and was left out", quote(line))
		}
	}
	return t
}

// fact is the first cell of a column that is about the whole table.
func (l *layout) fact(what role) string {
	if cells := l.filled(l.column(what)); len(cells) > 0 {
		return cells[0]
	}
	return ""
}

var titleDice = regexp.MustCompile(`(?i)\((?:roll )?\d*[dw][\d%]+\)|^\d*[dw][\d%]+:? `)

func titleOf(line string) string {
	line = strings.Trim(titleDice.ReplaceAllString(line, ""), " :#")
	if shorten(line, longestName) != line || strings.HasSuffix(line, ".") || strings.Contains(line, cellBreak) {
		return ""
	}
	return line
}
