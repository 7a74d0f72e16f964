package report

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"strconv"
	"strings"
)

var (
	// formula finds where a spreadsheet would begin one: at the start of a cell,
	// or of what it takes for a cell in countries that separate by semicolons.
	formula = regexp.MustCompile(`(^|[;\t\r\n])([\s"]*[=+\-@＝＋－＠])`)
	// value matches text that a spreadsheet would turn into a number, date, time or truth.
	value = regexp.MustCompile(`(?i)^\s*(true|false|[\d\s.,:/%()$£€-]*\d[\d\s.,:/%()$£€-]*(e[+-]?\d+|[ap]m?)?|` +
		`\d+[\s./-]*` + month + `[\d\s./-]*|` + month + `[\s./-]*\d[\d\s,./-]*)\s*$`)
)

const month = `(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)`

// A Cell is one field of a [Sheet]. The zero Cell is empty.
type Cell struct{ field string }

// Text returns a cell that a spreadsheet will leave as text. Where it would
// otherwise be run as a formula or rewritten as a value, it gains an apostrophe.
func Text(s string) Cell {
	s = formula.ReplaceAllString(strings.ToValidUTF8(s, "\uFFFD"), "$1'$2")
	if value.MatchString(s) {
		s = "'" + s
	}
	return Cell{s}
}

// Unguarded returns the text that [Text] made a field from.
func Unguarded(field string) string {
	if s := strings.TrimPrefix(strings.ReplaceAll(field, ";'", ";"), "'"); Text(s).field == field {
		return s
	}
	return field
}

// Number returns a cell that a spreadsheet can add up.
func Number(n int) Cell { return Cell{strconv.Itoa(n)} }

// A Sheet is a CSV file that opens cleanly in Excel.
type Sheet struct{ rows [][]string }

// NewSheet returns a sheet with a row of headings.
func NewSheet(headings ...string) *Sheet { return &Sheet{rows: [][]string{headings}} }

// Add appends a row.
func (s *Sheet) Add(cells ...Cell) {
	row := make([]string, len(cells))
	for i, cell := range cells {
		row[i] = cell.field
	}
	s.rows = append(s.rows, row)
}

// Bytes returns the file. Its byte-order mark is how Excel knows it for UTF-8.
func (s *Sheet) Bytes() []byte {
	buf := bytes.NewBufferString("\uFEFF")
	w := csv.NewWriter(buf)
	w.UseCRLF = true
	_ = w.WriteAll(s.rows) // a buffer takes everything
	return buf.Bytes()
}
