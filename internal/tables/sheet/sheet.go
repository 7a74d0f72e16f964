// Package sheet reads a league's own table from the file that it already has:
// a spreadsheet, or text pasted from a book, a forum or a chat.
//
// Every format is first cut into records of cells. A layout then says which
// record is the header and what each column holds, the records beneath become
// rows, and the rows' rolls decide the dice. Whatever is guessed, repaired or
// left out on the way is noted; whatever could be read two ways is refused.
package sheet

import (
	"bytes"
	"cmp"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"

	"dugout/internal/tables"
)

// A Sheet is a table as it was read from a file.
type Sheet struct {
	Name  string        // a slug to suggest, from the file's name or its title
	Table *tables.Table // sound in itself, though the tables that it leads to may not exist
	Notes []Note        // from the top down
	Lines []int         // where each row was in the file

	Titled bool // the table's title is from inside the file
}

// Untitled is the title of a table that its file gives none.
const Untitled = "Table"

// A Note tells the file's author of a guess, a repair or something left out.
type Note tables.Problem

func (n Note) String() string { return tables.Problem(n).String() }

// Read reads one table. The format is judged by the content, not the name.
// dice, if not empty, overrides whatever the file says or implies. The error
// is always [tables.Problems].
func Read(filename string, data []byte, dice string) (Sheet, error) {
	return ReadOver(filename, data, "", dice, func(string) *tables.Table { return nil })
}

// ReadOver is like [Read], for a table that may replace another. asked, if not
// empty, is what it will be called, and picks a workbook's sheet. Given the name
// that the file suggests, replaced returns that table, or nil. Where the file
// states no dice, the rolls are first tried as that table's are used.
func ReadOver(filename string, data []byte, asked, dice string, replaced func(name string) *tables.Table) (Sheet, error) {
	r := &reader{stem: fileStem(filename), asked: asked, replaced: replaced}
	table := r.table(r.records(filename, data), strings.TrimSpace(dice))
	if r.failed() {
		r.problems = slices.Concat(r.suspects, r.problems)
		slices.SortStableFunc(r.problems, func(a, b tables.Problem) int { return a.Line - b.Line })
		return Sheet{}, r.problems
	}
	slices.SortStableFunc(r.notes, func(a, b Note) int { return a.Line - b.Line })
	return Sheet{Name: r.name(table), Table: table, Notes: r.notes, Lines: r.lines, Titled: r.titled}, nil
}

// A reader gathers what there is to say about one file.
type reader struct {
	notes    []Note
	problems tables.Problems
	suspects tables.Problems // the notes that could explain a refusal
	lines    []int           // of the rows
	tab      string          // the name of the worksheet, if it says anything
	stem     string          // likewise of the file
	asked    string          // the name that the table was given
	titled   bool
	unmerged bool // the format cannot say which cells were merged
	replaced func(name string) *tables.Table
}

func (r *reader) name(t *tables.Table) string {
	return cmp.Or(tables.Slug(r.stem), tables.Slug(t.Title), tables.Slug(Untitled))
}

const (
	maxRemarks  = 100                 // notes, and problems: more than anybody would read
	maxLines    = 20 * tables.MaxRows // that are not blank, since a row may be wrapped
	maxColumns  = 64
	longestLine = 32 << 10 // bytes
)

func (r *reader) notef(line int, format string, args ...any) {
	switch {
	case len(r.notes) < maxRemarks:
		r.notes = append(r.notes, Note{Line: line, Message: fmt.Sprintf(format, args...)})
	case len(r.notes) == maxRemarks:
		r.notes = append(r.notes, Note{Message: "there was more to note than is listed here"})
	}
}

// suspectf notes a guess that, if the file is refused, may be the cause.
func (r *reader) suspectf(line int, format string, args ...any) {
	const most = 10
	r.notef(line, format, args...)
	if len(r.suspects) < most {
		r.suspects = append(r.suspects, tables.Problem{Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

func (r *reader) failf(line int, format string, args ...any) {
	if len(r.problems) < maxRemarks {
		r.problems = append(r.problems, tables.Problem{Line: line, Message: fmt.Sprintf(format, args...)})
	}
}

func (r *reader) failed() bool { return len(r.problems) > 0 }

func (r *reader) records(filename string, data []byte) []record {
	if len(data) <= tables.MaxSource && bytes.HasPrefix(data, []byte(zipMagic)) {
		return r.workbook(data)
	}
	return r.textRecords(r.decode(data), strings.EqualFold(path.Ext(filename), ".csv"))
}

func (r *reader) table(records []record, dice string) *tables.Table {
	if r.failed() {
		return nil
	}
	l := r.layout(records)
	if r.failed() {
		return nil
	}
	drafts := r.drafts(l)
	switch {
	case r.failed():
		return nil
	case len(drafts) == 0:
		r.failf(0, `the file has no rows: give each result a line, such as "4-10, Nice, Perfect weather"`)
		return nil
	case len(drafts) > tables.MaxRows:
		r.failf(0, "the table has more than %d rows", tables.MaxRows)
		return nil
	}
	t := r.heading(l)
	r.titled = t.Title != "" || r.tab != ""
	t.Title = cmp.Or(t.Title, r.tab, r.stem, Untitled)
	r.lines = make([]int, len(drafts))
	for i, d := range drafts {
		t.Rows, r.lines[i] = append(t.Rows, r.row(l, d)), d.line
	}
	if r.settleRolls(t, l, drafts, dice) {
		for _, p := range t.Check(r.lines) {
			r.failf(p.Line, "%s", p.Message)
		}
	}
	return t
}

var (
	copyNumber  = regexp.MustCompile(`(?i)\s*(\(\d+\)|- copy|- sheet\d*)$`)
	defaultName = regexp.MustCompile(`(?i)^(message|paste|table|tabelle|feuil|hoja|sheet|book|export|data|untitled.*|new text document)?[ _-]?\d*$`)
)

// fileStem is what a file's name says of its table, if anything.
func fileStem(filename string) string {
	base := filename[strings.LastIndexAny(filename, `/\`)+1:]
	stem, _, _ := strings.Cut(base, ".")
	return meaningful(copyNumber.ReplaceAllString(strings.ReplaceAll(stem, "_", " "), ""))
}

// meaningful drops a name that a program gave.
func meaningful(name string) string {
	if name = clean(name); defaultName.MatchString(name) {
		return ""
	}
	return shorten(name, longestName)
}
