package odds_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/odds"
)

func testStep(face, modifier, need int) event.Step {
	return event.Step{Dice: []dice.Die{{Sides: 6, Face: face}}, Total: face + modifier, Need: need}
}

func TestPassesLeaveOutWhatWasCertain(t *testing.T) {
	var got odds.Tally
	got.Add([]event.Step{testStep(3, 0, 3), testStep(3, 1, 5), testStep(1, 2, 3), testStep(6, -1, 6), testStep(4, 0, 0)})
	if want := (odds.Passes{Taken: [6]int{3: 1, 4: 1}, Passed: 1}); got.Passes != want {
		t.Errorf("got %+v, want %+v", got.Passes, want)
	}
}

func TestFiftyTestsAreRatedByTheirPasses(t *testing.T) {
	// The chance of each number of passes, worked out one test at a time.
	taken, chances := [6]int{1: 5, 2: 5, 3: 10, 4: 20, 5: 10}, []float64{1}
	for faces, tests := range taken {
		for range tests {
			p, next := float64(faces)/6, make([]float64, len(chances)+1)
			for passed, chance := range chances {
				next[passed] += chance * (1 - p)
				next[passed+1] += chance * p
			}
			chances = next
		}
	}
	below := 0.0
	for passed, tie := range chances {
		got := odds.Tally{D6: [6]int{50}, Passes: odds.Passes{Taken: taken, Passed: passed}}.Luck()
		if want := 100 * (below + tie/2); math.Abs(got.Percentile-want) > 1e-9 {
			t.Errorf("%d passed: percentile %g, want %g", passed, got.Percentile, want)
		}
		below += tie
	}

	even := odds.Tally{D6: [6]int{50}, Passes: odds.Passes{Taken: [6]int{3: 50}, Passed: 25}}
	if got := even.Luck(); !got.ByTests() || math.Abs(got.Percentile-50) > 1e-9 {
		t.Errorf("half of 50 even tests are rated %+v", got)
	}
	if even.Passes.Taken[3]--; even.Luck().ByTests() {
		t.Error("49 tests were rated")
	}
}

func TestFairTestsAreSeldomFlaggedAndLoadedOnesCaught(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	flagged := func(runs, tests int, extraOnes float64) (n int) {
		for range runs {
			var tally odds.Tally
			for range tests {
				face := 1 + r.IntN(6)
				if r.Float64() < extraOnes {
					face = 1
				}
				tally.Add([]event.Step{testStep(face, 0, 2+r.IntN(5))})
			}
			n += count(tally.Luck().Unusual)
		}
		return n
	}
	fair, loaded := flagged(10000, 80, 0), flagged(100, 500, 0.2)
	t.Logf("flagged: %d of 10,000 fair runs, and %d of 100 with a third of the dice showing 1", fair, loaded)
	if fair > 18 || loaded < 90 { // one in a thousand would be 10
		t.Error("too many false alarms, or too few true ones")
	}
}
