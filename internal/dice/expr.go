package dice

import (
	"fmt"
	"strconv"
)

// An Expr is dice and arithmetic that make one total, and perhaps a test of it.
// Only the parser makes one, and nothing changes it afterwards.
type Expr struct {
	Root Node
	Test *Test // nil if the total is not tested
}

// String is the canonical notation, such as 2d6+1>=9.
func (e *Expr) String() string {
	if e.Test == nil {
		return e.Root.String()
	}
	return e.Root.String() + e.Test.String()
}

// A Test compares a total with a target.
type Test struct {
	Relation Relation
	Target   int
}

// A Relation is how a total must stand to its target.
type Relation string

// The relations.
const (
	atLeast Relation = ">="
	atMost  Relation = "<="
	above   Relation = ">"
	below   Relation = "<"
	exactly Relation = "="
)

// String is the test's notation, such as >=9.
func (t Test) String() string { return string(t.Relation) + strconv.Itoa(t.Target) }

// Passes reports whether the total meets the test.
func (t Test) Passes(total int) bool {
	switch t.Relation {
	case atLeast:
		return total >= t.Target
	case atMost:
		return total <= t.Target
	case above:
		return total > t.Target
	case below:
		return total < t.Target
	default:
		return total == t.Target
	}
}

// A Node is a piece of an expression: a [Number], [Pool], [Digits], [Group],
// [Negation] or [Binary].
type Node interface {
	fmt.Stringer
	span() span
	roll(r *roller) (int, error)
	totals(c *counter) ([]int, error)
}

// A Number is a constant.
type Number int

// String implements [Node].
func (n Number) String() string { return strconv.Itoa(int(n)) }

// Digits is a d66 or d68: a D6 for the tens, then a die for the units.
type Digits struct {
	Units int // that die's sides
}

// String implements [Node].
func (d Digits) String() string { return "d6" + strconv.Itoa(d.Units) }

// A Group is an expression in brackets.
type Group struct {
	Inner Node
}

// String implements [Node].
func (g Group) String() string { return "(" + g.Inner.String() + ")" }

// A Negation is an operand with a minus sign before it.
type Negation struct {
	Operand Node
}

// String implements [Node].
func (n Negation) String() string { return "-" + n.Operand.String() }

// A Binary is one step of arithmetic.
type Binary struct {
	Left     Node
	Operator Operator
	Right    Node
}

// String implements [Node].
func (b Binary) String() string { return b.Left.String() + string(b.Operator) + b.Right.String() }

// An Operator is one of + - * and /.
type Operator string

// The operators.
const (
	Plus   Operator = "+"
	Minus  Operator = "-"
	Times  Operator = "*"
	Divide Operator = "/"
)

// Apply does the arithmetic, rounding a quotient down. It reports false for a
// division by zero.
func (o Operator) Apply(a, b int) (int, bool) {
	switch {
	case o == Plus:
		return a + b, true
	case o == Minus:
		return a - b, true
	case o == Times:
		return a * b, true
	case b == 0:
		return 0, false
	case a%b != 0 && (a < 0) != (b < 0):
		return a/b - 1, true
	}
	return a / b, true
}
