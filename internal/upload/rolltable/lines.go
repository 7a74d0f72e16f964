package rolltable

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/upload/grid"
)

// A line is one of pasted text. Its cells are what follows its roll.
type line struct {
	grid.Row
	whole  string
	roll   string // that it starts with, if any
	marked bool   // punctuation or a capital shows that the roll is no part of a sentence
}

var (
	afterRoll = regexp.MustCompile(`^(?:\s*[.):=]+(?:\s+|$)|\s*(?:[-–—→]|[-=]>)+(?:\s+|$)|\s*[.):–—-](\pL)|\s+|$)(?:[-–—]\s)?`)
	// A year starts a title, a minus sign a modifier, and thousands a sum of gold.
	notARoll = regexp.MustCompile(`^(?:(?:(?:19|20)\d\d|\d{1,3}[,.][02-9]\d\d|\d{2,}000)\b|[-–−])`)
)

// readLine takes the longest start of a line that is a roll. Dates are not
// tried across a space, lest "3 May Day" be taken for one.
func readLine(row grid.Row) line {
	const longestStart = 40
	l, cells := line{Row: row, whole: row.String()}, row.Filled()
	first := cells[0]
	if notARoll.MatchString(first) || !strings.ContainsAny(first[:min(len(first), longestStart)], digits) {
		return l
	}
	for end := min(len(first), longestStart); end > 0; end-- {
		start, gap := first[:end], afterRoll.FindStringSubmatch(first[end:])
		if gap != nil && !strings.ContainsAny(start[end-1:], " -.:,") && (parseRoll(start) != nil || !hasSpace(start) && dateRange(start, 0) != nil) {
			l.roll, l.Cells = start, append([]string{gap[1] + first[end+len(gap[0]):]}, cells[1:]...)
			l.marked = gap[0] != " " || !startsLower(l.String())
			break
		}
	}
	return l
}

// isProse reports whether a grid is lines of text, whatever separators are in them.
func isProse(g grid.Grid) bool {
	marked := func(row grid.Row) bool { return readLine(row).marked }
	return g.Plain || !slices.ContainsFunc(g.Rows, grid.Row.Wide) || 2*count(g.Rows, isRow) < count(g.Rows, marked) && 2*count(g.Rows, marked) > len(g.Rows) && findHeader(g.Rows) < 0
}

// layOutLines puts pasted text in columns: a row's roll, the rest of its first
// line, and any later line. A row starts at each bullet, or else at each roll, or
// else on each line.
func (r *reader) layOutLines(rows []grid.Row) *layout {
	var lines []line
	for _, row := range rows {
		lines = append(lines, readLine(row))
	}
	numbered, marked := count(lines, func(l line) bool { return l.roll != "" }), count(lines, func(l line) bool { return l.marked })
	bullets, plainBullets := count(lines, func(l line) bool { return l.Bullet }), count(lines, func(l line) bool { return l.Bullet && !l.marked })
	l := &layout{columns: map[role]int{nameColumn: 1, textColumn: 2}, prose: true}
	switch {
	case plainBullets > 1 && 2*plainBullets >= bullets && marked-(bullets-plainBullets) < 2 && numbered < bullets:
		for _, row := range rows {
			l.addLine(row, "", row.Bullet)
		}
		r.dropSignature(l)
	case numbered == 0, numbered == 1 && len(lines) > 2:
		for _, row := range rows {
			l.addLine(row, "", true)
		}
		r.trimList(l)
		r.refuseTrailingRolls(l.body)
	case marked == 0 && 2*numbered <= len(lines):
		r.failf(0, `only some lines start with a number, so it is unclear whether those are rolls: number every row as "1. Fog", or start each with "- "`)
	default:
		l.columns[rollColumn] = 0
		for i, next := range lines {
			if next.roll == "" || l.body != nil && 2*marked > numbered && r.continues(lines[i-1], next) {
				l.addLine(rows[i], "", false)
			} else {
				l.addLine(next.Row, next.roll, true)
			}
		}
		r.dropSignature(l)
		r.refuseSideBySide(slices.DeleteFunc(slices.Clone(l.body), isOnlyText))
	}
	return l
}

// addLine lays out a line that starts a row, or else stands above the table or is more text.
func (l *layout) addLine(row grid.Row, roll string, starts bool) {
	switch {
	case starts:
		row.Cells = []string{roll, strings.Join(row.Filled(), cellGap)}
	case l.body == nil:
		l.above = append(l.above, row)
		return
	default:
		row.Cells = []string{"", "", row.String()}
	}
	l.body = append(l.body, row)
}

func isOnlyText(row grid.Row) bool { return row.Cell(0)+row.Cell(1) == "" }

// dropSignature leaves out what stands apart beneath the last row, unless other rows have paragraphs too.
func (r *reader) dropSignature(l *layout) {
	at := slices.IndexFunc(l.body, func(row grid.Row) bool { return row.Apart && !row.Heading && isOnlyText(row) })
	if at > 1 && count(l.body[at:], isOnlyText) == len(l.body[at:]) {
		r.dropFrom(l, at)
	}
}

// continues reports whether a line starts with a number only because it finishes
// a sentence that was wrapped there. Where that is open to doubt, it says so.
func (r *reader) continues(above, l line) bool {
	const shortestWrapped = 25
	if l.Apart || l.Bullet || endsSentence(above.whole) {
		return false
	}
	_, text := cutName(l.String())
	switch finishes := endsSentence(l.whole) && text == ""; {
	case finishes && len(above.whole) >= shortestWrapped && (!l.marked || l.String() == "" && hasSpace(l.roll)):
		r.doubtf(l.Line, `%s starts with a number, but was read as more of the row above: if it is a row, write it as "%s. Name: text"`, quote(l.whole), l.roll)
		return true
	case !l.marked, finishes && (above.roll == "" || partedName.MatchString(above.String())):
		r.doubtf(l.Line, "%s was read as a row: if it carries on the line above, join the two", quote(l.whole))
	}
	return false
}

// refuseSideBySide catches a table printed in two halves, whose left half
// would pass for a smaller one.
func (r *reader) refuseSideBySide(rows []grid.Row) {
	if len(rows) < 2 {
		return
	}
	end := rollOf(rows[len(rows)-1].Cell(0))[0].Max
	for _, row := range rows[:2] {
		words := strings.Fields(row.Cell(1))
		at := slices.IndexFunc(words, func(word string) bool { return rollOf(word) != nil && rollOf(word)[0].Min == end+1 })
		if at < 1 || at == len(words)-1 || startsLower(words[at+1]) {
			return
		}
		end = rollOf(words[at])[0].Max
	}
	r.failf(rows[0].Line, "this line seems to hold two rows: give each row a line of its own")
}

// refuseTrailingRolls catches "Fog (1-2)", which would pass for a row of equal chance.
func (r *reader) refuseTrailingRolls(rows []grid.Row) {
	ranged := false
	trails := func(row grid.Row) bool {
		text := row.String()
		roll := parseRoll(text[strings.LastIndexAny(text, " (")+1:])
		ranged = ranged || roll != nil && roll[0].Min < roll[0].Max && !strings.HasSuffix(text, "+")
		return roll != nil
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
