package rolltable

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// A line is one of pasted text.
type line struct {
	grid.Row
	roll   string // that it starts with, if any
	rest   string // with a tab between its cells
	marked bool   // punctuation or a capital shows that the roll is no part of a sentence
}

var (
	afterRoll = regexp.MustCompile(`^(?:\s*[.):=]+(?:\s+|$)|\s*(?:[-–—→]|[-=]>)+(?:\s+|$)|\s*[.):–—-](\pL)|\s+|$)(?:[-–—]\s)?`)
	// A year starts a title, a minus sign a modifier, and thousands a sum of gold.
	notARoll = regexp.MustCompile(`^(?:(?:(?:19|20)\d\d|\d{1,3}[,.][02-9]\d\d|\d{2,}000)\b|[-–−])`)
)

// readLine takes the longest start of a line that is a roll. Repairs are not
// tried across a space, lest "3 May Day" be taken for a date.
func readLine(row grid.Row) line {
	const longestStart = 40
	whole := strings.Join(row.Filled(), "\t")
	l, first := line{Row: row, rest: whole}, row.Filled()[0]
	if first = first[:min(len(first), longestStart)]; notARoll.MatchString(whole) || !strings.ContainsAny(first, digits) {
		return l
	}
	for end := len(first); end > 0; end-- {
		start := whole[:end]
		if strings.ContainsAny(start[end-1:], " -.:,") || end < len(whole) && unicode.IsDigit(rune(whole[end])) {
			continue
		}
		if _, plain := parseRoll(start); !plain && (hasSpace(start) || len(readings(start)) == 0) {
			continue
		}
		if gap := afterRoll.FindStringSubmatch(whole[end:]); gap != nil {
			l.roll, l.rest = start, gap[1]+whole[end+len(gap[0]):]
			l.marked = gap[0] != " " || !startsLower(l.rest)
			break
		}
	}
	return l
}

func readLines(rows []grid.Row) (lines []line) {
	for _, row := range rows {
		lines = append(lines, readLine(row))
	}
	return lines
}

func (l line) numbered() bool { return l.roll != "" }
func (l line) isMarked() bool { return l.marked }

// isProse reports whether a file is lines of text, whatever separators are in them.
func isProse(g grid.Grid) bool {
	if header := findHeader(g.Rows); g.Lines == nil || header >= 0 && knownHeadings(g.Rows[header]) > 1 {
		return false
	}
	lines, rows := readLines(g.Lines[:min(len(g.Lines), tables.MaxRows)]), count(g.Rows[:min(len(g.Rows), tables.MaxRows)], isRow)
	if rows == 0 || rows == 1 && len(lines) > 2 {
		return !g.Sure || !slices.ContainsFunc(g.Rows, grid.Row.Wide) || 2*count(lines, line.isMarked) > len(lines)
	}
	// The comma in "1,2 Fog" parts two rolls, and not two cells.
	return 2*rows <= count(lines, line.numbered) || rows <= count(lines, func(l line) bool { return l.marked && l.rest != "" && strings.Contains(l.roll, ",") })
}

// layOutLines makes a roll, a name and a text of each row of pasted text.
func (r *reader) layOutLines(rows []grid.Row) *layout {
	lines := readLines(rows)
	numbered, marked := count(lines, line.numbered), count(lines, line.isMarked)
	bullets := slices.DeleteFunc(slices.Clone(lines), func(l line) bool { return !l.Bullet })
	l := &layout{columns: map[role]int{nameColumn: 1, textColumn: 2}}
	switch {
	case len(bullets) > 1 && marked-count(bullets, line.isMarked) < 2 && 2*count(bullets, line.isMarked) <= len(bullets) && count(bullets, line.numbered) < len(bullets):
		r.gather(l, unnumbered(lines), func(_ []line, next line) bool { return next.Bullet })
	case numbered == 0, numbered == 1 && len(lines) > 2:
		r.gather(l, unnumbered(lines), func([]line, line) bool { return true })
		r.trimList(l)
		r.refuseTrailingRolls(l.body)
	case marked == 0 && 2*numbered <= len(lines):
		r.failf(0, `only some lines start with a number, so it is unclear whether those are rolls: number every row as "1. Fog", or start each with "- "`)
	default:
		l.columns[rollColumn] = 0
		r.gather(l, lines, func(row []line, next line) bool {
			return next.numbered() && (row == nil || !r.continues(row, next, 2*marked > numbered))
		})
		r.refuseSideBySide(l.body)
	}
	return l
}

func unnumbered(lines []line) []line {
	for i, l := range lines {
		lines[i] = line{Row: l.Row, rest: strings.Join(l.Filled(), "\t")}
	}
	return lines
}

// gather gives each row the lines beneath it, up to the next that starts one.
func (r *reader) gather(l *layout, lines []line, starts func(row []line, next line) bool) {
	var rows [][]line
	var row []line
	for _, next := range lines {
		switch {
		case starts(row, next):
			rows, row = append(rows, nil), []line{next}
		case row == nil:
			l.above = append(l.above, next.Row)
			continue
		case next.Heading && !l.has(rollColumn):
			r.failSecondTable(next.Line)
		case next.Heading:
			r.doubtf(next.Line, "%s is not a row, and was left out", quote(next.String()))
		default:
			row = append(row, next)
		}
		rows[len(rows)-1] = row
	}
	// What stands apart beneath the last row is a signature, unless other rows have paragraphs too.
	paragraph := func(row []line) int { return 1 + slices.IndexFunc(row[1:], func(l line) bool { return l.Apart }) }
	if len(rows) > 1 && paragraph(row) > 0 && count(rows, func(row []line) bool { return paragraph(row) > 0 }) == 1 {
		r.noteFooter(row[paragraph(row)].Row)
		rows[len(rows)-1] = row[:paragraph(row)]
	}
	for _, row := range rows {
		parts := []string{row[0].rest}
		for _, more := range row[1:] {
			parts = append(parts, more.String())
		}
		if len(row) > 1 && row[0].rest != "" && !row[1].numbered() {
			r.notef(row[1].Line, "%s was read as more of the row above", quote(row[1].String()))
		}
		name, text := nameAndText(parts)
		row[0].Cells = []string{row[0].roll, name, text}
		l.body = append(l.body, row[0].Row)
	}
}

// continues reports whether a line starts with a number only because a
// sentence was wrapped there. Where that is open to doubt, it says so.
func (r *reader) continues(row []line, l line, usuallyMarked bool) bool {
	const shortestWrapped = 25
	above := row[len(row)-1].String()
	if l.Apart || l.Bullet || endsSentence(above) {
		return false
	}
	previous, next := likeliest(row[0].roll), likeliest(l.roll)
	inTurn := next[0].Min-1 == previous[0].Max
	_, text := cutName(l.rest)
	odd, finishes := usuallyMarked && !l.marked, text == "" && strings.HasSuffix(l.String(), ".")
	switch {
	case len(above) >= shortestWrapped && (odd && finishes || !inTurn && (odd || finishes && l.rest == "")):
		r.doubtf(l.Line, `%s starts with a number, but was read as more of the row above: if it is a row, write it as "%s. Name: text"`, quote(l.String()), l.roll)
		return true
	case odd, finishes && (len(row) > 1 || partedName.MatchString(row[0].rest)):
		r.doubtf(l.Line, "%s was read as a row: if it carries on the line above, join the two", quote(l.String()))
	}
	return false
}

// refuseSideBySide catches a table printed in two halves, whose left half
// would pass for a smaller one.
func (r *reader) refuseSideBySide(rows []grid.Row) {
	if len(rows) < 2 {
		return
	}
	end := likeliest(rows[len(rows)-1].Cell(0))[0].Max
	for _, row := range rows[:2] {
		words := strings.Fields(row.Cell(1) + " " + row.Cell(2))
		at := slices.IndexFunc(words, func(word string) bool { return len(likeliest(word)) > 0 && likeliest(word)[0].Min == end+1 })
		if at < 1 || at == len(words)-1 || startsLower(words[at+1]) {
			return
		}
		end = likeliest(words[at])[0].Max
	}
	r.failf(rows[0].Line, "this line seems to hold two rows: give each row a line of its own")
}

// refuseTrailingRolls catches "Fog (1-2)", which would pass for a row of equal chance.
func (r *reader) refuseTrailingRolls(rows []grid.Row) {
	ranged := false
	trails := func(row grid.Row) bool {
		text := row.String()
		roll, ok := parseRoll(text[strings.LastIndexAny(text, " (")+1:])
		ranged = ranged || ok && roll[0].Min < roll[0].Max && !strings.HasSuffix(text, "+")
		return ok
	}
	if 2*count(rows, trails) > len(rows) && ranged {
		r.failf(rows[0].Line, `the lines seem to end with their rolls: put each roll first, as in "1-2 Fog"`)
	}
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

func endsSentence(text string) bool {
	text = strings.TrimRight(text, `"”')`)
	return text != strings.TrimRight(text, ".!?")
}
