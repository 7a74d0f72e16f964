package odds

import (
	"math"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// A Streak is rolls in a row that all went well, or all badly, for one team.
type Streak struct {
	From, To int // its steps are steps[From:To]
	Side     event.Side
	Good     bool
	Chance   float64 // of fair dice going at least so far that way on each
}

// Rarest returns the least likely streak among some steps of one roller's. Its Chance is 1 if there is none.
func Rarest(steps []event.Step, roller event.Side) Streak {
	rarest, now := Streak{Chance: 1}, Streak{Chance: 1}
	for i, step := range steps {
		chance, good := rate(step)
		if chance == 1 {
			continue
		}
		side, _ := step.Favours()
		if side == "" {
			side = roller
		}
		if now.Chance == 1 || now.Side != side || now.Good != good {
			now = Streak{From: i, Side: side, Good: good, Chance: 1}
		}
		if now.To, now.Chance = i+1, now.Chance*chance; now.Chance < rarest.Chance {
			rarest = now
		}
	}
	return rarest
}

// rate gives the chance of a step going as it did. It is 1 for a step that could not pass or fail.
func rate(step event.Step) (chance float64, good bool) {
	if step.Kind == event.BlockDice && len(step.Dice) > 0 {
		return rateBlock(step.Dice)
	}
	if step.Need == 0 || step.Roll != "d6" && step.Roll != "2d6" || len(step.Dice) == 0 {
		return 1, false
	}
	modifiers, alike := step.Total, 0
	for _, die := range step.Dice {
		modifiers -= die.Face
	}
	for i := range 36 {
		other := step
		other.Dice = []dice.Die{{Sides: 6, Face: 1 + i%6}, {Sides: 6, Face: 1 + i/6}}[:min(len(step.Dice), 2)]
		other.Total = modifiers
		for _, die := range other.Dice {
			other.Total += die.Face
		}
		if other.Passed() == step.Passed() {
			alike++
		}
	}
	return float64(alike) / 36, step.Passed()
}

// rateBlock rates dice that all put the attacker down, or all the defender. Whose choice they
// are then makes no difference.
func rateBlock(thrown []dice.Die) (chance float64, good bool) {
	byFace := func(a, b dice.Die) int { return a.Face - b.Face }
	faces := slices.MaxFunc(thrown, byFace).Face
	if good = faces > 2; good {
		faces = 7 - slices.MinFunc(thrown, byFace).Face
	}
	if faces > 2 {
		return 1, false
	}
	return math.Pow(float64(faces)/6, float64(len(thrown))), good
}
