package rules

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Unmatched lists what may follow a roll that is no part of a match. With no state to
// go by, it reads the roll's steps.
func Unmatched(e *event.Event, book tables.Book) (inputs []Input) {
	offer := func(input Input, check func(*Play) error) {
		if !slices.Contains(inputs, input) && check(&Play{Book: book, Match: match.New()}) == nil {
			inputs = append(inputs, input)
		}
	}
	for _, step := range e.Steps {
		switch {
		case step.Kind == event.BlockDice && slices.ContainsFunc(step.Dice, knocksDown):
			return []Input{Armour{Cause: event.ByBlock}}
		case step.ID == "test" && step.Outcome == event.Failure:
			return []Input{Armour{Cause: event.ByFall}}
		case step.Outcome == event.SentOff:
			offer(Argue{}, Argue{}.check)
			offer(Bribe{}, Bribe{}.check)
		case step.ID == "casualty":
			offer(Apothecary{}, Apothecary{}.check)
			offer(Regenerate{}, Regenerate{}.check)
		}
	}
	return inputs
}

func knocksDown(die dice.Die) bool { return BlockFace(die.Face).ID != "face-push-back" }
