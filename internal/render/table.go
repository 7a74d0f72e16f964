package render

import (
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/odds"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// TableTitle is a table's title, with how its rows are reached.
func (w Words) TableTitle(t *tables.Table) string {
	if t.Dice == "" {
		return w.Sprintf("%s, by %s", w.Term(t.Title), w.Term(t.By))
	}
	return w.Term(t.Title) + ", " + strings.ToUpper(t.Dice)
}

// Table shows every row of a table.
func (w Words) Table(t tables.Found) chat.Message {
	card := &chat.Card{Title: w.TableTitle(t.Table), Tone: chat.Primary}
	if t.Columns != nil {
		card.Lines = append(card.Lines, w.columns(t.Table))
	}
	chances, _ := odds.Rows(t.Table) // a table that is looked up has none
	for i, row := range t.Rows {
		roll := row.Roll.String()
		if chances != nil {
			roll += " (" + w.percent(chances[i]) + ")"
		}
		card.Lines = append(card.Lines, text.Format("%s: %s", roll, w.Row(row)))
	}
	return chat.Message{Card: card, Footer: tableFooter(t, w.Prose(t.Ruling), w.Prose(t.Doubt))}
}

// Lookup shows the row of a table for one number.
func (w Words) Lookup(t tables.Found, value int) chat.Message {
	row := t.Row(value)
	card := &chat.Card{Tone: chat.Primary, Lines: []text.Message{text.Format("%s: %d → %s", w.Term(t.Title), value, w.Row(row))}}
	if t.Columns != nil {
		card.Lines = append(card.Lines, w.columns(t.Table))
	}
	note := w.Say("Looked up, not rolled.")
	if !row.Roll.Contains(value) {
		note = w.Sprintf("No row has %d, so this is the one for %s.", value, row.Roll)
	}
	return chat.Message{Card: card, Footer: tableFooter(t, note, w.Prose(row.Ruling), w.Prose(row.Doubt))}
}

// Row is a row's name and text, with any dice in the text left unrolled.
func (w Words) Row(row tables.Row) text.Message {
	row.Name, row.Text = w.Term(row.Name), w.Prose(row.Text)
	step := text.Format("**%s**", row.Name)
	var rest []string
	if row.Text != "" {
		rest = append(rest, row.Expand(strings.ToUpper))
	}
	if row.Values != nil {
		rest = append(rest, joinInts(row.Values, " / "))
	}
	if row.Then != "" {
		rest = append(rest, w.Sprintf("Then roll on %s.", row.Then))
	}
	return text.Join(sentenceBreak(row.Name), step, text.Format("%s", strings.Join(rest, " ")))
}

func sentenceBreak(after string) string {
	if strings.HasSuffix(after, "!") || strings.HasSuffix(after, "?") || strings.HasSuffix(after, ".") {
		return " "
	}
	return ". "
}

func (w Words) columns(t *tables.Table) text.Message {
	return w.Format("The figures are for %s from %s.", w.Term(t.Across), joinInts(t.Columns, " / "))
}

func joinInts(values []int, sep string) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = strconv.Itoa(v)
	}
	return strings.Join(words, sep)
}

func tableFooter(t tables.Found, notes ...string) text.Message {
	var lines []text.Message
	for _, note := range notes {
		lines = append(lines, text.Format("%s", note))
	}
	return text.Join("\n", append(lines, text.Format("%s/%s", t.Ruleset.Name, t.Name))...)
}
