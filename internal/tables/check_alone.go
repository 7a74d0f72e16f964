package tables

import "cmp"

// Check finds everything wrong with a table by itself, which leaves out only
// where its rows lead. lines holds the line that each row was read from, and is
// nil for a stored table.
func (t *Table) Check(lines []int) Problems {
	const name = "alone"
	var c checker
	if c.table(name, t); lines != nil {
		c.namedIDs(name, t)
	}
	var problems Problems
	for _, f := range c.faults {
		p := Problem{Message: cmp.Or(f.bare, f.Message)}
		if row := f.row(name); row > 0 && row <= len(lines) {
			p.Line = lines[row-1]
		}
		problems = append(problems, p)
	}
	return problems
}
