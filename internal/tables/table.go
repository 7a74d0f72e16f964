package tables

import "dugout/internal/event"

// A Table turns a total into a row. Its rows cover every total exactly once.
type Table struct {
	Use     string `toml:"use,omitempty" json:"-"` // borrows another ruleset's table, as in "wh40kfc/kickoff"
	Title   string `toml:"title,omitempty" json:"title"`
	Dice    string `toml:"dice,omitempty" json:"dice,omitempty"`       // in dice notation; empty if it is looked up
	By      string `toml:"by,omitempty" json:"by,omitempty"`           // what it is looked up by
	Columns []int  `toml:"columns,omitempty" json:"columns,omitempty"` // the least second number of each column
	Across  string `toml:"across,omitempty" json:"across,omitempty"`   // what that second number is
	Ruling  string `toml:"ruling,omitempty" json:"ruling,omitempty"`
	Doubt   string `toml:"doubt,omitempty" json:"doubt,omitempty"`
	Rows    []Row  `toml:"rows,omitempty" json:"rows"`
}

// A Row is one result of a table.
type Row struct {
	Roll   Ranges        `toml:"roll" json:"roll"`
	ID     event.Outcome `toml:"id,omitempty" json:"id"` // by default the name, in lower case with hyphens
	Name   string        `toml:"name" json:"name"`
	Text   string        `toml:"text,omitempty" json:"text,omitempty"` // dice in braces, as in {d3+3}, are rolled
	Then   string        `toml:"then,omitempty" json:"then,omitempty"` // a table to roll on next
	Effect Effect        `toml:"effect,omitempty" json:"effect,omitzero"`
	Values []int         `toml:"values,omitempty" json:"values,omitempty"` // one for each of the table's Columns
	Ruling string        `toml:"ruling,omitempty" json:"ruling,omitempty"`
	Doubt  string        `toml:"doubt,omitempty" json:"doubt,omitempty"`
}
