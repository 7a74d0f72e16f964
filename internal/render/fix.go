package render

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/text"
)

// Fixed adds to a fix's own message what the event that it replaces had said.
func (w Words) Fixed(m chat.Message, was *event.Event) chat.Message {
	if m.Card == nil {
		m.Card = &chat.Card{Tone: chat.Primary, Lines: m.Lines}
	}
	m.Lines = []text.Message{w.Format("#%d is fixed.", was.N)}
	m.Card.Fields = append(m.Card.Fields, chat.Field{Name: w.Say("Before"), Lines: w.Steps(was)})
	return m
}

// FixWanted shows an event beside a request to fix it, and what it would become if that is known.
func (w Words) FixWanted(was, preview *event.Event) *chat.Card {
	card := &chat.Card{Fields: []chat.Field{{Name: w.Say("Before"), Lines: w.Steps(was)}}}
	if preview != nil {
		card.Fields = append(card.Fields, chat.Field{Name: w.Say("After"), Lines: w.Steps(preview)})
	}
	return card
}
