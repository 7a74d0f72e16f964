package sheet

import (
	"math"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/tables"
)

// A throw is some dice, and every total that they can make, lowest first.
type throw struct {
	notation string
	totals   []int
}

func newThrow(notation string) (throw, error) {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		return throw{}, err
	}
	totals, err := expr.Totals()
	return throw{expr.String(), totals}, err
}

func throwsOf(notations ...string) []throw {
	var all []throw
	for _, notation := range notations {
		if th, err := newThrow(notation); err == nil {
			all = append(all, th)
		}
	}
	return all
}

func isDice(cell string) bool {
	m := diceMention.FindStringSubmatch(cell)
	return m != nil && m[1] == cell
}

// commonThrows are the dice that tables are usually written for.
func commonThrows() []throw {
	return throwsOf("2d6", "d6", "d8", "d16", "d20", "d100", "3d6", "d66", "d68")
}

// likelyThrows adds the dice that these rolls could pass for only if both ends
// are stated. Rare pools are left out, since a 2D6 table that had lost its
// first row would be a perfect 3D4.
func likelyThrows(rolls []tables.Ranges) []throw {
	likely := commonThrows()
	low, high, open := extent(rolls)
	if open {
		return likely
	}
	likely = append(likely, throwsOf("2d4", "2d8", "2d10", "4d6")...)
	known := slices.ContainsFunc(likely, func(th throw) bool { return th.spans(1, high) })
	if low == 1 && high > 1 && high <= dice.MaxSides && !known {
		likely = append(likely, oneDie(high))
	}
	return likely
}

// inferThrows lists the dice that the rolls cover exactly. An open end fits
// many, so those that end just where the rolls do are preferred.
func inferThrows(rolls []tables.Ranges) []throw {
	fitting := slices.DeleteFunc(likelyThrows(rolls), func(th throw) bool { return th.misfit(rolls) > 0 })
	low, high, _ := extent(rolls)
	if i := slices.IndexFunc(fitting, func(th throw) bool { return th.spans(low, high) }); i >= 0 {
		return fitting[i : i+1]
	}
	return fitting
}

func (th throw) spans(low, high int) bool {
	return th.totals[0] == low && th.totals[len(th.totals)-1] == high
}

// extent is the lowest and highest number written, and whether an end is open.
func extent(rolls []tables.Ranges) (low, high int, open bool) {
	low, high = math.MaxInt, math.MinInt
	for _, r := range slices.Concat(rolls...) {
		for _, n := range []int{r.Min, r.Max} {
			if n == math.MinInt || n == math.MaxInt {
				open = true
			} else {
				low, high = min(low, n), max(high, n)
			}
		}
	}
	return low, high, open
}

// misfit counts the totals that are not covered exactly once, and the numbers
// written that cannot be rolled.
func (th throw) misfit(rolls []tables.Ranges) int {
	faults := 0
	change := make([]int, len(th.totals)+1) // in the number of rows, at each total
	for _, r := range slices.Concat(rolls...) {
		from, hitMin := slices.BinarySearch(th.totals, r.Min)
		to, hitMax := slices.BinarySearch(th.totals, r.Max)
		if hitMax {
			to++
		}
		if !hitMin && r.Min != math.MinInt || !hitMax && r.Max != math.MaxInt {
			faults++
		}
		change[from]++
		change[to]--
	}
	rows := 0
	for _, by := range change[:len(th.totals)] {
		if rows += by; rows != 1 {
			faults++
		}
	}
	return faults
}
