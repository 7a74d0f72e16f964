package odds_test

import (
	"math"
	"math/rand/v2"
	"strconv"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/odds"
)

func TestTallyKeepsUnlikeDiceApart(t *testing.T) {
	d := func(sides, face int) dice.Die { return dice.Die{Sides: sides, Face: face} }
	var got odds.Tally
	got.Add([]event.Step{
		{Dice: []dice.Die{d(6, 1), d(8, 1), d(6, 6), d(6, 7), d(6, 0)}},
		{Kind: event.Each, Dice: []dice.Die{d(6, 1)}},
		{Kind: event.BlockDice, Dice: []dice.Die{d(6, 3), d(6, 4), d(6, 6)}},
		{Kind: event.Shuffle, Dice: []dice.Die{d(6, 2)}},
	})
	if want := (odds.Tally{D6: [6]int{2, 0, 0, 0, 0, 1}, Block: [6]int{0, 0, 1, 1, 0, 1}}); got != want {
		t.Errorf("got %v, want %v", got, want)
	}
	if push, want := got.BlockFaces()[2], (odds.FaceCount{Name: "Push Back", Count: 2, Expected: 1, High: 3}); push != want {
		t.Errorf("got %v, want %v", push, want)
	}
}

func TestFaceRanges(t *testing.T) {
	for n, want := range map[int][2]int{0: {0, 0}, 50: {4, 14}, 100: {10, 24}, 200: {23, 44}, 500: {67, 100}} {
		ones := odds.Tally{D6: [6]int{n}}.D6Faces()[0]
		if got := [2]int{ones.Low, ones.High}; got != want {
			t.Errorf("%d dice: ones range over %v, want %v", n, got, want)
		}
	}
	// So many dice are as good as normal: 1.96 deviations of 372.7 either side.
	if ones := (odds.Tally{D6: [6]int{1e6}}).D6Faces()[0]; math.Abs(float64(ones.High-ones.Low)-1461) > 1 {
		t.Errorf("a million dice: %v", ones)
	}
}

// totalling is a tally of n dice with that total.
func totalling(n, total int) (t odds.Tally) {
	t.D6[total/n-1] = n - total%n
	if total%n > 0 {
		t.D6[total/n] = total % n
	}
	return t
}

func TestPercentileMatchesExactCounting(t *testing.T) {
	for _, n := range []int{50, 51} {
		for _, total := range []int{n, 130, 150, 175, 178, 200, 225, 6 * n} {
			chance := func(relation string) float64 {
				p, _ := distribute(t, strconv.Itoa(n)+"d6"+relation+strconv.Itoa(total)).Pass.Float64()
				return p
			}
			below, tie := chance("<"), chance("=")
			rank, p := below+tie/2, min(1, 2*min(below+tie, 1-below))
			if got := totalling(n, total).Luck(); math.Abs(got.Percentile/100-rank) > 1e-12 || math.Abs(got.P-p) > 1e-12 {
				t.Errorf("%d on %d dice: got %+v, want rank %g and p %g", total, n, got, rank, p)
			}
		}
	}
	// One deviation above the mean of a million dice.
	if got := totalling(1e6, 3_501_708).Luck(); math.Abs(got.Percentile-84.137) > 0.001 {
		t.Errorf("a million dice: got %+v", got)
	}
}

func TestHolmsCorrection(t *testing.T) {
	// Two-sided, these totals of 50 dice have p of about 0.0007 and 0.
	marginal, extreme, fair := totalling(50, 216), totalling(50, 300), totalling(50, 175)
	if got := odds.Lucks([]odds.Tally{marginal, {}, extreme}); !got[0].Unusual || got[1].Unusual || !got[2].Unusual {
		t.Errorf("once the extreme is set aside, the marginal stands alone: %+v", got)
	}
	if got := odds.Lucks([]odds.Tally{marginal, fair, extreme}); got[0].Unusual || got[1].Unusual || !got[2].Unusual {
		t.Errorf("beside a fair coach, the marginal is not unusual: %+v", got)
	}
}

// thrown tallies n dice that show a six so often, and are otherwise even.
func thrown(r *rand.Rand, n int, sixes float64) (t odds.Tally) {
	for range n {
		if r.Float64() < sixes {
			t.D6[5]++
		} else {
			t.D6[r.IntN(5)]++
		}
	}
	return t
}

func TestFairDiceAreSeldomFlagged(t *testing.T) {
	const leagues, coaches = 2000, 16
	r := rand.New(rand.NewPCG(1, 1))
	var alone, together, uneven int
	for range leagues {
		var tallies []odds.Tally
		var league [6]int
		for range coaches {
			tally := thrown(r, 50+r.IntN(100), 1.0/6)
			tallies = append(tallies, tally)
			for face, count := range tally.D6 {
				league[face] += count
			}
		}
		for _, luck := range odds.Lucks(tallies) {
			alone += count(luck.P < 0.001)
			together += count(luck.Unusual)
		}
		evenness, _ := odds.LeagueEvenness(league)
		uneven += count(evenness.Unusual)
	}
	t.Logf("flagged: %d of %d coaches; in %d leagues, %d on a leaderboard and %d by chi-square", alone, leagues*coaches, leagues, together, uneven)
	// One in a thousand would be 32, 2 and 2; these bounds allow for sampling.
	if alone > 46 || alone < 15 || together > 6 || uneven > 6 {
		t.Error("that is not one in a thousand")
	}
}

func TestLoadedDiceAreCaught(t *testing.T) {
	const runs = 100
	r := rand.New(rand.NewPCG(2, 2))
	var coaches, leagues int
	for range runs {
		coaches += count(thrown(r, 500, 0.3).Luck().Unusual)
		evenness, _ := odds.LeagueEvenness(thrown(r, 10000, 0.2).D6)
		leagues += count(evenness.Unusual)
	}
	t.Logf("caught in %d runs: %d with 30%% sixes in 500 dice, %d with 20%% in 10,000", runs, coaches, leagues)
	if coaches < 90 || leagues < 95 {
		t.Error("too many were missed")
	}
}

func count(happened bool) int {
	if happened {
		return 1
	}
	return 0
}

func TestLeagueEvenness(t *testing.T) {
	// Published tables give 0.0752 beyond 10 on five degrees of freedom.
	if got, ok := odds.LeagueEvenness([6]int{120, 80, 110, 90, 100, 100}); !ok || got.ChiSquare != 10 || math.Abs(got.P-0.0752) > 0.0001 {
		t.Errorf("got %+v", got)
	}
	if _, ok := odds.LeagueEvenness([6]int{49}); ok {
		t.Error("49 dice were tested")
	}
}

func BenchmarkLuckOfAMillionDice(b *testing.B) {
	tally := totalling(1e6, 3_501_708)
	for b.Loop() {
		tally.Luck()
		tally.D6Faces()
	}
}
