package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/text"
)

// About the most characters that a page of history takes, and one event on it.
const pageRoom, itemRoom = 3000, 900

// HistoryPage tells as many of the events as fit on a page, each after a blank line.
// With where, it also links to their channels.
func (w Words) HistoryPage(items []audit.Item, where bool) (entries [][]text.Message) {
	length := 0
	for _, item := range items {
		entry := append([]text.Message{nil}, w.historyItem(item, where)...)
		if length += Length(entry); length > pageRoom && len(entries) > 0 {
			break
		}
		entries = append(entries, entry)
	}
	return entries
}

// historyItem is an event in brief: who, when and what was asked, and then each roll.
func (w Words) historyItem(item audit.Item, where bool) []text.Message {
	w = w.In(item.Names).Of(&item.Event)
	lines := w.itemHeading(item, where)
	for _, step := range w.Lines(&item.Event) {
		if step.Kind == event.Hint {
			continue
		}
		if step.Table != "" { // the row's name says enough
			step.Text = nil
		}
		line := step.Message()
		if step.Kind == event.Coin || step.Kind == event.Shuffle || step.Kind == event.BlockDice {
			line = text.Format("%s %s", line, Faces(step.Dice).String())
		}
		if len(step.Dice) > manyDice || Length(lines)+Length([]text.Message{line}) > itemRoom {
			return append(lines, w.itemCutShort(item))
		}
		lines = append(lines, line)
	}
	return lines
}

func (w Words) itemCutShort(item audit.Item) text.Message {
	var facts text.Message
	if len(item.Dice) > 0 && len(item.Dice) <= manyDice {
		facts = w.Format("All its dice: %s.", Faces(item.Dice))
	} else if item.Total != nil {
		facts = w.Format("Total **%d**.", *item.Total)
	}
	asked := fmt.Sprint("/audit history event:", item.N)
	if item.Match != 0 {
		asked += fmt.Sprint(" match:", item.Match)
	}
	return text.Join(" ", facts, w.Format("`%s` has the rest.", asked))
}

// HistoryDetail is all that the log holds of one event.
func (w Words) HistoryDetail(item audit.Item, where bool) []text.Message {
	w = w.In(item.Names).Of(&item.Event)
	all := w.Lines(&item.Event)
	lines := append(w.itemHeading(item, where), steps(all)...)
	for _, step := range all {
		if step.Kind == event.Hint {
			lines = append(lines, step.Text)
		}
	}
	lines = append(lines, nil)
	if len(item.Dice) > 0 && len(item.Dice) <= manyDice {
		drawn := make([]string, len(item.Dice))
		for i, die := range item.Dice {
			drawn[i] = fmt.Sprintf("d%d: %d", die.Sides, die.Face)
		}
		lines = append(lines, w.Format("Dice as drawn: %s", strings.Join(drawn, ", ")))
	}
	if item.Interaction != 0 {
		lines = append(lines, w.Format("Discord's id for the command: `%d`", item.Interaction))
	}
	if !item.Revealed { // between two hashes, a secret roll could be found by trying each result
		return append(lines, w.Format("Seal, still live: `%s`", item.Seal))
	}
	return append(lines, w.Format("Seal, revealed: `%s`", item.Seal), w.Format("Fingerprint of the log: `%s`", item.Hash))
}

func (w Words) itemHeading(item audit.Item, where bool) []text.Message {
	parts := []text.Message{text.Format("**#%d**", item.N), When(item.At), text.Format("%s", w.itemMaker(item))}
	if where {
		parts = append(parts, text.Message{{Style: text.ChannelMention, ID: item.Channel, Text: "#" + item.Channel}})
	}
	if item.Match != 0 {
		parts = append(parts, w.Format("match %d", item.Match))
	}
	asked, people := []string{"/" + item.Command}, audit.CoachOptions(&item.Event)
	for _, name := range slices.Sorted(maps.Keys(item.Request)) {
		value := w.Option(item.Request[name])
		if coach := people[name]; coach != 0 {
			value = w.CoachName(item.Coaches[coach], coach)
		}
		asked = append(asked, name+":"+value)
	}
	notes := append([]text.Message{text.Styled(text.Code, strings.Join(asked, " "))}, w.itemNotes(item)...)
	lines := []text.Message{text.Join(" · ", parts...), text.Join(" · ", notes...)}
	if item.Before != nil {
		lines = append(lines, w.fix(item.Before, &item.Event))
	}
	return lines
}

func (w Words) itemMaker(item audit.Item) string {
	if item.Coach == 0 {
		return w.Say("the host")
	}
	return w.CoachName(item.Coaches[item.Coach], item.Coach)
}

// CoachName is a display name, or what stands for one that has been forgotten.
func (w Words) CoachName(name string, number event.Coach) string {
	return cmp.Or(name, w.Sprintf("coach %d (forgotten)", int(number)))
}

// itemNotes is whatever a dispute would turn on.
func (w Words) itemNotes(item audit.Item) []text.Message {
	var notes []text.Message
	note := func(applies bool, format text.Phrase, args ...any) {
		if applies {
			notes = append(notes, w.Format(format, args...))
		}
	}
	note(item.Why == event.Undo, "undoes #%d", item.Supersedes)
	note(item.Why == event.Reroll, "re-rolls #%d", item.Supersedes)
	note(item.Why == event.Choice, "goes on from #%d", item.Supersedes)
	note(item.Why == event.Fix, "fixes #%d", item.Supersedes)
	note(item.Consent != 0, "asked for by %s", w.CoachName(item.Coaches[item.Consent], item.Consent))
	note(item.RerolledBy != 0, "**re-rolled** by #%d", item.RerolledBy)
	note(item.FixedBy != 0, "**fixed** by #%d", item.FixedBy)
	note(item.UndoneBy != 0, "**undone** by #%d", item.UndoneBy)
	note(item.Withheld && item.Match != 0, "**secret** until it is shown or the seed is revealed")
	note(item.Withheld && item.Match == 0, "**secret** until it is shown")
	note(item.ShownBy != 0, "**secret**, shown by #%d", item.ShownBy)
	note(item.Secret && !item.Withheld && item.ShownBy == 0, "**secret**, never shown")
	note(item.Unsealed && (len(item.Dice) > 0 || item.Secret), "**rolled before the dice were sealed**")
	note(item.NextSeal != "", "reveals the seed")
	return notes
}

// When is a moment in Unix milliseconds, in each reader's own time zone.
func When(at int64) text.Message {
	return text.Stamp(text.Timestamp, time.UnixMilli(at))
}

// Length counts the characters of some lines.
func Length(lines []text.Message) (n int) {
	for _, line := range lines {
		n += utf8.RuneCountInString(line.String()) + 1
	}
	return n
}
