package odds

import (
	"fmt"
	"math/big"

	"dugout/internal/dice"
)

// weights counts the ways to make each total. Only their ratios matter.
type weights map[int]*big.Int

func only(total int) weights { return weights{total: big.NewInt(1)} }

func (w weights) add(total int, ways *big.Int) {
	if w[total] == nil {
		w[total] = new(big.Int)
	}
	w[total].Add(w[total], ways)
}

func (w weights) all() *big.Int {
	all := new(big.Int)
	for _, ways := range w {
		all.Add(all, ways)
	}
	return all
}

// words is how many 64-bit words the largest count fills.
func (w weights) words() int {
	longest := 0
	for _, ways := range w {
		longest = max(longest, ways.BitLen())
	}
	return longest/64 + 1
}

// The bounds on one expression, set so that BenchmarkDistribute stays well
// under 50 ms. Work is counted in products of small numbers.
const (
	maxWork   = 250_000
	maxTotals = 20_000
	newTotal  = 5 // the work of making room for a total
)

// A calculator finds weights within a budget.
type calculator struct {
	work    int
	scratch big.Int
	tail    *big.Rat
}

// spend charges for n operations on numbers so many words long.
func (c *calculator) spend(n, words int) error {
	if c.work += min(n, maxWork+1) * (1 + words/8); c.work > maxWork {
		return tooCostly()
	}
	return nil
}

func tooCostly() error {
	return &dice.Error{Problem: "Those dice can fall in too many ways to count exactly: use fewer dice or fewer sides", Example: "50d6>=180"}
}

// addProduct adds a times b to the ways of making a total.
func (c *calculator) addProduct(w weights, total int, a, b *big.Int) {
	w.add(total, c.scratch.Mul(a, b))
}

func (c *calculator) node(n dice.Node) (weights, error) {
	switch n := n.(type) {
	case dice.Number:
		return only(int(n)), nil
	case dice.Group:
		return c.node(n.Inner)
	case dice.Negation:
		return c.binary(dice.Number(0), dice.Minus, n.Operand)
	case dice.Binary:
		return c.binary(n.Left, n.Operator, n.Right)
	case dice.Digits:
		tens := dice.Binary{Left: dice.Pool{Count: 1, Sides: 6}, Operator: dice.Times, Right: dice.Number(10)}
		return c.binary(tens, dice.Plus, dice.Pool{Count: 1, Sides: n.Units})
	case dice.Pool:
		return c.pool(n)
	}
	return nil, fmt.Errorf("no distribution for a %T", n)
}

func (c *calculator) binary(left dice.Node, o dice.Operator, right dice.Node) (weights, error) {
	a, err := c.node(left)
	if err != nil {
		return nil, err
	}
	b, err := c.node(right)
	if err != nil {
		return nil, err
	}
	return c.combine(a, o, b)
}

func (c *calculator) combine(left weights, o dice.Operator, right weights) (weights, error) {
	if err := c.spend(len(left)*len(right), left.words()*right.words()); err != nil {
		return nil, err
	}
	w := make(weights, max(len(left), len(right)))
	for x, a := range left {
		for y, b := range right {
			total, ok := o.Apply(x, y)
			if !ok {
				return nil, &dice.Error{Problem: "Those dice might divide by zero", Example: "2d6/d3"}
			}
			c.addProduct(w, total, a, b)
		}
		if len(w) > maxTotals {
			return nil, tooCostly()
		}
	}
	return w, c.spend(newTotal*len(w), 0)
}
