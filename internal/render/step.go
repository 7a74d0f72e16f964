// Package render turns steps and match state into replies that read at a glance
// on a phone. It does no I/O and reads no clock.
package render

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// manyDice is the most dice shown on a roll's own line. The rest go after
// every total, so that a reply cut short loses only working.
const manyDice = 40

// Phrase is a phrase with its names filled in.
func Phrase(p event.Phrase, names event.Names) chat.Text {
	var parts []chat.Text
	for i, part := range p.Split(names) {
		style := chat.Plain
		if i%2 == 1 {
			style = chat.Code
		}
		parts = append(parts, chat.Styled(style, part))
	}
	return chat.Join("", parts...)
}

// Steps gives a line for each step but the hints.
func Steps(steps []event.Step, names event.Names) []chat.Text {
	var lines, working []chat.Text
	for _, step := range steps {
		if step.Kind == event.Hint {
			continue
		}
		lines = append(lines, Step(step, names))
		if len(step.Dice) > manyDice {
			working = append(working, chat.Textf("%s: %s", step.Roll, thrown(step)))
		}
	}
	return append(lines, working...)
}

// Step is one step on one line: "Label: [3, 4] +1 reason = 8 → Result. Text".
func Step(step event.Step, names event.Names) chat.Text {
	sum := arithmetic(step)
	result := chat.Textf("**%s**", Phrase(step.Result, names))
	line := chat.Join(": ", heading(step, names), chat.Join(" → ", sum, result))
	text := Phrase(event.Phrase(strings.TrimSpace(string(step.Text))), names)
	return chat.Join(joiner(line, step), line, text)
}

// joiner starts a new sentence, unless the text goes on from the line.
func joiner(line chat.Text, step event.Step) string {
	first, _ := utf8.DecodeRuneInString(string(step.Text))
	switch {
	case step.Result == "" && (step.Kind == event.Shuffle || len(step.Dice) == 0):
		return ": "
	case unicode.IsLower(first):
		return " "
	}
	return sentenceBreak(line.String())
}

func heading(step event.Step, names event.Names) chat.Text {
	label := Phrase(step.Label, names)
	need := strconv.Itoa(step.Need) + "+"
	switch {
	case step.Kind == event.Notation:
		return chat.Join(", ", label, chat.Textf("%s", step.Roll))
	case step.Kind == event.BlockDice && len(label) == 0:
		return chat.Textf("Block")
	case step.Need == 0 || isNiggle(step) || strings.Contains(string(step.Label), need):
		return label
	case len(label) == 0:
		return chat.Textf("%s", need)
	}
	return chat.Textf("%s (%s)", label, need)
}

func isNiggle(step event.Step) bool {
	return step.Outcome == event.Plays || step.Outcome == event.Misses
}

// arithmetic shows every die and modifier, and the total where that is news.
func arithmetic(step event.Step) chat.Text {
	switch {
	case step.Kind == event.Shuffle || step.Kind == event.Coin:
		return nil
	case step.Kind == event.Each || step.Kind == event.BlockDice || isNiggle(step):
		return Faces(step.Dice)
	case len(step.Dice) > manyDice:
		return chat.Textf("**%d**", step.Total)
	}
	parts := []chat.Text{thrown(step)}
	for _, mod := range step.Modifiers {
		parts = append(parts, chat.Textf("%+d %s", mod.Value, mod.Reason))
	}
	sum := chat.Join(" ", parts...)
	switch obvious := len(step.Dice) == 1 && step.Dice[0].Face == step.Total && len(step.Modifiers) == 0; {
	case len(sum) == 0 && step.Table != "":
		return chat.Textf("%d", step.Total)
	case len(sum) == 0 || obvious && step.Kind != event.Notation:
		return sum
	case step.Result == "":
		return chat.Textf("%s = **%d**", sum, step.Total)
	}
	return chat.Textf("%s = %d", sum, step.Total)
}

// thrown is a step's notation with its dice in place.
func thrown(step event.Step) chat.Text {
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
	parts := make([]chat.Text, len(result.Working))
	for i, piece := range result.Working {
		parts[i] = chat.Styled(chat.Plain, piece.Text)
		if piece.Faces != nil {
			parts[i] = group(piece.Faces)
		}
	}
	return chat.Join("", parts...)
}

// Faces shows dice as they fell.
func Faces(thrown []dice.Die) chat.Text {
	faces := make([]dice.Face, len(thrown))
	for i, die := range thrown {
		faces[i].Value = die.Face
	}
	return group(faces)
}

func group(faces []dice.Face) chat.Text {
	var b strings.Builder
	var text chat.Text
	b.WriteByte('[')
	for i, face := range faces {
		if i > 0 {
			b.WriteString(", ")
		}
		if !face.Dropped {
			b.WriteString(strconv.Itoa(face.Value))
			continue
		}
		text = append(text, chat.Span{Text: b.String()}, chat.Span{Style: chat.Struck, Text: strconv.Itoa(face.Value)})
		b.Reset()
	}
	return append(text, chat.Span{Text: b.String() + "]"})
}

// hasTable reports whether any of the steps read a table.
func hasTable(steps []event.Step) bool {
	return slices.ContainsFunc(steps, func(s event.Step) bool { return s.Table != "" })
}
