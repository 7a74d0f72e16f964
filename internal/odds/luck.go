package odds

import (
	"cmp"
	"math"
	"slices"
)

// MinDice is the fewest dice whose luck is worth a figure.
const MinDice = 50

// unusualBelow is strict because leagues look often, and at many coaches.
const unusualBelow = 0.001

// Luck places some D6s among fair dice: by the tests that they passed, if they
// took at least [MinDice], and otherwise by their total. That choice never
// depends on which looks worse. It describes luck, and says nothing of cheating.
type Luck struct {
	Dice   int
	Mean   float64 // 0 with no dice
	Passes Passes

	Rated      bool    // there are at least MinDice, so the rest is filled in
	Percentile float64 // of fair runs, the percentage that did worse; ties count half
	P          float64 // two-sided: twice the chance of a run at least this far out
	Unusual    bool
}

// Luck rates the tally's D6s. Block dice play no part.
func (t Tally) Luck() Luck {
	luck, total := Luck{Dice: sum(t.D6), Passes: t.Passes}, 0
	for i, count := range t.D6 {
		total += (i + 1) * count
	}
	luck.Mean = float64(total) / float64(max(luck.Dice, 1))
	if luck.Rated = luck.Dice >= MinDice; luck.Rated {
		rank, tie := rankTotal(luck.Dice, total)
		if luck.ByTests() {
			rank, tie = t.Passes.rank()
		}
		luck.Percentile = 100 * rank
		luck.P = min(1, 2*min(rank, 1-rank)+tie)
		luck.Unusual = luck.P < unusualBelow
	}
	return luck
}

// ByTests reports whether it is the tests passed that are rated.
func (l Luck) ByTests() bool { return l.Passes.Tests() >= MinDice }

// rankTotal gives the chance that n fair D6s total less than this, with ties
// counting half, and the chance of a tie.
//
// It inverts the total's characteristic function. The integrands are
// trigonometric polynomials of degree at most 5n, so the midpoint rule on 3n
// points is exact but for rounding. Only the first 5√n or so terms are large
// enough for a float64 to notice, which keeps a million dice cheap.
func rankTotal(n, total int) (rank, tie float64) {
	points, offset := 3*float64(n), float64(total)-3.5*float64(n)
	for j := 0.5; j < points; j++ {
		t := j * math.Pi / points
		weight := math.Pow(math.Sin(3*t)/(6*math.Sin(t/2)), float64(n)) / points
		if math.Abs(weight) < 1e-24 {
			break
		}
		sin, cos := math.Sincos(offset * t)
		rank += weight * sin / math.Tan(t/2) / 2
		tie += weight * cos
	}
	return min(max(0.5+rank, 0), 1), max(tie, 0)
}

// Lucks rates several tallies that are looked at together, as on a leaderboard.
// Holm's correction keeps the chance of calling any fair one unusual as low as
// it is for one alone.
func Lucks(tallies []Tally) []Luck {
	lucks := make([]Luck, len(tallies))
	var rated []*Luck
	for i, t := range tallies {
		if lucks[i] = t.Luck(); lucks[i].Rated {
			rated = append(rated, &lucks[i])
		}
	}
	slices.SortFunc(rated, func(a, b *Luck) int { return cmp.Compare(a.P, b.P) })
	unusual := true
	for i, luck := range rated {
		unusual = unusual && luck.P*float64(len(rated)-i) < unusualBelow
		luck.Unusual = unusual
	}
	return lucks
}
