package audit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// checkStep checks what [event.Step] promises, short of its table.
func checkStep(s event.Step) error {
	return cmp.Or(checkKind(s), checkTotal(s), checkNeed(s), checkHeadline(s))
}

func checkKind(s event.Step) error {
	summed := s.Kind == event.Sum || s.Kind == event.Notation
	switch {
	case summed && s.Roll == "" && len(s.Dice) > 0:
		return errors.New("it has dice, but does not say what was rolled")
	case summed:
		return nil
	case s.Roll != "" || s.Total != 0:
		return fmt.Errorf("a %s step has no roll or total", quote(s.Kind))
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
	case event.Each, event.Shuffle:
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

// checkBlock also refuses a headline that just lists faces, if they are the wrong ones.
func checkBlock(s event.Step) error {
	if slices.ContainsFunc(s.Dice, func(d dice.Die) bool { return d.Sides != 6 }) {
		return errors.New("a block die is a d6")
	}
	named := strings.Split(string(s.Result), ", ")
	listsFaces := len(named) == len(s.Dice) && !slices.ContainsFunc(named, isNotBlockFace)
	if fell := blockFaces(s.Dice); listsFaces && s.Result != fell {
		return fmt.Errorf("the block dice show %s, not %s", quote(fell), quote(s.Result))
	}
	return nil
}

func isNotBlockFace(name string) bool {
	for f := dice.BlockFace(1); f <= 6; f++ {
		if f.String() == name {
			return false
		}
	}
	return true
}

func blockFaces(fallen []dice.Die) event.Phrase {
	names := make([]string, len(fallen))
	for i, d := range fallen {
		names[i] = dice.BlockFace(d.Face).String()
	}
	return event.Phrase(strings.Join(names, ", "))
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

func checkNeed(s event.Step) error {
	passed := s.Outcome == event.Success || s.Outcome == event.Plays
	if s.Need != 0 && s.Table == "" && passed != s.Passed() {
		return fmt.Errorf("a total of %d, needing %d, cannot be %s", s.Total, s.Need, quote(s.Outcome))
	}
	return nil
}

// checkHeadline refuses a headline that is just the opposite of the step's verdict.
func checkHeadline(s event.Step) error {
	headline := event.Outcome(strings.ToLower(string(s.Result)))
	for _, pair := range [][2]event.Outcome{{event.Success, event.Failure}, {event.Heads, event.Tails}, {event.Plays, event.Misses}} {
		if s.Table == "" && headline != s.Outcome && slices.Contains(pair[:], headline) && slices.Contains(pair[:], s.Outcome) {
			return fmt.Errorf("its outcome is %s, but it reads %s", s.Outcome, quote(s.Result))
		}
	}
	return nil
}

// checkChanges checks the changes that only repeat what a step rolled.
func checkChanges(e *event.Event) error {
	hit, rolledOn := map[event.Outcome]bool{}, map[string]bool{}
	for _, s := range e.Steps {
		hit[s.Outcome], rolledOn[s.Table] = true, true
	}
	for _, change := range e.Changes {
		switch c := change.(type) {
		case event.Weather:
			if c.Table != "" && rolledOn[c.Table] && !hit[c.Row] {
				return fmt.Errorf("it sets the weather to %s, which it did not roll", quote(c.Row))
			}
		case event.CoinFell:
			if hit[face(!c.Heads)] && !hit[face(c.Heads)] {
				return fmt.Errorf("it records %s, which the coin did not show", face(c.Heads))
			}
		}
	}
	return nil
}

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
