package render

import (
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/text"
)

// addStored gives a line the English that a step of format 1 holds.
func (w Words) addStored(line *Line) {
	line.Label, line.Result, line.Text = w.phrase(line.Phrases.Label), w.phrase(line.Phrases.Result), w.phrase(line.Phrases.Text)
}

// phrase reads one of format 1.
func (w Words) phrase(p event.Phrase) text.Message {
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
	return text.Parse(markup.String())
}

func (w Words) referent(reference string) string {
	if side := event.Side(reference); side.Other() != "" {
		return w.markup(side)
	}
	ref, _ := strconv.Atoi(reference)
	return w.markup(event.Ref(ref))
}
