package render

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/text"
)

// Event shows an event: in plain lines for a simple roll, and on a card if it has a title
// or read a table. who made it. Outside a match it names the rules that it was made under.
func (w Words) Event(e *event.Event, title, who, rules string) chat.Message {
	lines := w.Lines(e)
	m := chat.Message{Lines: steps(lines)}
	for _, change := range e.Changes {
		if counter, moved := change.(event.FoulCounter); moved {
			m.Lines = append(m.Lines, w.Track(counter)...)
			title = cmp.Or(title, w.Say("Foul chart"))
		}
	}
	hints, tag := w.smallPrint(e, lines, who, rules)
	last := len(m.Lines) - 1
	switch {
	case title != "" || hasTable(e.Steps):
		m.Card, m.Lines = &chat.Card{Title: title, Tone: tone(e), Lines: m.Lines}, nil
	case e.Match != 0 && hints == nil && last >= 0: // a match's rolls are many, so each saves a line
		gap := " · "
		if line := m.Lines[last]; len(line) > 0 && strings.HasSuffix(line[len(line)-1].Text, ".") {
			gap = " "
		}
		m.Lines[last] = text.Join(gap, m.Lines[last], tag)
		return m
	}
	m.Footer = text.Join("\n", append(hints, tag)...)
	return m
}

func tone(e *event.Event) chat.Tone {
	if event.Has[event.Injury](e.Changes) || slices.Contains(e.Outcomes, event.SentOff) {
		return chat.Bad
	}
	return chat.Primary
}

// SmallPrint is an event's hints, and then its number, its maker and, outside a match, its rules.
func (w Words) SmallPrint(e *event.Event, who, rules string) text.Message {
	hints, tag := w.smallPrint(e, w.Lines(e), who, rules)
	return text.Join("\n", append(hints, tag)...)
}

func (w Words) smallPrint(e *event.Event, all []Line, who, rules string) (hints []text.Message, tag text.Message) {
	for _, step := range all {
		if step.Kind == event.Hint {
			hints = append(hints, step.Text)
		}
	}
	if e.Unsealed && len(e.Dice) > 0 {
		hints = append(hints, w.Format("This was rolled before the dice were sealed."))
	}
	if who = "#" + strconv.Itoa(e.N) + " · " + who; e.Match == 0 {
		who += " · " + rules
	}
	return hints, text.Styled(text.Plain, who)
}

// Again shows the steps of some phases from the events that made them.
func (w Words) Again(events []event.Event, phases []event.Phase) chat.Message {
	card := &chat.Card{Title: w.Say("Already rolled")}
	var numbers []text.Message
	for i, e := range events {
		card.Lines = append(card.Lines, steps(slices.DeleteFunc(w.Lines(&e), func(l Line) bool { return !slices.Contains(phases, l.Phase) }))...)
		if i == 0 || e.N != events[i-1].N {
			numbers = append(numbers, text.Format("#%d", e.N))
		}
	}
	return chat.Message{Card: card, Footer: w.Format("From %s. This is rolled once a match.", text.Join(", ", numbers...))}
}

// Earlier shows an event again, beside a request to repeat it.
func (w Words) Earlier(e *event.Event) *chat.Card {
	return &chat.Card{Title: w.Sprintf("Already rolled, in #%d", e.N), Lines: w.Steps(e)}
}

// Unopposed tells a coach who joins of the events that were undone, or that would
// have taken both coaches, while their seat was open.
func (w Words) Unopposed(events []event.Event, undone map[int]bool) []text.Message {
	const mostEvents, mostSteps = 4, 6
	if len(events) == 0 {
		return nil
	}
	lines := []text.Message{w.Format("**By joining you agree to what was done while the seat was open.** `/match undo` now gives the seat back.")}
	for _, e := range events[:min(len(events), mostEvents)] {
		heading := w.Format("#%d (`/%s`) was done on one coach's word:", e.N, e.Command)
		if undone[e.N] {
			heading = w.Format("#%d (`/%s`) was undone:", e.N, e.Command)
		}
		steps := w.Steps(&e)
		lines = append(lines, heading)
		lines = append(lines, steps[:min(len(steps), mostSteps)]...)
	}
	if more := len(events) - mostEvents; more > 0 {
		lines = append(lines, w.Format("And %d more, which `/audit history` lists.", more))
	}
	return lines
}

// Unshown tells a channel of an event whose own reply may never have reached it, and
// gives any seal that the reply would have posted.
func (w Words) Unshown(e event.Event) (line, seal text.Message) {
	switch {
	case e.Interaction == 0: // the host's own event, which had no reply
		line = text.Format("#%d: %s", e.N, text.Join(" ", w.Steps(&e)...))
	case e.Secret || len(e.Dice) == 0:
		line = w.Format("The reply to #%d (`/%s`) may have been lost. It stands.", e.N, e.Command)
	case len(e.Dice) > manyDice:
		line = w.Format("The reply to #%d (`/%s`) may have been lost. It stands, with dice %s and %d more.", e.N, e.Command, Faces(e.Dice[:manyDice]), len(e.Dice)-manyDice)
	default:
		line = w.Format("The reply to #%d (`/%s`) may have been lost. It stands, with dice %s.", e.N, e.Command, Faces(e.Dice))
	}
	switch {
	case e.NextSeal != "":
		seal = w.Format("Dice sealed in #%d: %s", e.N, e.NextSeal)
	case e.Unsealed:
		seal = w.Format("Dice sealed in #%d: %s", e.N, e.Seal)
	}
	return line, seal
}

// Seal is small print for the commitment that a channel's dice are now bound to.
func (w Words) Seal(commitment event.Digest) text.Message {
	return w.Format("Dice sealed: %s", commitment)
}

// Reveal is small print for a retired seed: the head of the log that it ends, and the next commitment.
func (w Words) Reveal(first, last int, head string, next event.Digest) text.Message {
	return text.Join("\n",
		w.Format("Seed for #%d to #%d revealed, so anyone can check those dice.", first, last),
		w.Format("Fingerprint of the log: `%s`", head),
		w.Format("New dice sealed: %s", next))
}
