package odds

import (
	"math"
	"strconv"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// A Tally counts six-sided dice by face, from 1. Block dice are kept apart,
// since they have no high or low.
type Tally struct {
	D6, Block [6]int
	Passes    Passes
}

// Add counts the steps' six-sided dice, except those that shuffled a roster, or that
// an earlier event drew.
func (t *Tally) Add(steps []event.Step) {
	for _, step := range steps {
		t.Passes.add(step)
		counts := &t.D6
		if step.Kind == event.BlockDice {
			counts = &t.Block
		}
		for _, die := range step.Drawn() {
			if step.Kind != event.Shuffle && die.Sides == 6 && 1 <= die.Face && die.Face <= 6 {
				counts[die.Face-1]++
			}
		}
	}
}

// A FaceCount sets how often a face fell beside what fair dice would do.
type FaceCount struct {
	Name      string
	Count     int
	Expected  float64
	Low, High int // at least 95% of fair runs fall within these
}

// D6Faces has a count for each face from 1 to 6.
func (t Tally) D6Faces() []FaceCount {
	faces := make([]FaceCount, len(t.D6))
	for i, count := range t.D6 {
		faces[i] = faceCount(strconv.Itoa(i+1), count, sum(t.D6), 1.0/6)
	}
	return faces
}

// BlockFaces has a count for each of the five results, from Player Down to POW.
func (t Tally) BlockFaces() []FaceCount {
	n := sum(t.Block)
	single := func(face dice.BlockFace) FaceCount { return faceCount(face.String(), t.Block[face-1], n, 1.0/6) }
	push := faceCount(dice.BlockFace(3).String(), t.Block[2]+t.Block[3], n, 2.0/6)
	return []FaceCount{single(1), single(2), push, single(5), single(6)}
}

func sum(counts [6]int) (n int) {
	for _, count := range counts {
		n += count
	}
	return n
}

func faceCount(name string, count, n int, p float64) FaceCount {
	fair := binomial(n, p)
	return FaceCount{name, count, float64(n) * p, fair.quantile(0.025), fair.quantile(0.975)}
}

// Evenness is Pearson's chi-square test of whether six faces fell equally often.
type Evenness struct {
	ChiSquare float64 // on five degrees of freedom
	P         float64 // the chance of fair dice falling at least so unevenly
	Unusual   bool
}

// LeagueEvenness tests a whole league's faces. One coach's dice are too few for
// it to detect much, and it cannot tell good luck from bad. It reports false
// under [MinDice].
func LeagueEvenness(counts [6]int) (Evenness, bool) {
	if sum(counts) < MinDice {
		return Evenness{}, false
	}
	expected, x := float64(sum(counts))/6, 0.0
	for _, count := range counts {
		gap := float64(count) - expected
		x += gap * gap / expected
	}
	p := math.Erfc(math.Sqrt(x/2)) + math.Sqrt(2*x/math.Pi)*math.Exp(-x/2)*(1+x/3)
	return Evenness{x, p, p < unusualBelow}, true
}
