// Package render turns steps and match state into replies that read at a glance
// on a phone. It does no I/O and reads no clock.
package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/text"
)

// manyDice is the most dice shown on a roll's own line. The rest go after
// every total, so that a reply cut short loses only working.
const manyDice = 40

// Steps gives a line for each of an event's steps but the hints.
func (w Words) Steps(e *event.Event) []text.Message { return steps(w.Lines(e)) }

func steps(all []Line) []text.Message {
	var lines, working []text.Message
	for _, line := range all {
		if line.Kind == event.Hint {
			continue
		}
		lines = append(lines, line.Message())
		if len(line.Dice) > manyDice {
			working = append(working, text.Format("%s: %s", line.Roll, thrown(line.Step)))
		}
	}
	return append(lines, working...)
}

// Message is the step on one line: "Label: [3, 4] +1 reason = 8 → Result. Text".
func (l Line) Message() text.Message {
	line := text.Join(": ", l.heading(), text.Join(" → ", l.arithmetic(), text.Format("**%s**", l.Result)))
	return text.Join(l.joiner(line), line, l.Text)
}

// joiner starts a new sentence, unless the text goes on from the line.
func (l Line) joiner(line text.Message) string {
	if len(l.Text) == 0 {
		return ""
	}
	first, _ := utf8.DecodeRuneInString(l.Text[0].Text)
	switch {
	case len(l.Result) == 0 && (l.Kind == event.Shuffle || len(l.Dice) == 0):
		return ": "
	case unicode.IsLower(first):
		return " "
	}
	return sentenceBreak(line.String())
}

func (l Line) heading() text.Message {
	need := strconv.Itoa(l.Need) + "+"
	switch {
	case l.Kind == event.Notation:
		return text.Join(", ", l.Label, text.Format("%s", l.Roll))
	case l.Kind == event.BlockDice && len(l.Label) == 0:
		return text.Format("Block")
	case l.Need == 0 || isNiggle(l.Step) || strings.Contains(l.Label.String(), need):
		return l.Label
	case len(l.Label) == 0:
		return text.Format("%s", need)
	}
	return text.Format("%s (%s)", l.Label, need)
}

func isNiggle(step event.Step) bool {
	return step.Outcome == event.Plays || step.Outcome == event.Misses
}

// arithmetic shows every die and modifier, and the total where that is news.
func (l Line) arithmetic() text.Message {
	step := l.Step
	switch {
	case step.Kind == event.Shuffle || step.Kind == event.Coin:
		return nil
	case step.Kind == event.Each || step.Kind == event.BlockDice || isNiggle(step):
		return Faces(step.Dice)
	case len(step.Dice) > manyDice:
		return text.Format("**%d**", step.Total)
	}
	parts := []text.Message{thrown(step)}
	for i, mod := range step.Modifiers {
		parts = append(parts, text.Format("%+d %s", mod.Value, l.Reasons[i]))
	}
	sum := text.Join(" ", parts...)
	switch obvious := len(step.Dice) == 1 && step.Dice[0].Face == step.Total && len(step.Modifiers) == 0; {
	case len(sum) == 0 && step.Table != "":
		return text.Format("%d", step.Total)
	case len(sum) == 0 || obvious && step.Kind != event.Notation:
		return sum
	case len(l.Result) == 0:
		return text.Format("%s = **%d**", sum, step.Total)
	}
	return text.Format("%s = %d", sum, step.Total)
}

// thrown is a step's notation with its dice in place.
func thrown(step event.Step) text.Message {
	if step.Roll == "" {
		return nil
	}
	expr, err := dice.ParseExpr(step.Roll)
	if err != nil {
		return Faces(step.Dice)
	}
	result, err := expr.Replay(step.Dice)
	if err != nil {
		return Faces(step.Dice)
	}
	parts := make([]text.Message, len(result.Working))
	for i, piece := range result.Working {
		parts[i] = text.Styled(text.Plain, piece.Text)
		if piece.Faces != nil {
			parts[i] = group(piece.Faces)
		}
	}
	return text.Join("", parts...)
}

// Faces shows dice as they fell.
func Faces(thrown []dice.Die) text.Message {
	faces := make([]dice.Face, len(thrown))
	for i, die := range thrown {
		faces[i].Value = die.Face
	}
	return group(faces)
}

func group(faces []dice.Face) text.Message {
	var b strings.Builder
	var line text.Message
	b.WriteByte('[')
	for i, face := range faces {
		if i > 0 {
			b.WriteString(", ")
		}
		if !face.Dropped {
			b.WriteString(strconv.Itoa(face.Value))
			continue
		}
		line = append(line, text.Span{Text: b.String()}, text.Span{Style: text.Struck, Text: strconv.Itoa(face.Value)})
		b.Reset()
	}
	return append(line, text.Span{Text: b.String() + "]"})
}

// hasTable reports whether any of the steps read a table.
func hasTable(steps []event.Step) bool {
	return slices.ContainsFunc(steps, func(s event.Step) bool { return s.Table != "" })
}
