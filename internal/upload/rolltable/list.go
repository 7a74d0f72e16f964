package rolltable

import (
	"slices"
	"strings"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// trimList sets aside the title, header and footer of a table that has no
// rolls, where any line could be a row and each one changes every chance. What
// is not clearly one of those stays a row, and is noted.
func (r *reader) trimList(l *layout) {
	r.dropFooter(l)
	for l.header.Cells == nil && len(l.body) > 2 && len(l.above) < 3 && r.isTitle(l.body[0], l.body[1:], len(l.above) == 0) {
		l.above, l.body = append(slices.Clip(l.above), l.body[0]), l.body[1:]
	}
	if l.header.Cells != nil || len(l.body) < 2 || slices.ContainsFunc(l.above, isHeaderLine) {
		return
	}
	first := l.body[0]
	isHeading := func(cell string) bool {
		return isOneOf(strings.TrimSuffix(tables.Slug(cell), "s"), "player position team coach race skill prize reward card type category cost price value note comment")
	}
	if len(l.body) > 2 && first.Wide() && count(first.Cells, isHeading) == len(first.Filled()) {
		l.header, l.body = first, l.body[1:]
		r.notef(first.Line, "%s was read as the header", quote(first.String()))
		return
	}
	r.notef(first.Line, "%s was taken as the first row: if it is a title or a header, delete it from the file and upload that again", quote(first.String()))
}

// isTitle reports whether a line differs from the rows beneath it as a title or a header does.
func (r *reader) isTitle(row grid.Row, rows []grid.Row, topmost bool) bool {
	worded := func(row grid.Row) bool {
		slug := tables.Slug(row.String())
		return isOneOf(slug[strings.LastIndexByte(slug, '-')+1:], "table chart events results outcomes encounters")
	}
	line := row.String()
	switch {
	case row.Heading && !rows[len(rows)-1].Heading, isHeaderLine(row), strings.HasSuffix(line, ":"):
		return true
	case hasText(row) || !topmost:
		return false
	}
	return tables.Slug(line) != "" && slices.Contains(r.names, tables.Slug(line)) || worded(row) && !slices.ContainsFunc(rows, worded) ||
		strings.HasSuffix(line, "("+diceIn(line)+")") && diceIn(rows[0].String()) == "" ||
		count(rows, hasText) == len(rows) || rows[0].Apart && !isSpaced(rows)
}

// hasText reports whether a row is more than a name.
func hasText(row grid.Row) bool { return row.Wide() || partedName.MatchString(row.String()) }

// isSpaced reports whether blank lines are too common to set anything apart.
func isSpaced(rows []grid.Row) bool {
	return 2*count(rows[1:], func(row grid.Row) bool { return row.Apart }) >= len(rows)
}

// dropFooter looks at the few lines beneath the last blank one. Only their shape
// can show whether they are rows.
func (r *reader) dropFooter(l *layout) {
	const longestFooter, fewestRows = 3, 2
	at := len(l.body) - 1
	for at > 0 && !l.body[at].Apart {
		at--
	}
	switch {
	case at < fewestRows || len(l.body)-at > longestFooter || isSpaced(l.body[:at]):
	case count(l.body[1:at], hasText) == at-1 && !slices.ContainsFunc(l.body[at:], hasText):
		r.dropFrom(l, at)
	case count(l.body[1:], hasText) == len(l.body)-1:
		r.notef(l.body[at].Line, "%s stands apart, but was taken as a row: if it is a footer, delete it from the file and upload that again", quote(l.body[at].String()))
	default:
		r.failf(l.body[at].Line, "%s stands apart, and could be a row or a footer: delete it, or the blank line above it", quote(l.body[at].String()))
	}
}

func (r *reader) dropFrom(l *layout, at int) {
	r.notef(l.body[at].Line, "%s and anything below it was left out, as no part of the table", quote(l.body[at].String()))
	l.body = l.body[:at]
}
