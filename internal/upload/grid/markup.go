package grid

import (
	"bytes"
	"regexp"
	"strings"

	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markupSigns are the characters that may start markup within a line.
const markupSigns = "*_`[<&\\"

// These mark bold text until a cell is cleaned.
const startBold, endBold = "\x02", "\x03"

var (
	// What a chat, a forum or Excel puts round a table: ruled lines, fences, sep= and colours.
	frame      = regexp.MustCompile(`(?m)^(?:[-=_+|:*~> \t─-╿]+|\x60{3}\w*|sep=.*)$|\x60{3}|\x1b\[[\d;]*m`)
	quoteMark  = regexp.MustCompile(`(?m)^ *>(?:>>)? `)
	bullet     = regexp.MustCompile(`^\s*(?:[-*+–—]\s|[•·▪◦‣]|\[\*\]|[<\[]li[>\]])`)
	heading    = regexp.MustCompile(`^\s*#+ `)
	tableRule  = regexp.MustCompile(`(?m)^[ |:]*-+[ :]*\|[ |:-]*$`)
	taggedRow  = regexp.MustCompile(`(?is)[<\[]tr\b[^>\]]*[>\]](.*?)[<\[]/tr[>\]]`)
	taggedCell = regexp.MustCompile(`(?is)[<\[]t[dh]\b[^>\]]*[>\]](.*?)[<\[]/t[dh][>\]]`)
	// The tags of BBCode and HTML that hold no words.
	tag      = regexp.MustCompile(`(?i)[<\[](/?)(b|strong|br|i|u|em|span|font|p|div|a|color|size|center|left|url|code|quote|spoiler|list|ul|ol|li|table|thead|tbody|caption|h\d)(?:=[^\]]*| \w+=[^>]*| ?/)?[>\]]`)
	product  = regexp.MustCompile(`(\w)\*(\w)`) // d6*10 is not emphasis
	boldLead = regexp.MustCompile(`^([^\pL]*\x02[^\x03]*\pL[^\x03]*\x03)(?:[:.]|\s+[-–—:]\s)?`)
	wideGap  = regexp.MustCompile(`([\pL\d+)]) {2,}`)
)

// splitBars reads a Markdown table. Goldmark's own would need a ruled line under
// the header, and would drop without a word any cell beyond the header's last.
func splitBars(lines []Row) (rows []Row) {
	const escapedBar = "&#124;"
	for _, row := range lines {
		line := cutMarks(&row, strings.ReplaceAll(row.Cell(0), `\|`, escapedBar))
		row.Cells = strings.Split(strings.TrimSuffix(strings.TrimPrefix(line, "|"), "|"), "|")
		for i, cell := range row.Cells {
			row.Cells[i] = unmark(cell)
		}
		rows = append(rows, row)
	}
	return rows
}

// plainLines cuts each line at a tab, a bar, a wide gap or the end of a bold opening.
func plainLines(lines []Row) (rows []Row) {
	for _, row := range lines {
		line := unmark(cutMarks(&row, row.Cell(0)))
		line = wideGap.ReplaceAllString(boldLead.ReplaceAllString(line, "$1\t"), "$1\t")
		row.Cells = strings.FieldsFunc(line, func(r rune) bool { return r == '\t' || r == '|' })
		rows = append(rows, row)
	}
	return rows
}

// cutMarks moves a line's bullet or heading mark to its row.
func cutMarks(row *Row, line string) string {
	row.Heading, row.Bullet = heading.MatchString(line), bullet.MatchString(line)
	return strings.TrimSpace(bullet.ReplaceAllString(heading.ReplaceAllString(line, ""), ""))
}

// taggedRows reads a table in BBCode or HTML, and the lines round it.
func taggedRows(source string) (rows []Row) {
	line, done := 1, 0
	outside := func(end int) {
		for part := range strings.Lines(source[done:end]) {
			if !isBlank(part) {
				rows = append(rows, Row{Line: line, Cells: []string{unmark(part), ""}})
			}
			line += strings.Count(part, "\n")
		}
	}
	for _, at := range taggedRow.FindAllStringIndex(source, -1) {
		outside(at[0])
		row := Row{Line: line}
		for _, m := range taggedCell.FindAllStringSubmatch(source[at[0]:at[1]], -1) {
			row.Cells = append(row.Cells, unmark(m[1]))
		}
		row.end = line + strings.Count(source[at[0]:at[1]], "\n")
		rows, line, done = append(rows, row), row.end, at[1]
	}
	outside(len(source))
	return rows
}

// unmark turns Markdown, BBCode and HTML within a line into its words.
func unmark(line string) string {
	const longest = 8 << 10 // some markup takes quadratic time
	if len(line) > longest || !strings.ContainsAny(line, markupSigns) {
		return line
	}
	line = product.ReplaceAllString(strings.ReplaceAll(line, "\n", " "), `$1\*$2`)
	source := bytes.TrimSpace([]byte(tag.ReplaceAllStringFunc(line, func(found string) string {
		m := tag.FindStringSubmatch(found)
		return map[string]string{"b": startBold, "strong": startBold, "/b": endBold, "/strong": endBold, "br": " ", "/p": " "}[strings.ToLower(m[1]+m[2])]
	})))
	inline := parser.NewParser(
		parser.WithBlockParsers(util.Prioritized(parser.NewParagraphParser(), 1)),
		parser.WithInlineParsers(util.Prioritized(parser.NewCodeSpanParser(), 1), util.Prioritized(parser.NewLinkParser(), 2), util.Prioritized(parser.NewEmphasisParser(), 3)))
	var words []byte
	_ = ast.Walk(inline.Parse(text.NewReader(source)), func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if t, ok := node.(*ast.Text); ok && entering {
			words = append(words, t.Value(source)...)
		} else if e, ok := node.(*ast.Emphasis); ok && e.Level == 2 {
			words = append(words, map[bool]string{true: startBold, false: endBold}[entering]...)
		}
		return ast.WalkContinue, nil
	})
	return strings.TrimSpace(string(util.ResolveEntityNames(util.ResolveNumericReferences(util.UnescapePunctuations(words)))))
}
