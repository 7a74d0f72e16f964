package odds

import "math"

// A spread is the chance of each count, from the least that is worth keeping.
type spread struct {
	least   int
	chances []float64
}

// binomial is how many of n tries succeed, each with a chance p strictly between
// 0 and 1. It leaves out the far tails, which hold less than 1e-20.
func binomial(n int, p float64) spread {
	mean := float64(n) * p
	reach := 10*math.Sqrt(mean*(1-p)) + 20
	s := spread{least: max(0, int(mean-reach))}
	for k := s.least; k <= min(n, int(mean+reach)); k++ {
		ways := logFactorial(n) - logFactorial(k) - logFactorial(n-k)
		s.chances = append(s.chances, math.Exp(ways+float64(k)*math.Log(p)+float64(n-k)*math.Log1p(-p)))
	}
	return s
}

func logFactorial(n int) float64 {
	value, _ := math.Lgamma(float64(n + 1))
	return value
}

// plus is the spread of two independent counts added together.
func (s spread) plus(other spread) spread {
	both := spread{s.least + other.least, make([]float64, len(s.chances)+len(other.chances)-1)}
	for i, a := range s.chances {
		for j, b := range other.chances {
			both.chances[i+j] += a * b
		}
	}
	return both
}

// quantile is the least count whose cumulative chance reaches q.
func (s spread) quantile(q float64) int {
	for i, chance := range s.chances {
		if q -= chance; q <= 0 {
			return s.least + i
		}
	}
	return s.least + len(s.chances) - 1
}
