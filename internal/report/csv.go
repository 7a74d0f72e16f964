// Package report makes the files that people keep: the match card and luck chart
// (PNG), the log as a spreadsheet (CSV) and the match report (HTML). Each is a
// pure function from data to bytes.
package report

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/text"
)

// CSV returns an export as a spreadsheet, with a row for each event that it shows. It is for
// reading and sorting; only the export itself can be verified.
func CSV(x *audit.Export, wording text.Wording) []byte {
	events := shownIn(x, wording)
	fates := fates(events)
	sheet := NewSheet("Event", "Time (UTC)", "Match", "Coach", "Command", "Asked", "Dice", "Total", "Result", "Notes", "Interaction", "Hash")
	for _, e := range events {
		var total Cell
		if e.Total != nil {
			total = Number(*e.Total)
		}
		sheet.Add(
			Number(e.N), Cell{time.UnixMilli(e.At).UTC().Format(time.DateTime)}, numberOrNone(e.Match),
			Text(coachName(x.Coaches, e.Coach)), Text(e.Command), Text(e.asked()), Text(fallen(&e.Event)),
			total, Text(results(e)), Text(notes(&e.Event, fates[e.N])), interaction(&e.Event), Text(e.hash.String()),
		)
	}
	return sheet.Bytes()
}

// fates says what later became of each event that another names.
func fates(events []shown) map[int][]string {
	fates := map[int][]string{}
	for _, e := range events {
		switch {
		case e.Why == event.Undo:
			fates[e.Supersedes] = append(fates[e.Supersedes], fmt.Sprint("undone by event ", e.N))
		case e.Why == event.Fix:
			fates[e.Supersedes] = append(fates[e.Supersedes], fmt.Sprint("fixed by event ", e.N))
		case e.Why == event.Choice:
			fates[e.Supersedes] = append(fates[e.Supersedes], fmt.Sprint("goes on in event ", e.N))
		case e.Supersedes != 0:
			fates[e.Supersedes] = append(fates[e.Supersedes], fmt.Sprint("re-rolled by event ", e.N))
		case e.Shows != 0:
			fates[e.Shows] = append(fates[e.Shows], fmt.Sprint("shown by event ", e.N))
		}
	}
	return fates
}

func coachName(names map[event.Coach]string, c event.Coach) string {
	if name := names[c]; name != "" || c == 0 {
		return name
	}
	return fmt.Sprint("Coach ", c)
}

func numberOrNone(n int) Cell {
	if n == 0 {
		return Cell{}
	}
	return Number(n)
}

// interaction is text because a spreadsheet keeps only 15 digits of a number.
func interaction(e *event.Event) Cell {
	if e.Interaction == 0 {
		return Cell{}
	}
	return Text(strconv.FormatUint(e.Interaction, 10))
}

func fallen(e *event.Event) string {
	dice := make([]string, len(e.Dice))
	for i, d := range e.Dice {
		dice[i] = fmt.Sprintf("d%d:%d", d.Sides, d.Face)
	}
	return strings.Join(dice, " ")
}

func results(e shown) string {
	var lines []string
	for _, line := range e.words.Lines(&e.Event) {
		var parts []string
		if line.Roll != "" {
			parts = append(parts, fmt.Sprintf("%s = %d", rollOf(line), line.Total))
		}
		if len(line.Result) > 0 {
			parts = append(parts, line.Result.String())
		} else if line.Roll == "" && len(line.Text) > 0 {
			parts = append(parts, line.Text.String())
		}
		if line.Kind != event.Hint && len(parts) > 0 {
			lines = append(lines, text.Join(": ", line.Label, text.Styled(text.Plain, strings.Join(parts, ", "))).String())
		}
	}
	return strings.Join(lines, " | ")
}

func rollOf(line render.Line) string {
	terms := []string{line.Roll}
	for i, m := range line.Modifiers {
		terms = append(terms, fmt.Sprintf("%+d (%s)", m.Value, line.Reasons[i]))
	}
	return strings.Join(terms, " ")
}

func notes(e *event.Event, fates []string) string {
	var notes []string
	note := func(applies bool, text ...any) {
		if applies {
			notes = append(notes, fmt.Sprint(text...))
		}
	}
	note(e.Why == event.Undo, "undoes event ", e.Supersedes)
	note(e.Why == event.Reroll, "re-rolls event ", e.Supersedes)
	note(e.Why == event.Fix, "fixes event ", e.Supersedes)
	note(e.Shows != 0, "shows event ", e.Shows)
	note(e.Secret, "secret")
	note(e.Unsealed && len(e.Dice) > 0, "unsealed")
	note(e.NextSeal != "", "reveals the seed")
	note(e.TextSHA256 != "" && len(e.Text.Items) == 0, "text erased")
	return strings.Join(append(notes, fates...), ", ")
}
