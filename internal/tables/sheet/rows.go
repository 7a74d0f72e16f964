package sheet

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A draft is the record that starts a row, and the lines that carry it on.
type draft struct {
	record
	roll string
	more []string

	repeats bool // it had only a roll, and took the rest from the row above
}

// drafts sorts the body's records into rows, wrapped lines and asides.
func (r *reader) drafts(l *layout) []draft {
	var drafts []draft
	for _, rec := range l.body {
		roll, name, last := l.cell(rec, rollColumn), l.cell(rec, nameColumn), len(drafts)-1
		lone := len(rec.filled()) == 1 && !startsWithDigit(rec.String()) && !looksLikeRoll(roll)
		switch {
		case slices.Equal(rec.filled(), l.header.filled()):
			if !l.has(rollColumn) && last > 0 && drafts[last].afterBlank && !drafts[last].wide() { // a title
				r.failSecondTable(drafts[last].line)
			}
			r.notef(rec.line, "the header is repeated here, and was left out")
		case !l.has(rollColumn):
			drafts = append(drafts, draft{record: rec})
		case last >= 0 && lone && len(rec.cells) == 1 && rec.line == drafts[last].line+len(drafts[last].more)+1:
			r.carryOn(&drafts[last], rec.line, rec.String())
		case last >= 0 && roll == "" && l.only(rec, nameColumn, textColumn) && (name == "" || name == l.cell(drafts[last].record, nameColumn)):
			r.carryOn(&drafts[last], rec.line, l.cell(rec, textColumn))
		case lone && (roll != "" || len(rec.cells) == 1):
			r.notef(rec.line, "%s is not a row, and was left out", quote(rec.String()))
		case last >= 0 && r.unmerged && l.onlyRoll(rec) && !rec.afterBlank && l.cell(drafts[last].record, nameColumn) != "":
			drafts = append(drafts, r.repeat(l, drafts[last], rec))
		default:
			drafts = append(drafts, draft{record: rec, roll: l.roll(rec)})
		}
	}
	r.refuseSideBySide(l, drafts)
	r.refuseSecondTable(drafts)
	return drafts
}

// roll joins the two ends of a roll that has a column for each.
func (l *layout) roll(rec record) string {
	if top := l.cell(rec, upToColumn); top != "" {
		return l.cell(rec, rollColumn) + " to " + top
	}
	return l.cell(rec, rollColumn)
}

// onlyRoll reports whether a record has a roll, and empty cells beside it.
func (l *layout) onlyRoll(rec record) bool {
	return len(rec.cells) > 1 && looksLikeRoll(l.cell(rec, rollColumn)) && l.only(rec, rollColumn, upToColumn)
}

// repeat gives the row above to another roll. A spreadsheet saves merged cells
// as text with all but the first of them empty.
func (r *reader) repeat(l *layout, above draft, rec record) draft {
	if !above.repeats {
		r.notef(rec.line, "%s has nothing beside it, as when cells were merged, so it and any like it straight beneath were read as %s too",
			quote(l.roll(rec)), quote(l.cell(above.record, nameColumn)))
	}
	return draft{record: record{line: rec.line, cells: above.cells}, roll: l.roll(rec), more: slices.Clip(above.more), repeats: true}
}

func startsWithDigit(text string) bool { return strings.IndexAny(text, digits) == 0 }

// only reports whether a record has nothing but cells of these roles.
func (l *layout) only(rec record, roles ...role) bool {
	return len(rec.filled()) == count(roles, func(what role) bool { return l.cell(rec, what) != "" })
}

func (r *reader) carryOn(d *draft, line int, text string) {
	if text == "" {
		return
	}
	if d.more == nil {
		r.notef(line, "%s was read as more of the row above", quote(text))
	}
	d.more = append(d.more, text)
}

var secondRow = regexp.MustCompile(`\s(\d+)[.:)]?\s(?:\| )?\p{Lu}`)

// refuseSideBySide catches a table printed in two halves, whose left half
// would pass for a smaller one.
func (r *reader) refuseSideBySide(l *layout, drafts []draft) {
	if len(drafts) < 2 || !l.has(rollColumn) || l.header.cells != nil {
		return
	}
	end, _ := parseRoll(drafts[len(drafts)-1].roll)
	for i, d := range drafts[:2] {
		m := secondRow.FindStringSubmatch(d.String())
		if m == nil || len(end) == 0 || m[1] != strconv.Itoa(end[0].Max+1+i) {
			return
		}
	}
	r.failf(drafts[0].line, "this line seems to hold two rows: give each row a line of its own")
}

// row reads all of a row but its roll.
func (r *reader) row(l *layout, d draft) tables.Row {
	row := tables.Row{
		Ruling: l.cell(d.record, rulingColumn),
		Doubt:  l.cell(d.record, doubtColumn),
		Values: r.values(l, d.record),
	}
	if then := l.cell(d.record, thenColumn); !isNothing(then) {
		row.Then = tables.Slug(then)
	}
	row.Name, row.Text = r.words(l, d)
	row.ID = event.Outcome(cmp.Or(tables.Slug(l.cell(d.record, idColumn)), tables.Slug(row.Name), "row-"+strconv.Itoa(d.line)))
	if l.header.cells == nil && l.has(rollColumn) && looksLikeRoll(row.Name) && row.Text != "" {
		r.failf(d.line, `%s stands where the name should: write a row's rolls in one cell, as "2-3" or "2 or 12"`, quote(row.Name))
	}
	if effect := l.cell(d.record, effectColumn); !l.prose && !isNothing(effect) {
		if err := row.Effect.UnmarshalText([]byte(effect)); err != nil {
			r.failf(d.line, "%v; if %s is part of the text, put quotes round the whole text", err, quote(effect))
		}
	}
	return row
}

func (r *reader) words(l *layout, d draft) (name, text string) {
	name = l.cell(d.record, nameColumn)
	lines := []string{l.cell(d.record, textColumn)}
	if l.prose {
		lines = append(lines, l.cell(d.record, effectColumn))
	}
	lines = slices.DeleteFunc(append(lines, d.more...), func(line string) bool { return line == "" })
	text = joinLines(lines)
	if spilt := (record{cells: d.cells[min(len(l.header.cells), len(d.cells)):]}).filled(); l.header.cells != nil && len(spilt) > 0 {
		r.failf(d.line, "%s is beyond the last column: put quotes round a text that holds the separator, or give the column a heading", quote(spilt[0]))
	}
	switch {
	case name == "" && text != "":
		name, text = nameAndText([]string{text})
		r.notef(d.line, "the row has no name, so it was called %s", quote(name))
	case text == "" && !l.has(textColumn) && partedName.MatchString(name), text == "" && shorten(name, longestName) != name && !l.has(titleColumn):
		name, text = nameAndText([]string{name})
	}
	return name, text
}

func (r *reader) values(l *layout, rec record) []int {
	var values []int
	for _, column := range l.values {
		value, err := strconv.Atoi(rec.cell(column))
		if err != nil {
			r.failf(rec.line, "%s under %s is not a whole number", quote(rec.cell(column)), quote(l.header.cell(column)))
		}
		values = append(values, value)
	}
	return values
}
