// Package report makes the files that people keep: the match card and luck chart
// (PNG), the log as a spreadsheet (CSV) and the match report (HTML). Each is a
// pure function from data to bytes.
package report

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/match"
)

// CSV returns an export as a spreadsheet, with a row for each event that it shows. It is for
// reading and sorting; only the export itself can be verified.
func CSV(x *audit.Export) []byte {
	var events []event.Event
	var hashes []audit.Hash
	for _, entry := range x.Events {
		e, err := event.Decode(entry.Body, entry.Text)
		switch {
		case entry.IsWithheld(), err == nil && !x.Shows(&e):
			continue
		case err != nil:
			e.Command = "unreadable: " + err.Error()
		}
		events, hashes = append(events, e), append(hashes, entry.Hash)
	}
	teams, fates := teamsByMatch(events), fates(events)
	sheet := NewSheet("Event", "Time (UTC)", "Match", "Coach", "Command", "Asked", "Dice", "Total", "Result", "Notes", "Interaction", "Hash")
	for i, e := range events {
		names := event.Names{Teams: teams[e.Match], Text: e.Text}
		var total Cell
		if e.Total != nil {
			total = Number(*e.Total)
		}
		sheet.Add(
			Number(e.N), Cell{time.UnixMilli(e.At).UTC().Format(time.DateTime)}, numberOrNone(e.Match),
			Text(coachName(x.Coaches, e.Coach)), Text(e.Command), Text(asked(&e)), Text(fallen(&e)),
			total, Text(results(&e, names)), Text(notes(&e, fates[e.N])), interaction(&e), Text(hashes[i].String()),
		)
	}
	return sheet.Bytes()
}

// teamsByMatch gives each match's teams the last names that they were given.
func teamsByMatch(events []event.Event) map[int]event.BySide[string] {
	teams := map[int]event.BySide[string]{}
	for _, e := range match.Standing(events) {
		for _, change := range e.Changes {
			if named, ok := change.(event.Named); ok {
				pair := teams[e.Match]
				*pair.Of(named.Side) = e.Text.Item(named.Name)
				teams[e.Match] = pair
			}
		}
	}
	return teams
}

// fates says what later became of each event that another names.
func fates(events []event.Event) map[int][]string {
	fates := map[int][]string{}
	for _, e := range events {
		switch {
		case e.Why == event.Undo:
			fates[e.Supersedes] = append(fates[e.Supersedes], fmt.Sprint("undone by event ", e.N))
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

func asked(e *event.Event) string {
	var options []string
	for _, name := range slices.Sorted(maps.Keys(e.Request)) {
		options = append(options, name+":"+e.Option(name))
	}
	return strings.Join(options, " ")
}

func fallen(e *event.Event) string {
	dice := make([]string, len(e.Dice))
	for i, d := range e.Dice {
		dice[i] = fmt.Sprintf("d%d:%d", d.Sides, d.Face)
	}
	return strings.Join(dice, " ")
}

func results(e *event.Event, names event.Names) string {
	var lines []string
	for _, s := range e.Steps {
		var parts []string
		if s.Roll != "" {
			parts = append(parts, fmt.Sprintf("%s = %d", rollOf(s), s.Total))
		}
		if s.Result != "" {
			parts = append(parts, s.Result.Read(names))
		}
		if s.Kind == event.Hint || len(parts) == 0 {
			continue
		}
		line := strings.Join(parts, ", ")
		if s.Label != "" {
			line = s.Label.Read(names) + ": " + line
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " | ")
}

func rollOf(s event.Step) string {
	terms := []string{s.Roll}
	for _, m := range s.Modifiers {
		terms = append(terms, fmt.Sprintf("%+d (%s)", m.Value, cmp.Or(string(m.ID), m.Reason.English)))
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
	note(e.Shows != 0, "shows event ", e.Shows)
	note(e.Secret, "secret")
	note(e.Unsealed && len(e.Dice) > 0, "unsealed")
	note(e.NextSeal != "", "reveals the seed")
	note(e.TextSHA256 != "" && len(e.Text.Items) == 0, "text erased")
	return strings.Join(append(notes, fates...), ", ")
}
