package grid

import (
	"encoding/csv"
	"encoding/json"
	"errors"
	"io"
	"path"
	"slices"
	"strings"
)

func readText(filename, text string) (Grid, error) {
	const longestLine, mostMarkup = 32 << 10, 30_000 // bytes
	whole := strings.TrimSpace(text)
	tagged := taggedRow.MatchString(text)
	if !tagged && (strings.HasPrefix(whole, "<") && strings.HasSuffix(whole, ">") || strings.ContainsAny(whole, "{[") && json.Valid([]byte(whole))) {
		return Grid{}, problemf(0, "the file is XML, HTML or JSON, and not a table: %s", saveAs)
	}
	markup := 0
	for _, sign := range markupSigns {
		markup += strings.Count(text, string(sign))
	}
	if markup > mostMarkup {
		return Grid{}, problemf(0, "the file has more than %d signs of markup, such as * and [: save it as xlsx, or without them", mostMarkup)
	}
	var lines []Row
	for i, line := range strings.Split(text, "\n") {
		switch {
		case len(line) > longestLine && !tagged:
			return Grid{}, problemf(i+1, "the line is too long to be one row")
		case len(lines) > maxLines:
			return Grid{}, problemf(0, "the file has more than %d lines", maxLines)
		case !isBlank(line):
			lines = append(lines, Row{Line: i + 1, Cells: []string{line}, Apart: len(lines) > 0 && lines[len(lines)-1].Line < i})
		}
	}
	var g Grid
	if tagged {
		g = Grid{Rows: taggedRows(text), Sure: true}
	} else {
		g = separated(unframe(lines), tableRule.MatchString(text), strings.EqualFold(path.Ext(filename), ".csv"))
	}
	for i, row := range g.Rows {
		if g.Rows[i].Cells = row.Cells[:min(len(row.Cells), maxColumns)]; !isBlank(strings.Join(row.Cells[len(g.Rows[i].Cells):], "")) {
			g.Err = problemf(row.Line, "there are more than %d columns", maxColumns)
		}
	}
	g.Rows = tidy(g.Rows)
	return g, nil
}

// separated cuts text at the separator that divides it best. A ruled line marks a
// Markdown table.
func separated(lines []Row, ruled, namedCSV bool) Grid {
	var source []string
	for _, row := range lines {
		source = append(append(source, make([]string, row.Line-1-len(source))...), row.Cell(0))
	}
	text := strings.Join(source, "\n")
	if first, rest, _ := strings.Cut(text, "\n"); len(first) > len("sep=") && strings.HasPrefix(first, "sep=") { // Excel's way to name it
		rows, err := splitValues("\n"+rest, rune(first[len("sep=")]))
		return Grid{Rows: rows, Err: err, Sure: true}
	}
	g := Grid{Rows: splitBars(lines), Lines: plainLines(lines)}
	best, separator := score(g.Rows, '|'), '|'
	if ruled {
		best = 2
	}
	for _, other := range "\t;," {
		rows, err := splitValues(text, other)
		if s := score(rows, other); s > best {
			g.Rows, g.Err, best, separator = rows, err, s, other
		} else if best == 0 && other == ',' && err == nil && namedCSV && strings.Contains(text, `"`) && !slices.ContainsFunc(rows, Row.Wide) {
			g.Lines = plainLines(rows) // one column, with its quotes
		}
	}
	g.Sure = best > 1 && (separator != ',' || namedCSV) || best == 1 && namedCSV
	return g
}

// score is 2 if the separator divides every row, and less if it divides fewer,
// or has a space after it as in a sentence. The comma of 10,000 divides nothing.
func score(rows []Row, separator rune) float64 {
	points := 0
	for _, row := range rows {
		switch next := row.Cell(1); {
		case len(row.Cells) < 2, separator == ',' && strings.HasPrefix(next, "00"):
		case strings.HasPrefix(next, " ") && strings.ContainsRune(",;", separator):
			points++
		default:
			points += 2
		}
	}
	return float64(points) / float64(max(len(rows), 1))
}

// splitValues reads CSV. A line that is not sound CSV, as with 6" or "Big" Hit,
// keeps its quotes as text unless one is left open.
func splitValues(text string, separator rune) (rows []Row, problem error) {
	lines := strings.Split(text, "\n")
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.TrimLeadingSpace = separator, -1, separator != '\t'
	for next := 1; ; {
		cells, err := r.Read()
		var line int
		switch bad, isBad := errors.AsType[*csv.ParseError](err); {
		case errors.Is(err, io.EOF):
			return rows, problem
		case isBad:
			line, cells = bad.StartLine, strings.Split(lines[bad.StartLine-1], string(separator))
		case err != nil:
			return nil, problemf(1, "%q cannot be a separator", separator)
		default:
			line, _ = r.FieldPos(0)
		}
		if problem == nil && slices.ContainsFunc(cells, func(cell string) bool { return opensQuote(cell, err != nil) }) {
			problem = problemf(line, `a cell's quotes are not closed: put a straight quote (") at each end, next to the separator`)
		}
		if isBlank(strings.Join(cells, "")) {
			continue
		}
		if _, after, _ := strings.Cut(lines[line-1], string(separator)); len(cells) > 1 && strings.HasPrefix(after, " ") {
			cells[1] = " " + cells[1] // for score
		}
		rows = append(rows, Row{Line: line, Cells: cells, Apart: len(rows) > 0 && line > next})
		next = line + 1 + strings.Count(strings.Join(cells, ""), "\n")
	}
}

func opensQuote(cell string, straight bool) bool {
	cell = strings.TrimSpace(cell)
	return strings.HasPrefix(cell, "“") && !strings.ContainsAny(cell[len("“"):], "“”") || straight && strings.HasPrefix(cell, `"`) && strings.Count(cell, `"`)%2 == 1
}
