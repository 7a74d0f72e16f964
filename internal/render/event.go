package render

import (
	"encoding/hex"
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// Event shows an event: in plain lines for a simple roll, and on a card if it
// has a title or read a table. who made it, under the ruleset called rules.
func Event(e *event.Event, names event.Names, title, who, rules string) chat.Message {
	m := chat.Message{Lines: Steps(e.Steps, names), Footer: SmallPrint(e, names, who, rules)}
	if title != "" || hasTable(e.Steps) {
		m.Card, m.Lines = &chat.Card{Title: title, Tone: tone(e), Lines: m.Lines}, nil
	}
	return m
}

func tone(e *event.Event) chat.Tone {
	if event.Has[event.Injury](e.Changes) || slices.Contains(e.Outcomes, event.SentOff) {
		return chat.Bad
	}
	return chat.Primary
}

// SmallPrint is an event's hints, and then its number, maker and ruleset.
func SmallPrint(e *event.Event, names event.Names, who, rules string) chat.Text {
	var lines []chat.Text
	for _, step := range e.Steps {
		if step.Kind == event.Hint {
			lines = append(lines, Phrase(step.Text, names))
		}
	}
	tag := chat.Textf("#%d · %s · %s", e.N, who, rules)
	if e.Unsealed && len(e.Dice) > 0 {
		tag = chat.Textf("%s · unsealed", tag)
	}
	return chat.Join("\n", append(lines, tag)...)
}

// Again shows the steps of some rites from the events that made them.
func Again(events []event.Event, rites []event.Rite, names event.Names) chat.Message {
	card := &chat.Card{Title: "Already rolled"}
	var numbers []chat.Text
	for _, e := range events {
		names.Text = e.Text
		steps := slices.DeleteFunc(slices.Clone(e.Steps), func(s event.Step) bool { return !slices.Contains(rites, s.Rite) })
		card.Lines = append(card.Lines, Steps(steps, names)...)
		numbers = append(numbers, chat.Textf("#%d", e.N))
	}
	return chat.Message{Card: card, Footer: chat.Textf("From %s. This is rolled once a match.", chat.Join(", ", numbers...))}
}

// Earlier shows an event again, beside a request to repeat it.
func Earlier(e *event.Event, names event.Names) *chat.Card {
	return &chat.Card{Title: fmt.Sprintf("Already rolled, in #%d", e.N), Lines: Steps(e.Steps, names)}
}

// Unopposed tells a coach who joins of the events that were undone, or that would
// have taken both coaches, while their seat was open.
func Unopposed(events []event.Event, undone map[int]bool, names event.Names) []chat.Text {
	const mostEvents, mostSteps = 4, 6
	if len(events) == 0 {
		return nil
	}
	lines := []chat.Text{chat.Textf("**By joining you agree to what was done while the seat was open.** `/match undo` now gives the seat back.")}
	for _, e := range events[:min(len(events), mostEvents)] {
		what := "was done on one coach's word"
		if undone[e.N] {
			what = "was undone"
		}
		names.Text = e.Text
		steps := Steps(e.Steps, names)
		lines = append(lines, chat.Textf("#%d (`/%s`) %s:", e.N, e.Command, what))
		lines = append(lines, steps[:min(len(steps), mostSteps)]...)
	}
	if more := len(events) - mostEvents; more > 0 {
		lines = append(lines, chat.Textf("And %d more, which `/audit history` lists.", more))
	}
	return lines
}

// Unshown tells a channel of an event whose own reply may never have reached it.
func Unshown(e event.Event) chat.Text {
	if e.Interaction == 0 { // the host's own event, which had no reply
		return chat.Textf("#%d: %s The new seal is `%s`.", e.N, chat.Join(" ", Steps(e.Steps, event.Names{})...), e.NextSeal)
	}
	line := chat.Textf("The reply to #%d (`/%s`) may have been lost. It stands", e.N, e.Command)
	switch {
	case e.Secret || len(e.Dice) == 0:
	case len(e.Dice) > manyDice:
		line = chat.Textf("%s, with dice %s and %d more", line, Faces(e.Dice[:manyDice]), len(e.Dice)-manyDice)
	default:
		line = chat.Textf("%s, with dice %s", line, Faces(e.Dice))
	}
	switch {
	case e.NextSeal != "":
		return chat.Textf("%s. Its new seal was `%s`.", line, e.NextSeal)
	case e.Unsealed:
		return chat.Textf("%s. Its seal was `%s`.", line, e.Seal)
	}
	return chat.Textf("%s.", line)
}

// Seal posts the commitment that a channel's dice are now bound to.
func Seal(commitment event.Digest) chat.Text { return chat.Textf("Dice sealed: %s", commitment) }

// Reveal publishes a retired seed, the head of the log that it ends, and the next commitment.
func Reveal(first, last int, seed dice.Seed, head string, next event.Digest) []chat.Text {
	return []chat.Text{
		chat.Textf("Seed for #%d to #%d: `%s`", first, last, hex.EncodeToString(seed[:])),
		chat.Textf("Head of the log: `%s`", head),
		chat.Textf("Next seal: `%s`", next),
		chat.Textf("Save the head: `dugout verify FILE --head HEAD` then shows that nothing has changed."),
	}
}
