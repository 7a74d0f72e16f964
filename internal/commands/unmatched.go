package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// followUnmatched is the buttons under a roll in a channel that has no match.
func (c *call) followUnmatched() [][]chat.Button {
	e, book := c.Result.Event, c.Result.Book
	inputs := rules.Unmatched(e, book)
	again := c.Press != chat.Once && len(e.Steps) == 1 && (c.Command == "block" || c.Command == "roll" && e.Steps[0].Outcome == event.Failure)
	if inputs == nil && !again {
		return nil
	}
	controls := controls{match: &match.State{Last: e}, rules: book.Ruleset, words: c.words()}
	var buttons []chat.Button
	if reroll := controls.named("Re-roll", chat.Once, c.Command, chat.Args{"dice": e.Option("dice")}); again && len(reroll.Action.ID()) <= chat.MaxID {
		buttons = append(buttons, toned(chat.Primary, reroll))
	}
	for _, input := range inputs {
		if armour, ok := input.(rules.Armour); ok && armour.Cause == event.ByBlock {
			buttons = append(buttons, controls.knockdown(armour, rowLength-1)...)
		} else {
			buttons = append(buttons, controls.buttonFor(input))
		}
	}
	return inRows(buttons)
}
