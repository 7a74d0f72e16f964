package render_test

import (
	"testing"

	"dugout/internal/odds"
	"dugout/internal/render"
)

func TestLuckInWords(t *testing.T) {
	const usual, unusual = " That is within what fair dice do.", " That is unusual: fair dice stray so far less than once in 1,000 runs."
	tested := odds.Tally{D6: [6]int{50}, Passes: odds.Passes{Taken: [6]int{3: 50}, Passed: 25}}
	for want, tally := range map[string]odds.Tally{
		"Too few D6s to rate: 0 rolled, and it takes 50.":                                            {Block: [6]int{100}},
		"Too few D6s to rate: 49 rolled, and it takes 50.":                                           {D6: [6]int{49}},
		"50 D6s averaged 3.50 against a fair 3.50, luckier than about 50% of fair runs." + usual:     {D6: [6]int{2: 25, 3: 25}},
		"50 D6s averaged 4.16 against a fair 3.50, among the luckiest 1% of fair runs." + usual:      {D6: [6]int{3: 42, 4: 8}},
		"50 D6s averaged 2.00 against a fair 3.50, among the unluckiest 1% of fair runs." + unusual:  {D6: [6]int{1: 50}},
		"25 of 50 D6 tests passed against a fair 25.0, luckier than about 50% of fair runs." + usual: tested,
	} {
		if got := (render.Words{}).Luck(tally.Luck(), false)[0].String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
