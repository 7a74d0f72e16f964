package sheet

import (
	"regexp"
	"slices"
	"strings"

	"dugout/internal/tables"
)

var (
	separatorLine = regexp.MustCompile(`(?i)^\s*"?sep=([^"\n])"?[,;\t ]*(?:\n|$)`)
	// Code fences, and the lines that draw a table's frame.
	decoration = regexp.MustCompile("(?m)^[ \t]*(?:```\\w*|[-=_+|:*~ \t\\x{2500}-\\x{257f}]+)[ \t]*$")
	quoteMark  = regexp.MustCompile(`(?m)^>+(?: |$)`)
	// The comma in "1,2 Fog" parts two rolls, not two cells.
	listedRolls = regexp.MustCompile(`^\s*\d+(?:, ?\d+)+:? \p{Lu}`)
	taggedRow   = regexp.MustCompile(`(?is)[<\[]tr\b[^>\]]*[>\]](.*?)[<\[]/tr[>\]]`)
	taggedCell  = regexp.MustCompile(`(?is)[<\[]t[dh]\b[^>\]]*[>\]](.*?)[<\[]/t[dh][>\]]`)
)

// textRecords cuts text up in whichever way finds the most rows.
func (r *reader) textRecords(text string, namedCSV bool) []record {
	text = unframe(text)
	lines := strings.Split(text, "\n")
	if count(lines, hasText) > maxLines {
		r.failf(0, "the file is too long for a table, which may have %d rows", tables.MaxRows)
		return nil
	}
	if taggedRow.MatchString(text) {
		return r.tidy(taggedRecords(text))
	}
	if i := slices.IndexFunc(lines, func(line string) bool { return len(line) > longestLine }); i >= 0 {
		r.failf(i+1, "the line is too long to be one row")
		return nil
	}
	if m := separatorLine.FindStringSubmatch(text); m != nil {
		return r.tidy(r.split(strings.Repeat("\n", strings.Count(m[0], "\n"))+text[len(m[0]):], m[1]))
	}
	if separator := sniff(lines, namedCSV); separator != "" {
		return r.tidy(r.split(text, separator))
	}
	return r.tidy(r.prose(lines))
}

func hasText(line string) bool { return strings.TrimSpace(line) != "" }

// unframe removes what a chat or a forum puts round a table, but keeps every
// line in its place.
func unframe(text string) string {
	if marks := len(quoteMark.FindAllStringIndex(text, -1)); marks > 1 && 2*marks > strings.Count(text, "\n") {
		text = quoteMark.ReplaceAllString(text, "")
	}
	text = decoration.ReplaceAllString(text, "")
	return strings.NewReplacer("```", "", "│", "|", "║", "|").Replace(text)
}

// sniff picks the separator, or none if the text reads better as prose.
func sniff(lines []string, namedCSV bool) string {
	const sampleLines = 200
	first := max(slices.IndexFunc(lines, hasText), 0)
	lines = lines[first:min(len(lines), first+sampleLines)]
	sample := withoutThousands(lines)
	best, bestRows, even := "", 0, ""
	for _, separator := range []string{"\t", ";", "|", ","} {
		var trial reader
		records := trial.tidy(trial.split(sample, separator))
		if rows := countRows(records); rows > bestRows {
			best, bestRows = separator, rows
		}
		if even == "" && isEven(records, namedCSV || separator == "\t") && (namedCSV || separator != ",") {
			even = separator
		}
	}
	switch numbered := count(lines, func(line string) bool { return readLine(line).roll != "" }); {
	case bestRows < numbered, best == "," && bestRows == count(lines, listedRolls.MatchString):
		return ""
	case bestRows == 0:
		return even
	}
	return best
}

var (
	thousands      = regexp.MustCompile(`(\d),(\d{3})\b`)
	roundThousands = regexp.MustCompile(`\d,0\d\d\b`)
)

// withoutThousands joins the lines, less the commas of sums such as 10,000.
// Where most lines are like "1,200 gold", those may part rolls from names, and stay.
func withoutThousands(lines []string) string {
	text := strings.Join(lines, "\n")
	if !roundThousands.MatchString(text) && 2*count(lines, thousands.MatchString) >= count(lines, hasText) {
		return text
	}
	return thousands.ReplaceAllString(text, "$1$2")
}

// isEven reports whether every record is divided. If the separator is a likely
// one, a title and a footer need not be.
func isEven(records []record, likely bool) bool {
	undivided := func(rec record) bool { return len(rec.cells) < 2 }
	if likely && len(records)-count(records, undivided) > 1 {
		records = records[1 : len(records)-1]
	}
	return !slices.ContainsFunc(records, undivided)
}

// countRows counts the records that look like a table's rows.
func countRows(records []record) int {
	header := findHeader(records)
	headed := header >= 0 && knownHeadings(records[header]) > 1
	return count(records, func(rec record) bool {
		return rec.wide() && rec.hasRoll() || headed && len(rec.cells) > 1
	})
}

// split reads delimited text. It is not encoding/csv, which either refuses a
// stray quote or lets it swallow the rows that follow.
func (r *reader) split(text, separator string) []record {
	var records []record
	rec := record{line: 1}
	r.unmerged = true
	for line := 1; text != ""; {
		cell, rest, quoted := cutQuoted(text, separator)
		if !quoted {
			end := strings.IndexAny(text, separator+"\n")
			if end < 0 {
				end = len(text)
			}
			cell, rest = text[:end], text[end:]
			if strings.HasPrefix(strings.TrimSpace(cell), `"`) && strings.Count(cell, `"`) == 1 {
				r.failf(line, "the quotes round %s are not closed", quote(strings.Trim(clean(cell), `"`)))
			}
		}
		line += strings.Count(cell, "\n")
		rec.cells = append(rec.cells, cell)
		var more bool
		if text, more = strings.CutPrefix(rest, separator); more && text != "" {
			continue
		} else if more {
			rec.cells = append(rec.cells, "")
		}
		blank := !slices.ContainsFunc(rec.cells, hasText)
		if !blank {
			records = append(records, rec)
		}
		line++
		text, rec = strings.TrimPrefix(text, "\n"), record{line: line, afterBlank: blank}
	}
	return records
}

// cutQuoted takes a cell from the start of text if the whole cell is in quotes,
// straight or curly.
func cutQuoted(text, separator string) (cell, rest string, ok bool) {
	text = strings.TrimLeft(text, " ")
	if inside, curly := strings.CutPrefix(text, "“"); curly {
		end := strings.IndexAny(inside, "“”\n")
		if end < 0 || !strings.HasPrefix(inside[end:], "”") {
			return "", "", false
		}
		cell, rest = inside[:end], inside[end+len("”"):]
	} else if m := quotedCell.FindStringSubmatch(text); m != nil {
		cell, rest = strings.ReplaceAll(m[1], `""`, `"`), text[len(m[0]):]
	} else {
		return "", "", false
	}
	rest = strings.TrimLeft(rest, " ")
	return cell, rest, rest == "" || rest[0] == '\n' || strings.HasPrefix(rest, separator)
}

var quotedCell = regexp.MustCompile(`^"((?:[^"]|"")*)"`)

// taggedRecords reads a table in BBCode or HTML, and the lines round it.
func taggedRecords(text string) []record {
	var records []record
	line, done := 1, 0
	outside := func(end int) {
		for part := range strings.Lines(text[done:end]) {
			records = append(records, record{line: line, cells: []string{part, ""}})
			line += strings.Count(part, "\n")
		}
	}
	for _, at := range taggedRow.FindAllStringIndex(text, -1) {
		outside(at[0])
		row, rec := text[at[0]:at[1]], record{line: line}
		for _, m := range taggedCell.FindAllStringSubmatch(row, -1) {
			rec.cells = append(rec.cells, m[1])
		}
		records = append(records, rec)
		line, done = line+strings.Count(row, "\n"), at[1]
	}
	outside(len(text))
	return records
}
