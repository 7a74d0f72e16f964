package render

import (
	"encoding/hex"
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/text"
)

// Event shows an event: in plain lines for a simple roll, and on a card if it
// has a title or read a table. who made it, under the ruleset called rules.
func (w Words) Event(e *event.Event, title, who, rules string) chat.Message {
	lines := w.Lines(e)
	m := chat.Message{Lines: steps(lines), Footer: smallPrint(e, lines, who, rules)}
	for _, change := range e.Changes {
		if counter, moved := change.(event.FoulCounter); moved {
			m.Lines = append(m.Lines, w.Track(counter)...)
		}
	}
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
func (w Words) SmallPrint(e *event.Event, who, rules string) text.Message {
	return smallPrint(e, w.Lines(e), who, rules)
}

func smallPrint(e *event.Event, all []Line, who, rules string) text.Message {
	var lines []text.Message
	for _, step := range all {
		if step.Kind == event.Hint {
			lines = append(lines, step.Text)
		}
	}
	tag := text.Format("#%d · %s · %s", e.N, who, rules)
	if e.Unsealed && len(e.Dice) > 0 {
		tag = text.Format("%s · unsealed", tag)
	}
	return text.Join("\n", append(lines, tag)...)
}

// Again shows the steps of some phases from the events that made them.
func (w Words) Again(events []event.Event, phases []event.Phase) chat.Message {
	card := &chat.Card{Title: "Already rolled"}
	var numbers []text.Message
	for i, e := range events {
		card.Lines = append(card.Lines, steps(slices.DeleteFunc(w.Lines(&e), func(l Line) bool { return !slices.Contains(phases, l.Phase) }))...)
		if i == 0 || e.N != events[i-1].N {
			numbers = append(numbers, text.Format("#%d", e.N))
		}
	}
	return chat.Message{Card: card, Footer: text.Format("From %s. This is rolled once a match.", text.Join(", ", numbers...))}
}

// Earlier shows an event again, beside a request to repeat it.
func (w Words) Earlier(e *event.Event) *chat.Card {
	return &chat.Card{Title: fmt.Sprintf("Already rolled, in #%d", e.N), Lines: w.Steps(e)}
}

// Unopposed tells a coach who joins of the events that were undone, or that would
// have taken both coaches, while their seat was open.
func (w Words) Unopposed(events []event.Event, undone map[int]bool) []text.Message {
	const mostEvents, mostSteps = 4, 6
	if len(events) == 0 {
		return nil
	}
	lines := []text.Message{text.Format("**By joining you agree to what was done while the seat was open.** `/match undo` now gives the seat back.")}
	for _, e := range events[:min(len(events), mostEvents)] {
		what := "was done on one coach's word"
		if undone[e.N] {
			what = "was undone"
		}
		steps := w.Steps(&e)
		lines = append(lines, text.Format("#%d (`/%s`) %s:", e.N, e.Command, what))
		lines = append(lines, steps[:min(len(steps), mostSteps)]...)
	}
	if more := len(events) - mostEvents; more > 0 {
		lines = append(lines, text.Format("And %d more, which `/audit history` lists.", more))
	}
	return lines
}

// Unshown tells a channel of an event whose own reply may never have reached it.
func (w Words) Unshown(e event.Event) text.Message {
	if e.Interaction == 0 { // the host's own event, which had no reply
		return text.Format("#%d: %s The new seal is `%s`.", e.N, text.Join(" ", w.Steps(&e)...), e.NextSeal)
	}
	line := text.Format("The reply to #%d (`/%s`) may have been lost. It stands", e.N, e.Command)
	switch {
	case e.Secret || len(e.Dice) == 0:
	case len(e.Dice) > manyDice:
		line = text.Format("%s, with dice %s and %d more", line, Faces(e.Dice[:manyDice]), len(e.Dice)-manyDice)
	default:
		line = text.Format("%s, with dice %s", line, Faces(e.Dice))
	}
	switch {
	case e.NextSeal != "":
		return text.Format("%s. Its new seal was `%s`.", line, e.NextSeal)
	case e.Unsealed:
		return text.Format("%s. Its seal was `%s`.", line, e.Seal)
	}
	return text.Format("%s.", line)
}

// Seal posts the commitment that a channel's dice are now bound to.
func Seal(commitment event.Digest) text.Message { return text.Format("Dice sealed: %s", commitment) }

// Reveal publishes a retired seed, the head of the log that it ends, and the next commitment.
func Reveal(first, last int, seed dice.Seed, head string, next event.Digest) []text.Message {
	return []text.Message{
		text.Format("Seed for #%d to #%d: `%s`", first, last, hex.EncodeToString(seed[:])),
		text.Format("Head of the log: `%s`", head),
		text.Format("Next seal: `%s`", next),
		text.Format("Save the head: `dugout verify FILE --head HEAD` then shows that nothing has changed."),
	}
}
