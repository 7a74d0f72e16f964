package dice

import (
	"maps"
	"slices"
)

// maxPairs bounds the work of listing totals, in pairs of values combined.
const maxPairs = 1 << 20

// Totals lists every total that the expression can make, in ascending order.
// It returns an [*Error] if the expression is tested, explodes, might divide by
// zero, or has too many totals to list.
func (e *Expr) Totals() ([]int, error) {
	if e.Test != nil {
		return nil, &Error{Problem: "A test passes or fails, and has no list of totals", Example: e.Root.String()}
	}
	return e.Root.totals(&counter{})
}

// A counter combines sets of totals, within a budget.
type counter struct{ pairs int }

func (c *counter) combine(left []int, o Operator, right []int) ([]int, error) {
	if len(left) > (maxPairs-c.pairs)/len(right) {
		return nil, &Error{Problem: "Those dice have too many totals to list", Example: "2d6"}
	}
	c.pairs += len(left) * len(right)
	seen := map[int]bool{}
	for _, x := range left {
		for _, y := range right {
			value, ok := o.Apply(x, y)
			if !ok {
				return nil, &Error{Problem: "Those dice might divide by zero", Example: "2d6/d3"}
			}
			seen[value] = true
		}
	}
	return slices.Sorted(maps.Keys(seen)), nil
}

func (n Number) totals(*counter) ([]int, error)  { return []int{int(n)}, nil }
func (g Group) totals(c *counter) ([]int, error) { return g.Inner.totals(c) }

func (d Digits) totals(c *counter) ([]int, error) {
	return c.combine([]int{10, 20, 30, 40, 50, 60}, Plus, facesOf(d.Units))
}

func (n Negation) totals(c *counter) ([]int, error) {
	return Binary{Number(0), Minus, n.Operand}.totals(c)
}

func (b Binary) totals(c *counter) ([]int, error) {
	left, err := b.Left.totals(c)
	if err != nil {
		return nil, err
	}
	right, err := b.Right.totals(c)
	if err != nil {
		return nil, err
	}
	return c.combine(left, b.Operator, right)
}

// totals relies on this: the kept dice can show any faces that one die can,
// because the dropped dice can tie with them.
func (p Pool) totals(c *counter) (sums []int, err error) {
	if p.Explodes() {
		return nil, &Error{Problem: "Exploding dice have no highest total", Example: "2d6"}
	}
	scores := p.finalFaces()
	for i, face := range scores {
		scores[i] = p.Score(face)
	}
	sums = []int{0}
	for range p.kept() {
		if sums, err = c.combine(sums, Plus, scores); err != nil {
			return nil, err
		}
	}
	return sums, nil
}

// finalFaces lists what a die can show once its re-rolls are over.
func (p Pool) finalFaces() []int {
	faces := facesOf(p.Sides)
	for _, s := range p.Suffixes {
		rerolled := func(face int) bool { return slices.Contains(s.Faces, face) }
		if slices.ContainsFunc(faces, rerolled) {
			faces = facesOf(p.Sides)
		}
		if s.Kind == Reroll {
			faces = slices.DeleteFunc(faces, rerolled)
		}
	}
	return faces
}

func facesOf(sides int) []int {
	faces := make([]int, sides)
	for i := range faces {
		faces[i] = i + 1
	}
	return faces
}
