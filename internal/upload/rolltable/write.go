package rolltable

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Template is a small table as CSV, for an author whose file was refused.
const Template = "\ufeffD6,name,text\r\n1,Fog,No long passes.\r\n2 to 5,Nice,\r\n6,Hail,{d3} players fall over.\r\n"

// WriteCSV returns a table as a file to edit in any spreadsheet, which [Read]
// reads back to the same table. After roll, name, text and effect come only
// the columns that the table needs.
func WriteCSV(t *tables.Table) []byte {
	const always = 4
	lines := make([][]string, 1+len(t.Rows))
	for i, column := range columnsOf(t) {
		if i >= always && strings.Join(column[1:], "") == "" {
			continue
		}
		for line, cell := range column {
			lines[line] = append(lines[line], guard(cell))
		}
	}
	file := bytes.NewBufferString("\ufeff") // by which Excel knows UTF-8
	w := csv.NewWriter(file)
	w.UseCRLF = true
	_ = w.WriteAll(lines) // a buffer cannot fail
	return file.Bytes()
}

// columnsOf lists each column's heading, then its cell for each row.
func columnsOf(t *tables.Table) [][]string {
	var columns [][]string
	add := func(heading role, cell func(tables.Row) string) {
		column := []string{string(heading)}
		for _, row := range t.Rows {
			column = append(column, cell(row))
		}
		columns = append(columns, column)
	}
	once := func(heading role, fact string) {
		add(heading, func(tables.Row) (cell string) {
			cell, fact = fact, ""
			return cell
		})
	}
	add(rollColumn, func(r tables.Row) string { return spell(r.Roll) })
	add(nameColumn, func(r tables.Row) string { return r.Name })
	add(textColumn, func(r tables.Row) string { return r.Text })
	add(effectColumn, func(r tables.Row) string { return r.Effect.String() })
	add(thenColumn, func(r tables.Row) string { return r.Then })
	for i, least := range t.Columns {
		add(role(fmt.Sprint(valueColumn, " ", least)), func(r tables.Row) string { return strconv.Itoa(r.Values[i]) })
	}
	add(idColumn, ownID)
	add(rulingColumn, func(r tables.Row) string { return r.Ruling })
	add(doubtColumn, func(r tables.Row) string { return r.Doubt })
	once(titleColumn, t.Title)
	once(diceColumn, t.Dice)
	once(byColumn, t.By)
	once(acrossColumn, t.Across)
	once(tableRulingColumn, t.Ruling)
	once(tableDoubtColumn, t.Doubt)
	return columns
}

// ownID is empty where the name gives the id, so that renaming a row renames both.
func ownID(row tables.Row) string {
	if row.ID == event.Outcome(tables.Slug(row.Name)) {
		return ""
	}
	return string(row.ID)
}

// spell writes a roll in words, which no spreadsheet takes for a date.
func spell(roll tables.Ranges) string {
	parts := make([]string, len(roll))
	for i, r := range roll {
		switch {
		case r.Min == math.MinInt:
			parts[i] = fmt.Sprint(r.Max, " or less")
		case r.Max == math.MaxInt:
			parts[i] = fmt.Sprint(r.Min, " or more")
		case r.Min == r.Max:
			parts[i] = strconv.Itoa(r.Min)
		default:
			parts[i] = fmt.Sprint(r.Min, " to ", r.Max)
		}
	}
	return strings.Join(parts, " or ")
}

var formulaStart = regexp.MustCompile(`^'*(?:[\s=+@-]|\d+[-/]\d+$)`)

// guard puts an apostrophe before what a spreadsheet would work out or change.
func guard(cell string) string {
	if n, err := strconv.Atoi(cell); err == nil && strconv.Itoa(n) == cell || !formulaStart.MatchString(cell) {
		return cell
	}
	return "'" + cell
}

func unguard(cell string) string {
	if strings.HasPrefix(cell, "'") && formulaStart.MatchString(cell) {
		return cell[1:]
	}
	if text, ok := strings.CutPrefix(cell, `="`); ok && strings.HasSuffix(text, `"`) { // a common way to keep a range from becoming a date
		return strings.TrimSuffix(text, `"`)
	}
	return cell
}
