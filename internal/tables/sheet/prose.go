package sheet

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A proseLine is one line of pasted text.
type proseLine struct {
	number     int
	whole      string // without its bullet or markup
	roll, rest string // if it starts with a roll
	marked     bool   // punctuation or a capital shows that the roll is no part of a sentence
	bulleted   bool
	heading    bool
	afterBlank bool
}

var (
	bullet      = regexp.MustCompile(`^(?:[-*+–—]\s+|[•·▪◦‣]\s*|\[\*\]\s*|(?i:\[li\]|<li>))`)
	headingMark = regexp.MustCompile(`^#+\s+`)
	// Bold at the start of a line, or straight after its roll, is the name.
	boldName = regexp.MustCompile(`(?i)^([^\pL]*?)(?:\*\*|\[b\]|<b>|<strong>)([^*\[<]*\pL[^*\[<]*)(?:\*\*|\[/b\]|</b>|</strong>)[ :.–—-]*?( [-+]\d|[^ :.–—-]|$)`)
	wideGap  = regexp.MustCompile(`\s*(?:\t|\|)\s*|(\w) {2,}`)
	// What may stand between a roll and its name.
	afterRoll = regexp.MustCompile(`^(?:\s*[.):=]+(?:\s+|$)|\s*(?:[-–—|→]|[-=]>)+(?:\s+|$)|\s*[.):–—-](\pL)|\s+|$)(?:[-–—|] )?`)
	// A year starts a title, a minus sign a modifier, and thousands a sum of gold.
	notARoll = regexp.MustCompile(`^(?:(?:(?:19|20)\d\d|\d{1,3}[,.][02-9]\d\d|\d{2,}000)\b|[-–−])`)
)

// cellBreak stands for a tab, a wide gap or the end of a bold name.
const cellBreak = " | "

func readLine(text string) proseLine {
	text = strings.TrimSpace(text)
	l := proseLine{bulleted: bullet.MatchString(text), heading: headingMark.MatchString(text)}
	text = headingMark.ReplaceAllString(bullet.ReplaceAllString(text, ""), "")
	if cell, rest, ok := cutQuoted(text, "\n"); ok && rest == "" {
		text = cell
	}
	text = wideGap.ReplaceAllString(boldName.ReplaceAllString(text, "$1$2\t$3"), "$1"+cellBreak)
	l.whole = strings.Trim(clean(text), "| ")
	if !notARoll.MatchString(l.whole) {
		l.cutRoll()
	}
	return l
}

// cutRoll takes the longest start of the line that is a roll. Repairs are not
// tried across a space, lest "3 May Day" be taken for a date.
func (l *proseLine) cutRoll() {
	const longestStart = 40
	if !strings.ContainsAny(l.whole[:min(len(l.whole), longestStart)], digits) {
		return
	}
	for end := min(len(l.whole), longestStart); end > 0; end-- {
		start := l.whole[:end]
		gap := afterRoll.FindStringSubmatch(l.whole[end:])
		if gap == nil || strings.ContainsAny(start[end-1:], " -.:,") {
			continue
		}
		if _, plain := parseRoll(start); plain || !strings.Contains(start, " ") && len(readings(start)) > 0 {
			l.roll, l.rest = start, gap[1]+l.whole[end+len(gap[0]):]
			l.marked = gap[0] != " " || !startsLower(l.rest)
			return
		}
	}
}

func startsLower(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLower(first)
}

// prose makes records of pasted text: a roll, a name and a text for each row,
// and a single cell for each line above them.
func (r *reader) prose(text []string) []record {
	var lines []proseLine
	for i, raw := range text {
		if !hasText(raw) {
			continue
		}
		if l := readLine(raw); l.whole != "" {
			l.number, l.afterBlank = i+1, i > 0 && !hasText(text[i-1])
			lines = append(lines, l)
		}
	}
	takeTrailingRolls(lines)
	numbered := count(lines, func(l proseLine) bool { return l.roll != "" })
	marked := count(lines, func(l proseLine) bool { return l.marked })
	plainBullets := count(lines, func(l proseLine) bool { return l.bulleted && l.roll == "" })
	switch {
	case numbered == 0, numbered == 1 && len(lines) > 2, marked == 0 && plainBullets > 0:
		return r.list(lines)
	case marked == 0 && 2*numbered <= len(lines):
		r.failf(0, `only some lines start with a number, so it is unclear whether those are rolls: number every row as "1. Fog", or start each with "- "`)
		return nil
	}
	return r.numbered(lines)
}

var trailingRoll = regexp.MustCompile(`^(.*?\pL.*?)(?: ?\(([^()]+)\)|(?::| [-–—=|]) ([^:|]+))$`)

// takeTrailingRolls reads "Fog (1-2)" and "Hail: 3-6", if most lines are like that.
func takeTrailingRolls(lines []proseLine) {
	if slices.ContainsFunc(lines, func(l proseLine) bool { return l.roll != "" }) {
		return
	}
	turned := slices.Clone(lines)
	for i, l := range lines {
		if m := trailingRoll.FindStringSubmatch(l.whole); m != nil && len(readings(m[2]+m[3])) > 0 {
			turned[i].roll, turned[i].rest, turned[i].marked = m[2]+m[3], m[1], true
		}
	}
	if 2*count(turned, func(l proseLine) bool { return l.marked }) > len(lines) {
		copy(lines, turned)
	}
}

func (r *reader) numbered(lines []proseLine) []record {
	usual := habitOf(lines)
	var records []record
	var rows [][]proseLine
	for _, l := range lines {
		last := len(rows) - 1
		switch {
		case l.roll != "" && (last < 0 || !r.continues(rows[last], l, usual)):
			rows = append(rows, []proseLine{l})
		case last < 0:
			records = append(records, record{line: l.number, cells: []string{l.whole}})
		default:
			rows[last] = append(rows[last], l)
		}
	}
	r.dropSignature(rows)
	for _, row := range rows {
		records = append(records, r.proseRecord(row))
	}
	return records
}

// dropSignature leaves out what stands apart beneath the last row, unless the
// other rows have paragraphs too.
func (r *reader) dropSignature(rows [][]proseLine) {
	paragraph := func(row []proseLine) int {
		return slices.IndexFunc(row[1:], func(l proseLine) bool { return l.afterBlank }) + 1
	}
	last := len(rows) - 1
	if at := paragraph(rows[last]); at > 0 && last > 0 && count(rows, func(row []proseLine) bool { return paragraph(row) > 0 }) == 1 {
		r.noteFooter(rows[last][at].number, rows[last][at].whole)
		rows[last] = rows[last][:at]
	}
}

func (r *reader) proseRecord(row []proseLine) record {
	var parts []string
	if row[0].rest != "" {
		parts = append(parts, row[0].rest)
	}
	for _, l := range row[1:] {
		parts = append(parts, l.whole)
	}
	if len(parts) > 1 && row[1].roll == "" { // one with a number has been noted
		r.notef(row[1].number, "%s was read as more of the row above", quote(row[1].whole))
	}
	name, text := nameAndText(parts)
	return record{line: row[0].number, cells: []string{row[0].roll, name, text}, afterBlank: row[0].afterBlank, bulleted: row[0].bulleted}
}

// list reads lines that have no rolls. Where some have bullets, only those are rows.
func (r *reader) list(lines []proseLine) []record {
	bulleted := count(lines, func(l proseLine) bool { return l.bulleted }) > 1
	start := listStart(lines, bulleted)
	var rows [][]proseLine
	for _, l := range lines[start:] {
		if l.roll, l.rest = "", l.whole; bulleted && !l.bulleted {
			rows[len(rows)-1] = append(rows[len(rows)-1], l)
		} else {
			rows = append(rows, []proseLine{l})
		}
	}
	if bulleted {
		r.dropSignature(rows)
	}
	var records []record
	for _, l := range lines[:start] {
		records = append(records, record{line: l.number, cells: []string{l.whole}})
	}
	// A header keeps the lines above from being rows, and numbers from being rolls.
	records = append(records, record{cells: []string{"", string(nameColumn), string(textColumn)}})
	for _, row := range rows {
		records = append(records, r.proseRecord(row))
	}
	return records
}

// listStart skips a list's title, if anything sets one apart.
func listStart(lines []proseLine, bulleted bool) int {
	if bulleted {
		return slices.IndexFunc(lines, func(l proseLine) bool { return l.bulleted })
	}
	spaced := count(lines, func(l proseLine) bool { return l.afterBlank })
	start := 0
	for i, l := range lines[:min(max(len(lines)-1, 0), 2)] {
		apart := i == 0 && lines[1].afterBlank && 2*spaced < len(lines)
		named := isHeader(l.whole) || i == 0 && titleWord.MatchString(l.whole)
		if i == start && (l.heading || apart || named || strings.HasSuffix(l.whole, ":")) {
			start++
		}
	}
	return start
}

var titleWord = regexp.MustCompile(`(?i)\b(?:table|chart)$|\(\d?d\d+\)$`)
