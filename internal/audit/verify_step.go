package audit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// checkStep checks what [event.Step] promises, short of its table.
func checkStep(s event.Step) error {
	return cmp.Or(checkKind(s), checkTotal(s), checkVerdict(s))
}

func checkKind(s event.Step) error {
	summed := s.Kind == event.Sum || s.Kind == event.Notation || s.Kind == event.Test
	switch {
	case s.Kind == event.Test && (s.Roll != "d6" || s.Need == 0):
		return errors.New("a test is one d6 against a target")
	case summed && s.Roll == "" && len(s.Dice) > 0:
		return errors.New("it has dice, but does not say what was rolled")
	case summed:
		return nil
	case s.Roll != "" || s.Total != 0 || s.Table != "":
		return fmt.Errorf("a %s step has no roll, total or table", quote(s.Kind))
	}
	switch s.Kind {
	case event.Coin:
		return checkCoin(s)
	case event.BlockDice:
		return checkBlock(s)
	case event.Hint:
		if len(s.Dice) > 0 {
			return errors.New("a hint has no dice")
		}
	case event.Each:
		return checkSlots(s)
	case event.Shuffle:
		return checkShuffle(s)
	default:
		return fmt.Errorf("its kind, %s, is unknown", quote(s.Kind))
	}
	return nil
}

func checkCoin(s event.Step) error {
	if len(s.Dice) != 1 || s.Dice[0].Sides != 2 {
		return errors.New("a coin is one d2")
	}
	if fell := face(s.Dice[0].Face == 1); s.Outcome != fell {
		return fmt.Errorf("the coin fell %s, not %s", fell, quote(s.Outcome))
	}
	return nil
}

func checkBlock(s event.Step) error {
	if slices.ContainsFunc(s.Dice, func(d dice.Die) bool { return d.Sides != 6 }) {
		return errors.New("a block die is a d6")
	}
	return nil
}

func checkTotal(s event.Step) error {
	total := 0
	for _, m := range s.Modifiers {
		total += m.Value
	}
	if s.Roll != "" {
		rolled, err := replay(s)
		if err != nil {
			return err
		}
		total += rolled
	} else if s.Table != "" || len(s.Modifiers) == 0 || len(s.Dice) > 0 {
		return nil
	}
	if total != s.Total {
		return fmt.Errorf("its dice and modifiers make %d, not %d", total, s.Total)
	}
	return nil
}

// replay returns what a step's roll makes of its dice, and checks the roll's own test.
func replay(s event.Step) (int, error) {
	expr, err := dice.ParseExpr(s.Roll)
	if err != nil {
		return 0, fmt.Errorf("%s is not dice: %w", quote(s.Roll), err)
	}
	result, err := expr.Replay(s.Dice)
	if err != nil {
		return 0, err
	}
	if want := verdict(result.Passed); result.Tested && s.Outcome != want {
		return 0, fmt.Errorf("%s on those dice is a %s, not %s", expr, want, quote(s.Outcome))
	}
	return result.Total, nil
}

func checkVerdict(s event.Step) error {
	verdicts := []event.Outcome{"", event.Success, event.Failure, event.Plays, event.Misses, event.Heads, event.Tails, event.SentOff}
	switch {
	case s.Table != "":
	case !slices.Contains(verdicts, s.Outcome):
		return fmt.Errorf("its outcome, %s, is a table's row, but it names no table", quote(s.Outcome))
	case s.Need != 0 && isPass(s.Outcome) != s.Passed():
		return fmt.Errorf("a total of %d, needing %d, cannot be %s", s.Total, s.Need, quote(s.Outcome))
	}
	return nil
}

func isPass(o event.Outcome) bool { return o == event.Success || o == event.Plays }

func face(heads bool) event.Outcome {
	if heads {
		return event.Heads
	}
	return event.Tails
}

func verdict(passed bool) event.Outcome {
	if passed {
		return event.Success
	}
	return event.Failure
}
