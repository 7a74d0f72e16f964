package rolltable

import (
	"math"
	"slices"
	"strconv"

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

func throwsOf(notations ...string) (all []throw) {
	for _, notation := range notations {
		if th, err := newThrow(notation); err == nil {
			all = append(all, th)
		}
	}
	return all
}

func oneDie(sides int) throw {
	th := throw{notation: "d" + strconv.Itoa(sides)}
	if sides == 66 || sides == 68 { // which would be read as two dice
		th.notation = "d" + strconv.Itoa(2*sides) + "/2"
	}
	for face := range sides {
		th.totals = append(th.totals, face+1)
	}
	return th
}

func (th throw) least() int { return th.totals[0] }
func (th throw) most() int  { return th.totals[len(th.totals)-1] }

// An extent is the lowest and highest number written, and whether each end is open.
type extent struct {
	low, high         int
	openLow, openHigh bool
}

func extentOf(rolls []tables.Ranges) extent {
	e := extent{low: math.MaxInt, high: math.MinInt}
	for _, r := range slices.Concat(rolls...) {
		e.openLow, e.openHigh = e.openLow || r.Min == math.MinInt, e.openHigh || r.Max == math.MaxInt
		for _, n := range []int{r.Min, r.Max} {
			if n != math.MinInt && n != math.MaxInt {
				e.low, e.high = min(e.low, n), max(e.high, n)
			}
		}
	}
	return e
}

// likelyThrows are the dice that tables are usually written for, and others
// only if both ends are stated. Rare pools are left out, since a 2D6 table that
// had lost its first row would be a perfect 3D4.
func likelyThrows(rolls []tables.Ranges) []throw {
	likely, e := throwsOf("2d6", "d6", "d8", "d16", "d20", "d100", "3d6", "d66", "d68"), extentOf(rolls)
	if e.openLow || e.openHigh {
		return likely
	}
	likely = append(likely, throwsOf("2d4", "2d8", "2d10", "4d6")...)
	if e.low == 1 && e.high > 1 && e.high <= dice.MaxSides {
		likely = append(likely, oneDie(e.high))
	}
	return likely
}

// fitting lists the likely dice that the rolls cover exactly. An open end fits
// many, so those that end just where the rolls do are preferred.
func fitting(rolls []tables.Ranges) []throw {
	all, e := slices.DeleteFunc(likelyThrows(rolls), func(th throw) bool { return th.misfit(rolls) > 0 }), extentOf(rolls)
	if i := slices.IndexFunc(all, func(th throw) bool { return th.least() == e.low && th.most() == e.high }); i >= 0 {
		return all[i : i+1]
	}
	return all
}

// misfit counts the totals that are not covered exactly once, and the numbers
// written that cannot be rolled.
func (th throw) misfit(rolls []tables.Ranges) (faults int) {
	impossible := func(n int) bool { return n != math.MinInt && n != math.MaxInt && !slices.Contains(th.totals, n) }
	parts := slices.Concat(rolls...)
	return count(parts, func(r tables.Range) bool { return impossible(r.Min) || impossible(r.Max) }) + count(th.totals, func(total int) bool {
		return count(parts, func(r tables.Range) bool { return r.Min <= total && total <= r.Max }) != 1
	})
}

// trim cuts back a first or last range that runs past what the dice can roll, as 1-7 does on 2D6.
func (th throw) trim(written []tables.Ranges) []tables.Ranges {
	e, rolls := extentOf(written), make([]tables.Ranges, len(written))
	for i, roll := range written {
		for _, part := range roll {
			if !e.openLow && part.Min == e.low && part.Max >= th.least() {
				part.Min = max(part.Min, th.least())
			}
			if !e.openHigh && part.Max == e.high && part.Min <= th.most() {
				part.Max = min(part.Max, th.most())
			}
			rolls[i] = append(rolls[i], part)
		}
	}
	return rolls
}
