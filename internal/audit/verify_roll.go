package audit

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// checkRoll checks that a /roll did what was asked and no more, and that no
// other event claims a total. Its steps have already been checked one by one.
func checkRoll(e *event.Event) error {
	if e.Command != "roll" || e.Shows != 0 && len(e.Dice) == 0 {
		if e.Total != nil {
			return phrase.New("it has a total, but is not a /roll")
		}
		return nil
	}
	asked := e.Option("dice")
	notation, err := dice.Parse(asked)
	if err != nil {
		return phrase.New("it asks for %s, which is not dice: %v", quote(asked), err)
	}
	steps := slices.DeleteFunc(slices.Clone(e.Steps), func(s event.Step) bool { return s.Kind == event.Hint })
	if !answers(steps, notation) {
		return phrase.New("its steps are not a roll of %s, which is what was asked", quote(asked))
	}
	return checkRollTotal(e.Total, steps)
}

func answers(steps []event.Step, notation dice.Notation) bool {
	if slices.ContainsFunc(steps, func(s event.Step) bool { return len(s.Modifiers) > 0 || s.Table != "" }) {
		return false
	}
	for _, part := range notation.Parts {
		n := stepsFor(part, steps)
		if n == 0 {
			return false
		}
		steps = steps[n:]
	}
	return len(steps) == 0
}

// stepsFor counts the leading steps that are a roll of part: 0 if they are not.
func stepsFor(part dice.Part, steps []event.Step) int {
	switch {
	case len(steps) == 0:
		return 0
	case part.Tests != nil:
		return stepsForTests(part.Tests, steps)
	case part.Expr != nil && isRollOf(part.Expr, steps[0]), part.Block != 0 && isBlockOf(part.Block, steps[0]):
		return 1
	}
	return 0
}

func isRollOf(expr *dice.Expr, s event.Step) bool {
	return s.Kind == event.Notation && s.Roll == expr.String() && s.Need == 0 && (expr.Test != nil || s.Outcome == "")
}

func isBlockOf(count int, s event.Step) bool {
	return s.Kind == event.BlockDice && len(s.Dice) == max(count, -count) && s.Outcome == ""
}

func stepsForTests(targets []int, steps []event.Step) int {
	for i, target := range targets {
		if i == len(steps) || !isTestOf(target, steps[i]) {
			return 0
		}
		if !steps[i].Passed() {
			return i + 1
		}
	}
	return len(targets)
}

func isTestOf(target int, s event.Step) bool {
	return s.Kind == event.Sum && s.Roll == "d6" && s.Need == target &&
		s.Outcome == verdict(s.Passed())
}

func checkRollTotal(total *int, steps []event.Step) error {
	steps = slices.DeleteFunc(steps, func(s event.Step) bool { return s.Roll == "" })
	switch {
	case total == nil:
		return nil
	case len(steps) != 1:
		return phrase.New("it has a total, but not one roll for that to be the total of")
	case *total != steps[0].Total:
		return phrase.New("its total is %d, but its dice make %d", *total, steps[0].Total)
	}
	return nil
}
