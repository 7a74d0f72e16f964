package audit

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// rosterSlots is how many players a shuffle orders, or a roll for each covers.
const rosterSlots = 16

var (
	anyNumber  = regexp.MustCompile(`\d+`)
	anyArrow   = regexp.MustCompile(`[↖↑↗←→↙↓↘]`)
	numberList = regexp.MustCompile(`^\d+(, \d+)*$`)
	totalNamed = regexp.MustCompile(`^(\d+ squares?|Nominee \d+)$`)
)

// checkResult checks what a step with no table says came of its dice. Releases
// word things differently, so it accepts any wording that it does not know.
func checkResult(s event.Step) error {
	if s.Table != "" || s.ID != "" {
		return nil
	}
	switch s.Outcome {
	case "", event.Success, event.Failure, event.Plays, event.Misses, event.Heads, event.Tails, event.SentOff:
	default:
		return fmt.Errorf("its outcome, %s, is a table's row, but it names no table", quote(s.Outcome))
	}
	switch s.Kind {
	case event.BlockDice:
		return checkReads(s, s.Result == "" || s.Result == blockFaces(s.Dice), "the block dice show", blockFaces(s.Dice))
	case event.Coin:
		return checkReads(s, !strings.EqualFold(string(s.Result), string(face(s.Outcome != event.Heads))), "the coin fell", s.Outcome)
	case event.Shuffle:
		return checkShuffle(s)
	case event.Each:
		return cmp.Or(checkArrows(s), checkSlots(s))
	default:
		return cmp.Or(checkHeadline(s), checkTotalNamed(s))
	}
}

func checkReads[S ~string](s event.Step, agrees bool, what string, due S) error {
	if agrees {
		return nil
	}
	return fmt.Errorf("%s %s, but it reads %s", what, quote(due), quote(s.Result))
}

// checkHeadline refuses a test whose headline is known to mean the opposite.
func checkHeadline(s event.Step) error {
	headline, negated := strings.CutPrefix(strings.ToLower(string(s.Result)), "not ")
	passed, known := meaning(headline)
	judged := s.Outcome != "" && len(s.Dice)+len(s.Modifiers) > 0
	return checkReads(s, !judged || !known || (passed != negated) == isPass(s.Outcome), "its outcome is", s.Outcome)
}

// meaning says whether a headline is that of a test passed or failed. Logs keep
// their wording for ever, so no headline here may ever be given the other sense.
func meaning(headline string) (passed, known bool) {
	switch headline {
	case "success", "plays", "broken", "stays on", "the player stays on", "the player goes to reserves", "back in reserves",
		"no injury, and back in reserves", "the injury is cancelled", "stunned instead", "the call is heard", "the weapon is taken", "an egg!":
		return true, true
	case "failure", "fails", "misses", "misses this match", "holds", "sent off", "still sent off", "still out",
		"still knocked out", "no help", "the re-roll is lost", "the weapon is kept", "no egg":
		return false, true
	}
	return false, false
}

func checkTotalNamed(s event.Step) error {
	total := strconv.Itoa(s.Total)
	named := s.Roll != "" && totalNamed.MatchString(string(s.Result))
	return checkReads(s, !named || anyNumber.FindString(string(s.Result)) == total, "its total is", total)
}

func checkShuffle(s event.Step) error {
	var left, order []string
	for slot := 1; slot <= rosterSlots; slot++ {
		left = append(left, strconv.Itoa(slot))
	}
	for _, d := range s.Dice {
		if d.Sides != len(left) || d.Face < 1 || d.Face > d.Sides {
			break
		}
		order = append(order, left[d.Face-1])
		left = slices.Delete(left, d.Face-1, d.Face)
	}
	if len(s.Dice) != rosterSlots-1 || len(left) != 1 {
		return errors.New("a shuffle is 15 dice, from a d16 down to a d2")
	}
	order = append(order, left...)
	named := anyNumber.FindAllString(string(s.Text), -1)
	if !slices.Equal(named[max(len(named)-rosterSlots, 0):], order) {
		return fmt.Errorf("its dice put the players in the order %s, which is not the one that it gives", strings.Join(order, ", "))
	}
	return nil
}

// checkArrows checks any arrows against the scatter template, or the throw-in's.
func checkArrows(s event.Step) error {
	var due []string
	for _, d := range s.Dice {
		switch {
		case d.Face < 1 || d.Face > d.Sides:
			return fmt.Errorf("a d%d cannot show %d", d.Sides, d.Face)
		case d.Sides == 8:
			due = append(due, string([]rune("↖↑↗←→↙↓↘")[d.Face-1]))
		case d.Sides == 3 || d.Sides == 6:
			due = append(due, string([]rune("↖↑↗")[(d.Face-1)*3/d.Sides]))
		}
	}
	shown := anyArrow.FindAllString(string(s.Result), -1)
	return checkReads(s, shown == nil || slices.Equal(shown, due), "its dice point", strings.Join(due, " "))
}

// checkSlots checks that the slots named are those that rolled highest, or
// lowest. Where the line falls between them is a rule, and is not in the log.
func checkSlots(s event.Step) error {
	if len(s.Dice) != rosterSlots || !numberList.MatchString(string(s.Result)) {
		return nil
	}
	for _, line := range s.Dice {
		high := slotsWhere(s.Dice, func(face int) bool { return face >= line.Face })
		low := slotsWhere(s.Dice, func(face int) bool { return face <= line.Face })
		if s.Result == high || s.Result == low {
			return nil
		}
	}
	return fmt.Errorf("players %s are neither all of those who rolled highest nor all who rolled lowest", quote(s.Result))
}

func slotsWhere(fallen []dice.Die, hit func(face int) bool) event.Phrase {
	var slots []string
	for i, d := range fallen {
		if hit(d.Face) {
			slots = append(slots, strconv.Itoa(i+1))
		}
	}
	return event.Phrase(strings.Join(slots, ", "))
}
