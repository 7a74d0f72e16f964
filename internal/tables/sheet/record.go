package sheet

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A record is one line of a file, or one row of a worksheet, cut into cells.
type record struct {
	line  int
	cells []string

	afterBlank bool
	bulleted   bool // so it is surely a row
}

// cell is empty for a column that the record lacks.
func (rec record) cell(column int) string {
	if column < 0 || column >= len(rec.cells) {
		return ""
	}
	return rec.cells[column]
}

func (rec record) filled() []string {
	return slices.DeleteFunc(slices.Clone(rec.cells), func(cell string) bool { return cell == "" })
}

func (rec record) String() string { return strings.Join(rec.filled(), " ") }

// wide reports whether more than one cell is filled.
func (rec record) wide() bool { return len(rec.filled()) > 1 }

func (rec record) hasRoll() bool { return slices.ContainsFunc(rec.cells, looksLikeRoll) }

// tidy cleans every cell, and drops the records that are then empty.
func (r *reader) tidy(records []record) []record {
	var kept []record
	for _, rec := range records {
		if len(rec.cells) > maxColumns {
			if strings.TrimSpace(strings.Join(rec.cells[maxColumns:], "")) != "" {
				r.failf(rec.line, "there are more than %d columns", maxColumns)
			}
			rec.cells = rec.cells[:maxColumns]
		}
		for i, cell := range rec.cells {
			rec.cells[i] = unguard(clean(cell))
		}
		if len(rec.filled()) > 0 {
			kept = append(kept, rec)
		}
	}
	return kept
}

var (
	lineBreakTag = regexp.MustCompile(`(?i)<br\s*/?>|\[br\]`)
	styleTag     = regexp.MustCompile(`(?i)\x1b\[[\d;]*m` +
		`|\[/?(?:b|i|u|color|size|font|center|left|url|code|quote|spoiler|list|ul|ol|li|table|h\d)(?:=[^\]]*)?\]` +
		`|</?(?:b|i|u|em|strong|span|font|p|div|a|ul|ol|li|table|thead|tbody|caption|h\d)(?:\s[^<>]*)?>`)
	emphasis = regexp.MustCompile("\\*\\*+([^*]+)\\*\\*+|__([^_]+)__|`([^`]+)`|^\\*([^*]+)\\*$|^_([^_]+)_$")
	entity   = regexp.MustCompile(`&#?\w+;`)
)

// clean leaves a cell's words on one line, without markup or invisible characters.
func clean(cell string) string {
	if cell == "" {
		return ""
	}
	cell = styleTag.ReplaceAllString(lineBreakTag.ReplaceAllString(cell, " "), "")
	cell = emphasis.ReplaceAllString(strings.TrimSpace(cell), "$1$2$3$4$5")
	cell = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case unicode.In(r, unicode.Cc, unicode.Bidi_Control), strings.ContainsRune("\u00ad\u200b\u2060\ufeff", r):
			return -1
		}
		return r
	}, entity.ReplaceAllStringFunc(cell, html.UnescapeString))
	return norm.NFC.String(strings.Join(strings.Fields(cell), " "))
}

// shorten cuts text to at most n characters, between words if it can.
func shorten(text string, n int) string {
	if utf8.RuneCountInString(text) <= n {
		return text
	}
	text = string([]rune(text)[:n-1])
	if i := strings.LastIndexByte(text, ' '); i > len(text)/2 {
		text = text[:i]
	}
	return strings.TrimRight(text, " ,;:") + "…"
}

// quote shows some of the file in a message.
func quote(text string) string { return `"` + shorten(text, 40) + `"` }

func count[T any](all []T, test func(T) bool) int {
	n := 0
	for _, v := range all {
		if test(v) {
			n++
		}
	}
	return n
}
