package tables

import (
	"fmt"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/phrase"
)

// The limits on a ruleset's dice. They keep the longest chain of tables within
// one command's dice, and a hostile file quick to check.
const (
	maxDice       = 20 // in one piece of notation
	maxInlineDice = 40 // in one row's text
	tableWork     = 50_000
	rowWork       = 2000
)

// A roll is notation that is sure to give a total.
type roll struct {
	totals []int // lowest first
	dice   int   // the most that it draws
}

// parseRoll refuses notation whose totals would take more than about work steps
// to list. Its error is worded to follow the name of a key.
func parseRoll(notation string, work int) (roll, error) {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		return roll{}, phrase.New("%s cannot be rolled: %v", quote(notation), err)
	}
	var c cost
	if c.outcomes(expr.Root, work); c.endless {
		return roll{}, phrase.New("%s might never stop rolling", quote(notation))
	}
	if c.dice > maxDice || c.work > work {
		return roll{}, phrase.New("%s has too many dice or too many totals", quote(notation))
	}
	totals, err := expr.Totals()
	if err != nil {
		return roll{}, phrase.New("%s cannot be used: %v", quote(notation), err)
	}
	return roll{totals, c.dice}, nil
}

func (r roll) span() Range { return Range{r.totals[0], r.totals[len(r.totals)-1]} }

// sidesOf is 0 unless the notation is one plain die, which d66 is not.
func sidesOf(notation string) int {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		return 0
	}
	if pool, ok := expr.Root.(dice.Pool); ok && expr.String() == fmt.Sprint("d", pool.Sides) {
		return pool.Sides
	}
	return 0
}

// A cost is what it takes to roll an expression, and to list its totals.
type cost struct {
	dice, work int
	endless    bool
}

// outcomes adds a node's cost, and returns a bound on how many totals it has.
// The bound stops just past limit, so that it cannot overflow.
func (c *cost) outcomes(node dice.Node, limit int) int {
	count := 1
	switch n := node.(type) {
	case dice.Group:
		count = c.outcomes(n.Inner, limit)
	case dice.Negation:
		count = c.outcomes(n.Operand, limit)
	case dice.Binary:
		count = c.outcomes(n.Left, limit) * c.outcomes(n.Right, limit)
	case dice.Digits:
		count = 6 * n.Units
		c.dice += 2
	case dice.Pool:
		count = n.Count * n.Sides
		c.pool(n)
	}
	c.work += count
	return min(count, limit+1)
}

func (c *cost) pool(p dice.Pool) {
	c.dice += p.Count * (1 + len(p.Suffixes)) // a suffix may roll each once more
	c.work += p.Count * (p.Count - 1) / 2 * p.Sides * p.Sides
	c.endless = c.endless || p.Explodes() ||
		slices.ContainsFunc(p.Suffixes, func(s dice.Suffix) bool { return s.Kind == dice.Reroll })
}
