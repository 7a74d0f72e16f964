package tables

import (
	"fmt"

	"dugout/internal/dice"
)

// MaxRows is the most rows that a table may have.
const MaxRows = 1000

func (c *checker) ruleset(r, parent *Ruleset) {
	for name, t := range r.Tables {
		if t == nil || len(t.Rows) == 0 {
			c.failf(tablePlace(name), "table %s has no rows", quote(name))
		}
	}
}

func tablePlace(name string) place { return place("tables." + name) }

func (c *checker) failRow(table string, i int, row Row, key, message string) {
	c.failf(tablePlace(table).at("rows").at(i).at(key), "table %s, row %s: %s", quote(table), quote(row.Name), message)
}

// totalsOf lists every total of some dice, lowest first.
func totalsOf(notation string) ([]int, error) {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		return nil, fmt.Errorf("%s cannot be rolled: %w", quote(notation), err)
	}
	return expr.Totals()
}
