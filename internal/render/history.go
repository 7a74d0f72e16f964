package render

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
)

// itemRoom is about the most characters that one event takes on a page of history.
const itemRoom = 900

// HistoryItem is an event in brief: who, when and what was asked, and then each
// roll. With where, it also links to the event's channel.
func HistoryItem(item audit.Item, where bool) []chat.Text {
	lines := itemHeading(item, where)
	for _, step := range item.Steps {
		if step.Kind == event.Hint {
			continue
		}
		if step.Table != "" { // the row's name says enough
			step.Text = ""
		}
		line := Step(step, item.Names)
		if step.Kind == event.Coin || step.Kind == event.Shuffle {
			line = chat.Textf("%s %s", line, Faces(step.Dice))
		}
		if len(step.Dice) > manyDice || Length(lines)+Length([]chat.Text{line}) > itemRoom {
			return append(lines, itemCutShort(item))
		}
		lines = append(lines, line)
	}
	return lines
}

func itemCutShort(item audit.Item) chat.Text {
	var facts chat.Text
	if len(item.Dice) > 0 && len(item.Dice) <= manyDice {
		facts = chat.Textf("All its dice: %s.", Faces(item.Dice))
	} else if item.Total != nil {
		facts = chat.Textf("Total **%d**.", *item.Total)
	}
	asked := fmt.Sprint("/audit history event:", item.N)
	if item.Match != 0 {
		asked += fmt.Sprint(" match:", item.Match)
	}
	return chat.Join(" ", facts, chat.Textf("`%s` has the rest.", asked))
}

// HistoryDetail is all that the log holds of one event.
func HistoryDetail(item audit.Item, where bool) []chat.Text {
	lines := append(itemHeading(item, where), Steps(item.Steps, item.Names)...)
	for _, step := range item.Steps {
		if step.Kind == event.Hint {
			lines = append(lines, Phrase(step.Text, item.Names))
		}
	}
	lines = append(lines, nil)
	if len(item.Dice) > 0 && len(item.Dice) <= manyDice {
		drawn := make([]string, len(item.Dice))
		for i, die := range item.Dice {
			drawn[i] = fmt.Sprintf("d%d: %d", die.Sides, die.Face)
		}
		lines = append(lines, chat.Textf("Dice as drawn: %s", strings.Join(drawn, ", ")))
	}
	if item.Interaction != 0 {
		lines = append(lines, chat.Textf("Interaction: `%d`", item.Interaction))
	}
	if !item.Revealed { // between two hashes, a secret roll could be found by trying each result
		return append(lines, chat.Textf("Seal, still live: `%s`", item.Seal))
	}
	return append(lines, chat.Textf("Seal, revealed: `%s`", item.Seal), chat.Textf("Hash: `%s`", item.Hash))
}

func itemHeading(item audit.Item, where bool) []chat.Text {
	parts := []chat.Text{chat.Textf("**#%d**", item.N), When(item.At), chat.Textf("%s", itemMaker(item))}
	if where {
		parts = append(parts, chat.Text{{Style: chat.ChannelMention, ID: item.Channel, Text: "#" + item.Channel}})
	}
	if item.Match != 0 {
		parts = append(parts, chat.Textf("match %d", item.Match))
	}
	asked, people := []string{"/" + item.Command}, audit.CoachOptions(&item.Event)
	for _, name := range slices.Sorted(maps.Keys(item.Request)) {
		value := item.Request[name].Read(item.Names)
		if coach := people[name]; coach != 0 {
			value = CoachName(item.Coaches[coach], coach)
		}
		asked = append(asked, name+":"+value)
	}
	notes := append([]chat.Text{chat.Styled(chat.Code, strings.Join(asked, " "))}, itemNotes(item)...)
	return []chat.Text{chat.Join(" · ", parts...), chat.Join(" · ", notes...)}
}

func itemMaker(item audit.Item) string {
	if item.Coach == 0 {
		return "the host"
	}
	return CoachName(item.Coaches[item.Coach], item.Coach)
}

// CoachName is a display name, or what stands for one that has been forgotten.
func CoachName(name string, number event.Coach) string {
	return cmp.Or(name, fmt.Sprintf("coach %d (forgotten)", number))
}

// itemNotes is whatever a dispute would turn on.
func itemNotes(item audit.Item) []chat.Text {
	var notes []chat.Text
	note := func(applies bool, format string, args ...any) {
		if applies {
			notes = append(notes, chat.Textf(format, args...))
		}
	}
	note(item.Why == event.Undo, "undoes #%d", item.Supersedes)
	note(item.Why == event.Reroll, "re-rolls #%d", item.Supersedes)
	note(item.Consent != 0, "asked for by %s", CoachName(item.Coaches[item.Consent], item.Consent))
	note(item.RerolledBy != 0, "**re-rolled** by #%d", item.RerolledBy)
	note(item.UndoneBy != 0, "**undone** by #%d", item.UndoneBy)
	note(item.Withheld && item.Match != 0, "**secret** until it is shown or the seed is revealed")
	note(item.Withheld && item.Match == 0, "**secret** until it is shown")
	note(item.ShownBy != 0, "**secret**, shown by #%d", item.ShownBy)
	note(item.Secret && !item.Withheld && item.ShownBy == 0, "**secret**, never shown")
	note(item.Unsealed && (len(item.Dice) > 0 || item.Secret), "**unsealed**")
	note(item.NextSeal != "", "reveals the seed")
	return notes
}

// When is a moment in Unix milliseconds, in each reader's own time zone.
func When(at int64) chat.Text {
	t := time.UnixMilli(at).UTC()
	return chat.Text{{Style: chat.Timestamp, ID: strconv.FormatInt(t.Unix(), 10), Text: t.Format("2 Jan 2006 15:04 UTC")}}
}

// Length counts the characters of some lines.
func Length(lines []chat.Text) (n int) {
	for _, line := range lines {
		n += utf8.RuneCountInString(line.String()) + 1
	}
	return n
}
