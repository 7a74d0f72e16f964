package grid

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"path"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

var (
	// The first comma is that of "10,000gp"; or, in pasted text, of "1, 2 Fog".
	inThousands = regexp.MustCompile(`^[^,]*\d,000`)
	inNumbers   = regexp.MustCompile(`^[^,]*\d, ?\d+[.:)]?\s`)
	// A row of pasted text, as in "1-2 Fog: thick;cold".
	numberedText = regexp.MustCompile(`^\d[\d–+-]*[.):]? \p{Lu}[^,;]*: `)
	// A cell of rolls that is not the first, as in "Fog, 1-3".
	spacedRoll = regexp.MustCompile(`[,;] \d[\d–+-]*(?:[,;]|\s*$)`)
	// Single words, as in "Roll, Name, Text".
	spacedHeader = regexp.MustCompile(`^\w+(?:[,;] \w+)+\s*$`)
)

func readText(filename, text string) (g Grid, err error) {
	tagged, ruled := taggedRow.MatchString(text), tableRule.MatchString(text)
	if err := checkText(text, tagged); err != nil {
		return Grid{}, err
	}
	if strings.HasPrefix(text, ">") || strings.Count(text, "\n> ") > 1 { // a lone "> 9" is a comparison
		text = quoteMark.ReplaceAllString(text, "")
	}
	text = strings.NewReplacer("│", "|", "║", "|").Replace(frame.ReplaceAllString(text, ""))
	lines := splitLines(text)
	if len(lines) > maxLines {
		return Grid{}, problemf(0, "the file has more than %d lines", maxLines)
	}
	switch separator := separatorOf(lines, strings.EqualFold(path.Ext(filename), ".csv")); {
	case tagged:
		g.Rows = taggedRows(text)
	case ruled, separator == '|':
		g.Rows = splitBars(lines)
	case separator == 0:
		g.Rows, g.Plain = plainLines(lines), true
	default:
		g.Rows, err = splitValues(text, separator)
	}
	for i, row := range g.Rows {
		if g.Rows[i].Cells = row.Cells[:min(len(row.Cells), maxColumns)]; !isBlank(strings.Join(row.Cells[len(g.Rows[i].Cells):], "")) {
			return Grid{}, problemf(row.Line, "there are more than %d columns", maxColumns)
		}
	}
	g.Rows = tidy(g.Rows)
	return g, err
}

// checkText refuses what is no table, or would be costly to read.
func checkText(text string, tagged bool) error {
	const longestLine, mostMarkup = 32 << 10, 30_000 // bytes
	whole, markup := strings.TrimSpace(text), 0
	for _, sign := range markupSigns {
		markup += strings.Count(text, string(sign))
	}
	switch long := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return len(line) > longestLine }); {
	case !tagged && strings.HasPrefix(whole, "<") && strings.HasSuffix(whole, ">"), strings.ContainsAny(whole, "{[") && json.Valid([]byte(whole)):
		return problemf(0, "the file is XML, HTML or JSON, and not a table: %s", saveAs)
	case markup > mostMarkup:
		return problemf(0, "the file has more than %d signs of markup, such as * and [: save it as xlsx, or without them", mostMarkup)
	case !tagged && long >= 0:
		return problemf(long+1, "the line is too long to be one row")
	}
	return nil
}

// splitLines makes a row of one cell from each line that is not blank.
func splitLines(text string) (lines []Row) {
	for i, line := range strings.Split(text, "\n") {
		if !isBlank(line) {
			lines = append(lines, Row{Line: i + 1, Cells: []string{line}})
		}
	}
	return lines
}

// separatorOf returns the separator that the lines point to most. If few do, the
// text is plain lines and has none.
func separatorOf(lines []Row, namedCSV bool) (best rune) {
	most := max(1, len(lines)/3)
	if namedCSV {
		most = 0
	}
	if namedCSV && slices.ContainsFunc(lines, func(line Row) bool { return strings.HasPrefix(line.Cell(0), `"`) }) {
		best = ',' // one column may still have quotes
	}
	spaced := len(lines) > 0 && spacedHeader.MatchString(lines[0].Cell(0))
	for _, separator := range "|\t;," {
		total := 0
		for _, line := range lines {
			total += evidence(separator, line.Cell(0), spaced, namedCSV)
		}
		if total > most {
			best, most = separator, total
		}
	}
	return best
}

// evidence weighs a line's first use of a separator. Between a word and a space
// it is punctuation, unless the header or a roll is spaced so; hard by a number it is not.
func evidence(separator rune, line string, spaced, namedCSV bool) int {
	before, after, found := strings.Cut(line, string(separator))
	worded, loose := strings.ContainsFunc(before, unicode.IsLetter), strings.HasPrefix(after, " ")
	inSentence := numberedText.MatchString(line) || worded && loose && !spaced && !spacedRoll.MatchString(line)
	inNumber := inThousands.MatchString(line) || !namedCSV && inNumbers.MatchString(line)
	switch {
	case !found, bullet.MatchString(line), separator == ',' && inNumber, strings.ContainsRune(",;", separator) && inSentence:
		return 0
	case !worded && !loose && !isBlank(before):
		return 3
	}
	return 1
}

// splitValues reads CSV. A line that is not sound CSV, as with 6" or "Big" Hit,
// keeps its quotes as text unless one is left open.
func splitValues(text string, separator rune) (rows []Row, _ error) {
	lines := strings.Split(text, "\n")
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	for {
		cells, err := r.Read()
		if errors.Is(err, io.EOF) {
			return rows, nil
		}
		var line int
		if bad, ok := errors.AsType[*csv.ParseError](err); ok {
			line, cells = bad.StartLine, strings.Split(lines[bad.StartLine-1], string(separator))
		} else {
			line, _ = r.FieldPos(0)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return opensQuote(cell, err != nil) }) {
			return nil, problemf(line, `a cell's quotes are not closed: put a straight quote (") at each end, next to the separator`)
		}
		rows = append(rows, Row{Line: line, Cells: cells, end: line + strings.Count(strings.Join(cells, ""), "\n")})
	}
}

func opensQuote(cell string, straight bool) bool {
	cell = strings.TrimSpace(cell)
	return strings.HasPrefix(cell, "“") && !strings.ContainsAny(cell[len("“"):], "“”") || straight && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1
}
