package sheet

import (
	"regexp"
	"slices"

	"dugout/internal/tables"
)

// trimList sets aside the title, header and footer of a table that has no
// rolls, where any line could be a row and each one changes every chance. What
// is not clearly one of those stays a row, and is noted.
func (r *reader) trimList(l *layout) {
	r.dropFooter(l)
	headed := l.header.line > 0 || slices.ContainsFunc(l.above, func(rec record) bool { return isHeader(rec.String()) })
	if headed || len(l.body) < 2 || l.body[0].bulleted {
		return
	}
	if len(l.above) == 0 && len(l.body) > 2 && r.isTitle(l.body[0], l.body[1:]) {
		l.above, l.body = l.body[:1], l.body[1:]
	}
	first := l.body[0]
	if l.header.cells == nil && len(l.body) > 2 && first.wide() && count(first.cells, listHeading.MatchString) == len(first.filled()) {
		l.header, l.body = first, l.body[1:]
		r.notef(first.line, "%s was read as the header", quote(first.String()))
		return
	}
	r.notef(first.line, "%s was taken as the first row: if it is a title or a header, delete it from the file and upload that again", quote(first.String()))
}

var (
	listTitle   = regexp.MustCompile(`(?i)\b(?:table|chart|events|results|outcomes|encounters)$`)
	listHeading = regexp.MustCompile(`(?i)^(?:player|position|team|coach|race|skill|prize|reward|card|type|category|cost|price|value|note|comment)s?$`)
	listFooter  = regexp.MustCompile(`(?i)^(?:(?:last )?(?:updated|edited|revised|modified)\b|(?:posted|written|compiled) by\b|(?:notes?|source):|(?:version |v)\d|totals?[\s:\d]*$|©|copyright\b)`)
)

// isTitle reports whether a lone cell differs from the rows beneath it as a title does.
func (r *reader) isTitle(rec record, rows []record) bool {
	worded := func(rec record) bool { return listTitle.MatchString(rec.String()) }
	name := tables.Slug(rec.String())
	switch {
	case rec.wide():
		return false
	case name != "" && (name == tables.Slug(r.stem) || name == tables.Slug(r.tab)):
		return true
	case worded(rec) && !slices.ContainsFunc(rows, worded):
		return true
	}
	return count(rows, record.wide) == len(rows) || rows[0].afterBlank && !isSpaced(rows)
}

// isSpaced reports whether blank lines are too common to set anything apart.
func isSpaced(records []record) bool {
	return 2*count(records[1:], func(rec record) bool { return rec.afterBlank }) >= len(records)
}

// dropFooter looks at the few lines beneath the last blank one.
func (r *reader) dropFooter(l *layout) {
	const longestFooter, fewestRows = 3, 2
	at := len(l.body) - 1
	for at > 0 && !l.body[at].afterBlank {
		at--
	}
	if at < fewestRows || len(l.body)-at > longestFooter || l.body[at].bulleted {
		return
	}
	rows, below := l.body[:at], l.body[at:]
	narrower := count(rows[1:], record.wide) == len(rows)-1 && !slices.ContainsFunc(below, record.wide)
	switch line := below[0].String(); {
	case listFooter.MatchString(line), narrower && !isSpaced(rows):
		r.noteFooter(below[0].line, line)
		l.body = rows
	case !isSpaced(rows):
		r.notef(below[0].line, "%s stands apart, but was taken as a row: if it is a footer, delete it from the file and upload that again", quote(line))
	}
}

func (r *reader) noteFooter(line int, text string) {
	r.notef(line, "%s and anything below it was left out, as no part of the table", quote(text))
}
