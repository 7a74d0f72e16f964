package dice

import "math"

// maxTotal is the largest total, and the largest step on the way to one.
// Exports are also read by JavaScript, whose integers are exact up to here.
const maxTotal = min(1<<53-1, math.MaxInt)

// A span holds every value that a node can take, and perhaps more. The parser
// checks spans so that no roll can overflow, however its dice fall.
type span struct{ low, high int }

func (n Number) span() span { return span{int(n), int(n)} }
func (d Digits) span() span { return span{11, 60 + d.Units} }
func (g Group) span() span  { return g.Inner.span() }

func (n Negation) span() span {
	s := n.Operand.span()
	return span{-s.high, -s.low}
}

func (p Pool) span() span {
	most := p.kept()
	if p.Explodes() {
		most = MaxDice
	}
	return span{p.kept() * p.Score(1), most * p.Score(p.Sides)}
}

// span tries the operands' ends, and the divisors nearest to zero.
func (b Binary) span() span {
	left, right := b.Left.span(), b.Right.span()
	s := span{math.MaxInt, math.MinInt}
	for _, x := range []int{left.low, left.high} {
		for _, y := range []int{right.low, right.high, right.nearest(-1), right.nearest(1)} {
			if value, ok := b.Operator.Apply(x, y); ok {
				s = span{min(s.low, value), max(s.high, value)}
			}
		}
	}
	return s
}

func (s span) nearest(n int) int { return min(max(n, s.low), s.high) }

func (s span) magnitude() float64 { return float64(max(-s.low, s.high)) }

// overflows reports whether sound operands might still make too large a value.
func (b Binary) overflows() bool {
	left, right := b.Left.span().magnitude(), b.Right.span().magnitude()
	switch b.Operator {
	case Times:
		return left*right > maxTotal
	case Divide:
		return false
	default:
		return left+right > maxTotal
	}
}
