package odds_test

import (
	"math"
	"math/big"
	"os"
	"strconv"
	"strings"
	"testing"

	"dugout/internal/odds"
)

func TestPublishedOdds(t *testing.T) {
	data, err := os.ReadFile("testdata/published.txt")
	if err != nil {
		t.Fatal(err)
	}
	under := situations(t)
	for line := range strings.Lines(string(data)) {
		f := strings.Split(strings.TrimSpace(line), " | ")
		if line == "\n" || line[0] == '#' {
			continue
		}
		rerolls, _ := strconv.Atoi(f[2])
		got := measure(t, under(f[0]), f[1], rerolls, f[3])
		if got.RatString() != f[5] || !agrees(got, f[4]) {
			t.Errorf("got %s for %s", got.RatString(), line)
		}
	}
}

func measure(t *testing.T, s odds.Situation, text string, rerolls int, what string) *big.Rat {
	t.Helper()
	chance := func(more string) *big.Rat { return calculate(t, text+more, s, rerolls).Chances[rerolls] }
	switch what {
	case "success":
		return chance("")
	case "failure":
		return new(big.Rat).Sub(big.NewRat(1, 1), chance(""))
	case "stunned":
		return new(big.Rat).Sub(chance(""), chance(" ko"))
	case "knocked-out":
		return new(big.Rat).Sub(chance(" ko"), chance(" cas"))
	}
	foul := calculate(t, text, s, rerolls).Steps[0].Foul
	return map[string]*big.Rat{"sent-off": foul.SentOff, "broken": foul.Broken, "removed": foul.Removed, "casualty": foul.Casualty}[what]
}

// agrees allows for the source's rounding.
func agrees(chance *big.Rat, published string) bool {
	got, _ := chance.Float64()
	figure, percent := strings.CutSuffix(published, "%")
	want, _ := strconv.ParseFloat(figure, 64)
	switch {
	case published == "-":
		return true
	case figure == "<1":
		return got < 0.01
	case percent:
		return math.Abs(100*got-want) <= 0.5
	}
	return math.Abs(got-want) <= 0.00001
}

// bloodsbowl.blogspot.com/2012/11/ gives 4.69% for three scatters ending where
// they began. A step to (x, y) is written x+10y, so that steps add up.
func TestThreeScattersReturn(t *testing.T) {
	var steps []string
	for _, step := range []int{-11, -10, -9, -1, 1, 9, 10, 11} {
		steps = append(steps, strconv.Itoa(step))
	}
	home := new(big.Rat)
	for _, first := range steps {
		// A d3 for each axis may also stand still, so take those throws out.
		const either = "d3-2+10*(d3-2)"
		pairs := distribute(t, first+"+"+either+"+"+either+"=0").Pass
		pairs.Sub(pairs, big.NewRat(2, 81))
		home.Add(home, pairs.Mul(pairs, big.NewRat(81, 8*8*8)))
	}
	if home.RatString() != "3/64" {
		t.Errorf("got %s, want 3/64", home.RatString())
	}
}
