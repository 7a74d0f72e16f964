package odds_test

import (
	"math"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/odds"
)

func TestRarestStreak(t *testing.T) {
	rolled := func(step event.Step, faces ...int) event.Step {
		for _, face := range faces {
			step.Dice, step.Total = append(step.Dice, dice.Die{Sides: 6, Face: face}), step.Total+face
		}
		return step
	}
	test := func(need, face int) event.Step {
		return rolled(event.Step{Kind: event.Test, Roll: "d6", Need: need}, face)
	}
	block := func(faces ...int) event.Step { return rolled(event.Step{Kind: event.BlockDice}, faces...) }
	armour := rolled(event.Step{ID: "armour", Side: event.Away, Roll: "2d6", Need: 11}, 6, 5)
	for name, c := range map[string]struct {
		steps []event.Step
		want  odds.Streak
	}{
		"a rush fails twice": {[]event.Step{test(3, 4), test(2, 1), test(2, 1)}, odds.Streak{From: 1, To: 3, Side: event.Home, Chance: 1.0 / 36}},
		"a 6 always passes":  {[]event.Step{test(8, 6), test(5, 5)}, odds.Streak{To: 2, Side: event.Home, Good: true, Chance: 1.0 / 18}},
		"quad skulls":        {[]event.Step{block(1, 1), block(1, 1)}, odds.Streak{To: 2, Side: event.Home, Chance: 1.0 / 1296}},
		"a push, then 11+":   {[]event.Step{block(3, 6), armour}, odds.Streak{From: 1, To: 2, Side: event.Home, Good: true, Chance: 1.0 / 12}},
		"nothing at stake":   {[]event.Step{block(1, 6), rolled(event.Step{Roll: "2d6"}, 1, 1)}, odds.Streak{Chance: 1}},
	} {
		got := odds.Rarest(c.steps, event.Home)
		if math.Abs(got.Chance-c.want.Chance) < 1e-12 {
			got.Chance = c.want.Chance
		}
		if got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}
