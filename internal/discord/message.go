package discord

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Discord's limits on a message's text, in characters.
const (
	maxContent     = 2000
	maxEmbed       = 6000
	maxTitle       = 256
	maxDescription = 4096
	maxFields      = 25
	maxFieldValue  = 1024
)

// maxFooter is our own limit, which leaves most of the room to the message.
const maxFooter = 1000

// A message is sent whole, its empty parts too, so that as an edit it leaves
// nothing of what it replaces.
type message struct {
	Content      *string      `json:"content,omitzero"`
	Embeds       []embed      `json:"embeds,omitzero"`
	Components   []component  `json:"components,omitzero"`
	Attachments  []attachment `json:"attachments,omitzero"`
	Mentions     mentions     `json:"allowed_mentions"`
	Flags        int          `json:"flags,omitzero"`
	Nonce        string       `json:"nonce,omitzero"`
	EnforceNonce bool         `json:"enforce_nonce,omitzero"`
}

// mentions pings only the users that it lists.
type mentions struct {
	Parse [0]string     `json:"parse"`
	Users []chat.UserID `json:"users,omitempty"`
}

type embed struct {
	Title       string       `json:"title,omitzero"`
	Description string       `json:"description,omitzero"`
	Colour      int          `json:"color,omitzero"`
	Fields      []embedField `json:"fields,omitzero"`
	Image       embedImage   `json:"image,omitzero"`
	Footer      embedFooter  `json:"footer,omitzero"`
}

type embedField struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline,omitzero"`
}

type embedImage struct {
	URL string `json:"url"`
}

type embedFooter struct {
	Text string `json:"text"`
}

// A draft is a message being fitted into Discord's limits.
type draft struct {
	message
	files   []chat.File
	cut     bool // some text or file had no room
	dropped bool // some control had no room
}

func compose(m chat.Message) *draft {
	d := &draft{message: message{Embeds: []embed{}}}
	var content string
	if m.Card == nil {
		content = d.withSmallPrint(m.Lines, m.Footer)
	} else {
		content = d.fit(paragraph(m.Lines), maxContent)
		d.Embeds = append(d.Embeds, d.embed(*m.Card, m.Footer))
	}
	d.attach(m)
	d.addControls(m.Menus, m.Rows)
	if blank(content) && len(d.Embeds)+len(d.files) == 0 {
		content = invisible
	}
	d.Content = &content
	return d
}

// payload encodes body, which holds the draft's message, with the draft's files.
func (d *draft) payload(body any) Payload {
	return Payload{JSON: marshal(body), Files: d.files, Overflowed: d.cut || d.dropped}
}

func (d *draft) fit(line text.Message, room int) string {
	written, whole := fit(line, room)
	d.cut = d.cut || !whole
	return written
}

func (d *draft) withSmallPrint(lines []text.Message, footer text.Message) string {
	small := d.smallPrint(footer)
	if len(lines) == 0 {
		return strings.TrimPrefix(small, "\n")
	}
	return d.fit(paragraph(lines), maxContent-length(small)) + small
}

// smallPrint starts each of its lines with a newline and Discord's marker.
func (d *draft) smallPrint(footer text.Message) string {
	const marker = "\n-# "
	var small string
	for _, line := range footer.Lines() {
		for i := range line {
			line[i].Text = oneLine(line[i].Text)
			if line[i].Style == text.Block {
				line[i].Style = text.Code
			}
		}
		if written := d.fit(line, max(maxFooter-length(small)-len(marker), 0)); !blank(written) {
			small += marker + written
		}
	}
	return small
}

func (d *draft) embed(card chat.Card, footer text.Message) embed {
	e := embed{Title: d.heading(card.Title), Colour: colour(card.Tone)}
	if small := footer.String(); !blank(printable(small)) {
		small = chat.Isolate(strings.TrimSpace(printable(small)))
		e.Footer.Text, d.cut = clip(small, maxFooter), d.cut || length(small) > maxFooter
	}
	room := maxEmbed - length(e.Title) - length(e.Footer.Text)
	e.Description = d.fit(withNames(card.Lines), min(room, maxDescription))
	if blank(e.Title+e.Description) && len(card.Fields) == 0 {
		e.Description = invisible
	}
	e.Fields = d.fields(card.Fields, room-length(e.Description))
	return e
}

func (d *draft) fields(fields []chat.Field, room int) []embedField {
	var fitted []embedField
	for i, field := range fields {
		name := filled(d.heading(field.Name))
		if room -= length(name); i == maxFields || room < 1 {
			d.cut = true
			break
		}
		value := filled(d.fit(withNames(field.Lines), min(room, maxFieldValue)))
		room -= length(value)
		fitted = append(fitted, embedField{name, value, field.Inline})
	}
	return fitted
}

// withNames joins an embed's lines, with a name in place of each user's mention.
// There a mention shows as a number unless the reader's client has cached the user.
func withNames(lines []text.Message) text.Message {
	line := slices.Clone(paragraph(lines))
	for i, span := range line {
		if span.Style == text.UserMention {
			line[i] = text.Span{Text: cmp.Or(chat.Clean(span.Text), "a coach")}
		}
	}
	return line
}

// heading fits a title or a field's name, in both of which Discord reads markup.
func (d *draft) heading(s string) string {
	return d.fit(text.Styled(text.Plain, oneLine(s)), maxTitle)
}

func filled(s string) string {
	if blank(s) {
		return invisible
	}
	return s
}

// colour is the tone in Discord's own palette, as its buttons have it.
func colour(tone chat.Tone) int {
	switch tone {
	case chat.Primary:
		return 0x5865F2
	case chat.Good:
		return 0x248046
	case chat.Bad:
		return 0xDA373C
	default:
		return 0
	}
}
