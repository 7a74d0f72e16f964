package render

import (
	"encoding/hex"
	"encoding/json"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/text"
)

// addStored gives a line the English that a step of format 1 holds.
func (w Words) addStored(line *Line) {
	line.Label, line.Result, line.Text = w.Phrase(line.Step.Label), w.Phrase(line.Step.Result), w.Phrase(line.Step.Text)
}

// Phrase reads a phrase of format 1.
func (w Words) Phrase(p event.Phrase) text.Message { return text.Parse(w.phrase(p)) }

func (w Words) phrase(p event.Phrase) string {
	var markup strings.Builder
	for rest := strings.TrimSpace(string(p)); rest != ""; rest = rest[1:] {
		switch {
		case rest[0] == '\\' && len(rest) > 1:
			rest = rest[1:]
			markup.WriteString(text.Escape(rest[:1]))
		case rest[0] == '`':
			markup.WriteByte('`')
		case rest[0] == '{' && strings.Contains(rest, "}"):
			end := strings.Index(rest, "}")
			markup.WriteString(w.referent(rest[1:end]))
			rest = rest[end:]
		default:
			markup.WriteString(text.Escape(rest[:1]))
		}
	}
	return markup.String()
}

func (w Words) referent(reference string) string {
	if stored, ok := strings.CutPrefix(reference, "@"); ok {
		var f event.Fact
		data, _ := hex.DecodeString(stored)
		_ = json.Unmarshal(data, &f)
		return w.markup(f)
	}
	if side := event.Side(reference); side.Other() != "" {
		return w.markup(side)
	}
	ref, _ := strconv.Atoi(reference)
	return w.markup(event.Ref(ref))
}
