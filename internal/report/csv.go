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
func CSV(x *audit.Export, w text.Wording) []byte {
	l := read(x, w)
	notes := l.notes()
	sheet := NewSheet(w.Say("Event"), w.Say("Time (UTC)"), w.Say("Match"), w.Say("Coach"), w.Say("Command"), w.Say("Asked"),
		w.Say("Dice"), w.Say("Total"), w.Say("Result"), w.Say("Notes"), w.Say("Interaction"), w.Say("Hash"))
	for _, e := range l.events {
		var total Cell
		if e.Total != nil {
			total = Number(*e.Total)
		}
		sheet.Add(
			Number(e.N), Cell{time.UnixMilli(e.At).UTC().Format(time.DateTime)}, numberOrNone(e.Match),
			Text(coachName(w, x.Coaches[e.Coach], e.Coach)), Text(e.Command), Text(l.asked(&e)), Text(fallen(&e)),
			total, Text(results(l.wordsOf(&e).Lines(&e))), Text(strings.Join(notes[e.N], ", ")), interaction(&e), Text(l.hashes[e.N].String()),
		)
	}
	return sheet.Bytes()
}

func coachName(w text.Wording, name string, c event.Coach) string {
	if name != "" || c == 0 {
		return name
	}
	return w.Sprintf("Coach %d", int(c))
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

func results(steps []render.Line) string {
	var lines []string
	for _, line := range steps {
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
