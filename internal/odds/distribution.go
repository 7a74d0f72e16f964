package odds

import (
	"maps"
	"math/big"
	"slices"
	"sort"

	"dugout/internal/dice"
	"dugout/internal/tables"
)

// A Distribution is the chance of each total of some dice.
//
// Exploding dice have no last total, so each is followed until going further is
// a one-in-a-million chance, and is taken to stop there. The figures are exact
// for dice that stop so, and no chance is further than Tail from the true one.
type Distribution struct {
	Low, High int // with a Tail, only of the totals that were followed
	Mean      *big.Rat
	Pass      *big.Rat // of its test; nil if it has none
	Tail      *big.Rat // at least the chance of an explosion not followed; nil if nothing explodes

	totals []int      // ascending
	below  []*big.Int // the ways to make less than each total, and lastly all the ways
}

// Distribute works out an expression's distribution. It refuses one that might
// divide by zero, or that would take more than a moment.
func Distribute(e *dice.Expr) (Distribution, error) {
	var c calculator
	w, err := c.node(e.Root)
	if err != nil {
		return Distribution{}, err
	}
	d := Distribution{Tail: c.tail, totals: slices.Sorted(maps.Keys(w)), below: []*big.Int{new(big.Int)}}
	var moment, passes, term big.Int
	for i, total := range d.totals {
		d.below = append(d.below, new(big.Int).Add(d.below[i], w[total]))
		moment.Add(&moment, term.Mul(term.SetInt64(int64(total)), w[total]))
		if e.Test != nil && e.Test.Passes(total) {
			passes.Add(&passes, w[total])
		}
	}
	d.Low, d.High, d.Mean = d.totals[0], d.totals[len(d.totals)-1], d.over(&moment)
	if e.Test != nil {
		d.Pass = d.over(&passes)
	}
	return d, nil
}

func (d Distribution) over(ways *big.Int) *big.Rat {
	return new(big.Rat).SetFrac(ways, d.below[len(d.totals)])
}

// between is the chance of a total from low to high, inclusive.
func (d Distribution) between(low, high int) *big.Rat {
	from := sort.SearchInts(d.totals, low)
	to := sort.Search(len(d.totals), func(i int) bool { return d.totals[i] > high })
	return d.over(new(big.Int).Sub(d.below[to], d.below[from]))
}

// A Bucket is one bar of a histogram: the totals from Low to High, inclusive.
type Bucket struct {
	Low, High int
	Chance    *big.Rat
}

// Buckets divides the totals into at most n bars, leaving out empty ones. They
// are equally wide, except that where totals have to share bars, the end ones
// also take in the thousandth that lies furthest out.
func (d Distribution) Buckets(n int) (buckets []Bucket) {
	low, high := d.Low, d.High
	if high-low >= n {
		low, high = d.quantile(1), d.quantile(999)
	}
	width := (high-low)/max(n, 1) + 1
	for from := low; from <= high; from += width {
		b := Bucket{Low: from, High: from + width - 1}
		if from == low {
			b.Low = d.Low
		}
		if b.High >= high {
			b.High = d.High
		}
		if b.Chance = d.between(b.Low, b.High); b.Chance.Sign() > 0 {
			buckets = append(buckets, b)
		}
	}
	return buckets
}

// quantile is the least total that so many thousandths of rolls do not exceed.
func (d Distribution) quantile(thousandths int64) int {
	i := sort.Search(len(d.totals), func(i int) bool {
		return d.over(d.below[i+1]).Cmp(big.NewRat(thousandths, 1000)) >= 0
	})
	return d.totals[i]
}

// Rows gives the chance of each of a table's rows, in order, on its unmodified
// dice. A row that only a modifier can reach has none.
func Rows(table *tables.Table) ([]*big.Rat, error) {
	if table.Dice == "" {
		return nil, &dice.Error{Problem: "That table is looked up rather than rolled, so its rows have no chances"}
	}
	e, err := dice.ParseExpr(table.Dice)
	if err != nil {
		return nil, err
	}
	d, err := Distribute(e)
	if err != nil {
		return nil, err
	}
	chances := make([]*big.Rat, len(table.Rows))
	for i, row := range table.Rows {
		chances[i] = new(big.Rat)
		for _, r := range row.Roll {
			chances[i].Add(chances[i], d.between(r.Min, r.Max))
		}
	}
	return chances, nil
}
