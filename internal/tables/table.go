package tables

import (
	"math"
	"regexp"

	"dugout/internal/event"
)

// A Table turns a total into a row. Its rows cover every total exactly once.
type Table struct {
	Use     string `toml:"use,omitempty" json:"-"`                     // a table to start from: "weather", or "abba/weather-winter" in other rules
	Title   string `toml:"title,omitempty" json:"title"`               // by default its name
	Dice    string `toml:"dice,omitempty" json:"dice,omitempty"`       // in dice notation; empty if it is looked up
	By      string `toml:"by,omitempty" json:"by,omitempty"`           // what it is looked up by
	Columns []int  `toml:"columns,omitempty" json:"columns,omitempty"` // the least second number of each column
	Across  string `toml:"across,omitempty" json:"across,omitempty"`   // what that second number is
	Ruling  string `toml:"ruling,omitempty" json:"ruling,omitempty"`   // what Dugout does where the rules are silent or at odds
	Doubt   string `toml:"doubt,omitempty" json:"doubt,omitempty"`     // what could not be confirmed
	Rows    []Row  `toml:"rows,omitempty" json:"rows"`                 // they cover every total once; with use, each replaces those that share its roll or id, and takes what it leaves unsaid from the row with its id
}

// A Row is one result of a table.
type Row struct {
	Roll   Ranges        `toml:"roll" json:"roll"`                         // 2, "4-10", "2, 12", "12+" or "<=7"; beyond the dice only at an end that the table leaves open
	ID     event.Outcome `toml:"id,omitempty" json:"id"`                   // what the log calls it: by default the name, in lower case with hyphens; rows with different names may not share one
	Name   string        `toml:"name" json:"name"`                         // what coaches are shown
	Text   string        `toml:"text,omitempty" json:"text,omitempty"`     // dice in braces, as in {d3+3}, are rolled
	Then   string        `toml:"then,omitempty" json:"then,omitempty"`     // a table to roll on next
	Effect Effect        `toml:"effect,omitempty" json:"effect,omitzero"`  // what Dugout does about it
	Values []int         `toml:"values,omitempty" json:"values,omitempty"` // a number for each of the table's columns
	Ruling string        `toml:"ruling,omitempty" json:"ruling,omitempty"` // as for a table
	Doubt  string        `toml:"doubt,omitempty" json:"doubt,omitempty"`   // as for a table
}

// Row returns the row that a total hits. A total beyond either end takes the
// end row, and one in a gap, as a modified D66 can be, takes the row below.
func (t *Table) Row(total int) Row {
	var below, first Row
	belowMax, firstMin := math.MinInt, math.MaxInt
	for _, row := range t.Rows {
		for _, r := range row.Roll {
			switch {
			case r.Min <= total && total <= r.Max:
				return row
			case r.Max < total && r.Max > belowMax:
				below, belowMax = row, r.Max
			case r.Min > total && r.Min < firstMin:
				first, firstMin = row, r.Min
			}
		}
	}
	if below.Roll == nil {
		return first
	}
	return below
}

// RowByID returns the first row with the id.
func (t *Table) RowByID(id event.Outcome) (Row, bool) {
	for _, row := range t.Rows {
		if row.ID == id {
			return row, true
		}
	}
	return Row{}, false
}

// Value returns a row's figure in the column that across falls in. A number
// before the first column takes that column. A table without Columns gives 0.
func (t *Table) Value(row Row, across int) int {
	value := 0
	for i := range min(len(t.Columns), len(row.Values)) {
		if i == 0 || t.Columns[i] <= across {
			value = row.Values[i]
		}
	}
	return value
}

// Braces are ordinary text unless what is in them starts as dice do. Doubling
// them, as in {{d6}}, makes text of those too.
var (
	openDice   = regexp.MustCompile(`\{[\s\d(+*/-]*[dDwW][\d%]`)
	inlineDice = regexp.MustCompile(`\{` + openDice.String() + `[^{}]*\}\}|` + openDice.String() + `[^{}]*\}`)
)

// Expand returns the row's text with the dice in each pair of braces replaced,
// from left to right, by what roll makes of them.
func (r Row) Expand(roll func(notation string) string) string {
	return inlineDice.ReplaceAllStringFunc(r.Text, func(braced string) string {
		inner := braced[1 : len(braced)-1]
		if inner[0] == '{' {
			return inner
		}
		return roll(inner)
	})
}
