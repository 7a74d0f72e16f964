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

// Message is the step on one line, its result first: "Result · Label: [3, 4] +1 reason = 8. Text".
func (l Line) Message() text.Message {
	result, sum := text.Format("**%s**", l.Result), l.arithmetic()
	if len(result) == 0 && l.sums() {
		result = text.Styled(text.Bold, strconv.Itoa(l.Total))
	}
	if len(l.Result) > 0 && startsLower(l.Text) { // the text goes on from the result
		result, l.Text = text.Join(" ", result, l.Text), nil
	}
	line := text.Join(" · ", result, text.Join(": ", l.heading(), sum))
	switch {
	case l.Kind == event.BlockDice:
		line = append(blockPictures(l.Dice), line...)
	case len(sum) == 0 && (len(l.Dice) == 0 || l.Kind == event.Coin): // there is no working to put after it
		line = text.Join(": ", l.heading(), result)
	}
	return text.Join(l.joiner(line), line, l.Text)
}

// joiner starts a new sentence, unless the text goes on from the line.
func (l Line) joiner(line text.Message) string {
	if len(l.Text) == 0 {
		return ""
	}
	switch {
	case len(l.Result) == 0 && (l.Kind == event.Shuffle || len(l.Dice) == 0):
		return ": "
	case startsLower(l.Text):
		return " "
	}
	return sentenceBreak(line.String())
}

func startsLower(m text.Message) bool {
	if len(m) == 0 {
		return false
	}
	first, _ := utf8.DecodeRuneInString(m[0].Text)
	return unicode.IsLower(first)
}

func (l Line) heading() text.Message {
	need := strconv.Itoa(l.Need) + "+"
	switch {
	case l.Kind == event.Notation:
		return text.Join(", ", l.Label, text.Format("%s", l.Roll))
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

// sums reports whether the step's total is news: more than the face of one die.
func (l Line) sums() bool {
	if l.Kind != event.Sum && l.Kind != event.Notation || isNiggle(l.Step) || l.Roll == "" && len(l.Modifiers) == 0 {
		return false
	}
	return l.Kind == event.Notation || len(l.Dice) != 1 || l.Dice[0].Face != l.Total || len(l.Modifiers) > 0
}

// arithmetic shows every die and modifier, and any total that is not itself the result.
func (l Line) arithmetic() text.Message {
	step := l.Step
	switch {
	case step.Kind == event.Shuffle || step.Kind == event.Coin || step.Kind == event.BlockDice:
		return nil
	case step.Kind == event.Each || isNiggle(step):
		return Faces(step.Dice)
	case len(step.Dice) > manyDice && len(l.Result) == 0:
		return nil
	case len(step.Dice) > manyDice:
		return text.Format("%d", step.Total)
	}
	sum := thrown(step)
	for i, mod := range step.Modifiers {
		sum = text.Join(" ", sum, text.Format("%+d %s", mod.Value, l.Reasons[i]))
	}
	switch {
	case len(sum) == 0 && step.Table != "":
		return text.Format("%d", step.Total)
	case !l.sums() || len(l.Result) == 0:
		return sum
	}
	return text.Format("%s = %d", sum, step.Total)
}

// thrown is a step's notation with its dice in place.
func thrown(step event.Step) text.Message {
	if step.Roll == "" {
		return nil
	}
	if step.Roll == "d6" || step.Roll == "2d6" { // most rolls, which need no parsing
		return Faces(step.Dice)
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
	sixes := allD6(step.Dice)
	for i, piece := range result.Working {
		parts[i] = text.Styled(text.Plain, piece.Text)
		if piece.Faces != nil {
			parts[i] = group(piece.Faces, sixes)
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
	return group(faces, allD6(thrown))
}

func allD6(thrown []dice.Die) bool {
	return !slices.ContainsFunc(thrown, func(d dice.Die) bool { return d.Sides != 6 })
}

// group writes dice between brackets. If they are D6s that all count, a transport may draw them.
func group(faces []dice.Face, sixes bool) text.Message {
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
	if sixes && line == nil && len(faces) > 0 {
		return d6Pictures(faces, b.String()+"]")
	}
	return append(line, text.Span{Text: b.String() + "]"})
}

// hasTable reports whether any of the steps read a table.
func hasTable(steps []event.Step) bool {
	return slices.ContainsFunc(steps, func(s event.Step) bool { return s.Table != "" })
}
