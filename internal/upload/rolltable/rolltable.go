// Package rolltable turns a grid of cells into a table to roll on, and writes
// a table as CSV. Whatever it guesses, repairs or leaves out is noted; whatever
// could be read two ways is refused.
//
// Plain lines, and tables of every shape, are first brought to one layout: rows
// beneath one another, with any roll in one column. One pass then reads the
// rows. A roll has one reading, and the table's check proves it: a wrong one
// leaves a gap or an overlap.
//
// The dice are those asked for; else those in the header or title; else those of
// the replaced table, if the rolls fit; else the only common dice that fit. Then:
//
//   - 1-7 on 2D6 is 2-7. Rolls beyond an open end, as 6-8 and 9+ on a D6, are for a modifier.
//   - A date such as 4-Oct is 4-10, if only that fills the table.
//   - Two columns of rolls are two dice in turn if each is headed by its die, and a range
//     if headed from and to.
//   - Columns with other headings are the name, and then text under its heading. They are
//     left out beside a text column, and alternatives are all shown.
//   - A row too long for a name is text, under a name such as Result 1-3.
//   - A wrapped line that starts with a number is more of the row above only if it clearly
//     finishes that sentence.
//   - Merged cells, or in CSV a roll with nothing beside it, are the row above again.
//   - In a list with no numbers, only what is clearly a title, a header or a footer is
//     left out. Last lines that stand apart, and could be either, are refused.
package rolltable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/phrase"
	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// Untitled is the title of a table that its file gives none.
const Untitled = "Table"

// Options are what is known of a table besides its cells. Any may be left out.
type Options struct {
	Asked string // what the table will be called, which picks a workbook's sheet
	Dice  string // overrides whatever the file says or implies

	// Replaced returns the table that one of this name would replace, or nil.
	Replaced func(name string) *tables.Table
}

// A Reading is a table as it was read from a file.
type Reading struct {
	Name   string           // a slug to suggest, from the file's name or its title
	Table  *tables.Table    // sound in itself, though the tables that it leads to may not exist
	Titled bool             // its title is from inside the file
	Notes  []tables.Problem // from the top down
	Lines  []int            // where each row was in the file
}

// A reader gathers what there is to say about one file.
type reader struct {
	Options
	stem     string   // what the file's name says of the table
	names    []string // that the worksheet and the file give the table
	notes    tables.Problems
	doubts   tables.Problems // the notes that could explain a refusal
	problems tables.Problems
}

// Read reads the one table of a file. The error is always [tables.Problems].
func Read(file grid.File, o Options) (Reading, error) {
	grids, err := file.Grids()
	if err != nil {
		return Reading{}, Problems(err)
	}
	r := &reader{Options: o, stem: fileStem(file.Name)}
	reading := r.read(r.choose(grids))
	byLine := func(a, b tables.Problem) int { return a.Line - b.Line }
	if r.problems != nil {
		return Reading{}, tables.Problems(slices.SortedStableFunc(slices.Values(slices.Concat(r.doubts[:min(len(r.doubts), 10)], r.problems)), byLine))
	}
	reading.Notes = slices.SortedStableFunc(slices.Values(r.notes), byLine)
	return reading, nil
}

// Problems restates an error of package grid.
func Problems(err error) tables.Problems {
	p, _ := errors.AsType[grid.Problem](err)
	return tables.Problems{{Line: p.Line, Message: phrase.New("%v", err)}}
}

func (r *reader) read(g grid.Grid) Reading {
	for _, hidden := range g.Hidden {
		r.doubtf(hidden.Line, "%s", hidden.Message)
	}
	tab, stem := meaningful(g.Name), r.stem
	r.names = []string{tables.Slug(tab), tables.Slug(stem)}
	var l *layout
	switch {
	case g.Err != nil:
		r.problems = Problems(g.Err)
	case count(g.Rows, grid.Row.Wide) > 2*tables.MaxRows:
		r.failf(0, "the table has more than %d rows", tables.MaxRows)
	case isProse(g):
		l = r.layOutLines(g.Rows)
	default:
		l = r.layOutCells(g.Rows)
	}
	if r.problems != nil {
		return Reading{}
	}
	t, entries := r.heading(l), r.entries(l)
	switch {
	case len(entries) == 0:
		r.failf(0, `the file has no rows: give each result a line, such as "4-10, Nice, Perfect weather"`)
	case len(entries) > tables.MaxRows:
		r.failf(0, "the table has more than %d rows", tables.MaxRows)
	}
	if r.problems != nil {
		return Reading{}
	}
	reading := Reading{Table: t, Titled: t.Title != "" || tab != ""}
	t.Title = cmp.Or(t.Title, tab, stem, Untitled)
	reading.Name = cmp.Or(tables.Slug(stem), tables.Slug(t.Title), tables.Slug(Untitled))
	for _, e := range entries {
		t.Rows, reading.Lines = append(t.Rows, r.row(l, e)), append(reading.Lines, e.Line)
	}
	if !r.setRolls(t, reading.Name, l, entries) {
		return Reading{}
	}
	for i := range t.Rows {
		row := &t.Rows[i]
		if row.Name == "" && row.Text != "" {
			row.Name = "Result " + row.Roll[0].String()
		}
	}
	tables.GiveIDs(t.Rows)
	r.problems = append(r.problems, t.Check(reading.Lines)...)
	return reading
}

// choose prefers the sheet that is named as the table will be, then one with rolls.
func (r *reader) choose(grids []grid.Grid) grid.Grid {
	grids = slices.DeleteFunc(grids, func(g grid.Grid) bool { return len(g.Rows) == 0 && g.Err == nil })
	asked, stem := likeness(r.Asked[strings.LastIndexByte(r.Asked, '/')+1:]), likeness(r.stem)
	hasRolls := func(g grid.Grid) bool { return count(g.Rows, isRow) > 1 }
	for _, fits := range []func(grid.Grid) bool{
		func(g grid.Grid) bool { return asked != "" && likeness(g.Name) == asked },
		func(g grid.Grid) bool { return asked != "" && strings.Contains(likeness(g.Name), asked) && hasRolls(g) },
		func(g grid.Grid) bool { return stem != "" && likeness(g.Name) == stem && hasRolls(g) },
		hasRolls,
		func(grid.Grid) bool { return true },
	} {
		if i := slices.IndexFunc(grids, fits); i >= 0 {
			if len(grids) > 1 {
				r.doubtf(0, "only the sheet %s was read: for another, give its name as the table option, or save the workbook with it showing", quote(grids[i].Name))
			}
			return grids[i]
		}
	}
	return grid.Grid{}
}

// likeness is what "Kick-off table" and "kickoff" share.
func likeness(name string) string {
	return strings.ReplaceAll(strings.TrimSuffix(strings.TrimSuffix(tables.Slug(name), "-table"), "-chart"), "-", "")
}

// fileStem is what a file's name says of its table, less the marks of a copy.
func fileStem(filename string) string {
	stem, _, _ := strings.Cut(filename[strings.LastIndexAny(filename, `/\`)+1:], ".")
	stem = strings.Join(strings.Fields(strings.ReplaceAll(stem, "_", " ")), " ")
	for _, mark := range []string{"(", " - Copy", " - Sheet"} {
		if name, rest, _ := strings.Cut(stem, mark); strings.Trim(rest, digits+")") == "" {
			stem = strings.TrimSpace(name)
		}
	}
	return meaningful(stem)
}

// meaningful drops a name that a program gave.
func meaningful(name string) string {
	bare := strings.TrimRight(tables.Slug(name), digits+"-")
	if bare == "" || strings.HasPrefix(bare, "untitled") || isOneOf(bare, "message paste table tabelle feuil hoja sheet book export data new-text-document") {
		return ""
	}
	return fmt.Sprintf("%.*s", longestTitle, name)
}

func remark(list *tables.Problems, line int, format phrase.Phrase, args []any) {
	const most = 100 // more than anybody would read
	if len(*list) < most {
		*list = append(*list, tables.Problem{Line: line, Message: phrase.New(format, args...)})
	} else if len(*list) == most {
		*list = append(*list, tables.Problem{Message: phrase.New("there was more to say than is listed here")})
	}
}

func (r *reader) notef(line int, format phrase.Phrase, args ...any) {
	remark(&r.notes, line, format, args)
}
func (r *reader) failf(line int, format phrase.Phrase, args ...any) {
	remark(&r.problems, line, format, args)
}

// doubtf notes a guess that, if the file is refused, may be the cause.
func (r *reader) doubtf(line int, format phrase.Phrase, args ...any) {
	r.notef(line, format, args...)
	remark(&r.doubts, line, format, args)
}

// quote shows some of the file in a message.
func quote(text string) string {
	if short := fmt.Sprintf("%.40s", text); short != text {
		text = short + "…"
	}
	return `"` + text + `"`
}

func isOneOf(word, words string) bool { return slices.Contains(strings.Fields(words), word) }

func count[T any](all []T, test func(T) bool) (n int) {
	for _, v := range all {
		if test(v) {
			n++
		}
	}
	return n
}
