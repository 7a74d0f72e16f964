package rolltable

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dugout/internal/event"
	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// An entry is the cells of one of the table's rows, and the lines that carry its text on.
type entry struct {
	grid.Row
	roll string
	more []string
}

// entries sorts the body into rows, wrapped lines and asides.
func (r *reader) entries(l *layout) (entries []entry) {
	for _, row := range l.body {
		roll, name, text := l.cell(row, rollColumn), l.cell(row, nameColumn), l.cell(row, textColumn)
		above := &entry{}
		if len(entries) > 0 {
			above = &entries[len(entries)-1]
		}
		follows := above.Line > 0 && !row.Apart
		aside := !row.Wide() && !isRoll(roll) && strings.IndexAny(roll, digits) != 0
		header := slices.Equal(row.Filled(), l.header.Filled()) || roleOf(roll) == rollColumn && knownHeadings(row) > 1
		switch {
		case !l.has(rollColumn) && (header || row.Heading && roll+name == ""):
			r.failSecondTable(row.Line)
		case header:
			r.notef(row.Line, "the header is repeated here, and was left out")
		case l.prose && roll+name == "" && !row.Heading:
			r.carryOn(above, row.Line, text)
		case !l.has(rollColumn):
			entries = append(entries, entry{Row: row})
		case follows && aside && len(row.Cells) == 1 && !row.Heading:
			r.carryOn(above, row.Line, row.String())
		case follows && !l.prose && text != "" && (!row.Wide() || name == l.cell(above.Row, nameColumn) && (roll == "" || roll == above.roll)):
			r.carryOn(above, row.Line, text)
		case aside && (roll != "" || row.Apart || row.Heading):
			r.doubtf(row.Line, "%s is not a row, and was left out", quote(row.String()))
		case follows && !l.prose && !row.Wide() && len(row.Cells) > 1 && isRoll(roll):
			// A spreadsheet saves merged cells as text with all but the first of them empty.
			r.notef(row.Line, "%s has nothing beside it, as when cells were merged, so it was read as the row above too", quote(roll))
			entries = append(entries, entry{grid.Row{Line: row.Line, Cells: above.Cells}, roll, slices.Clip(above.more)})
		default:
			entries = append(entries, entry{Row: row, roll: roll})
		}
	}
	return entries
}

func (r *reader) carryOn(e *entry, line int, text string) {
	if e.more == nil && e.String() != e.roll {
		r.notef(line, "%s was read as more of the row above", quote(text))
	}
	e.more = append(e.more, text)
}

func (r *reader) failSecondTable(line int) {
	r.failf(line, "a second table seems to start here: keep one table to a file, and upload each in turn")
}

// row reads all of a row but its roll.
func (r *reader) row(l *layout, e entry) tables.Row {
	row := tables.Row{ID: event.Outcome(tables.Slug(l.cell(e.Row, idColumn))), Ruling: l.cell(e.Row, rulingColumn), Doubt: l.cell(e.Row, doubtColumn)}
	row.Name, row.Text = l.words(e)
	if then := l.cell(e.Row, thenColumn); !isNothing(then) {
		row.Then = tables.Slug(then)
	}
	if effect := l.cell(e.Row, effectColumn); !isNothing(effect) {
		if err := row.Effect.UnmarshalText([]byte(effect)); err != nil {
			r.failf(e.Line, "%v; if %s is part of the text, put quotes round the whole text", err, quote(effect))
		}
	}
	for _, column := range l.values {
		value, err := strconv.Atoi(e.Cell(column))
		if err != nil {
			r.failf(e.Line, "%s under %s is not a whole number", quote(e.Cell(column)), quote(l.header.Cell(column)))
		}
		row.Values = append(row.Values, value)
	}
	return row
}

// words returns a row's name and text. The name is empty if it has only a text.
func (l *layout) words(e entry) (name, text string) {
	name, parts := l.cell(e.Row, nameColumn), []string{l.cell(e.Row, textColumn)}
	for i, column := range l.more {
		cell, heading := e.Cell(column), l.header.Cell(column)
		// A word or a figure means little without its heading.
		if cell != "" && heading != "" && roleOf(heading) == "" && (len(l.more) > 1 || !endsSentence(cell) && strings.Count(cell, " ") < 3) {
			if cell = heading + ": " + cell; i+1 < len(l.more) && !endsSentence(cell) {
				cell += "."
			}
		}
		parts = append(parts, cell)
	}
	text = joinLines(append(parts, e.more...))
	switch {
	case l.prose:
		return nameAndText(append([]string{name}, e.more...))
	case name == "" && (l.has(nameColumn) || len(l.more) < 2), utf8.RuneCountInString(name) > longestName, text == "" && !l.has(textColumn):
		return nameAndText([]string{name, text})
	}
	return name, text
}
