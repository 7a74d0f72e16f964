package discordtest

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"
)

// A messageBody creates or edits a message. In an edit, nil leaves a part alone.
type messageBody struct {
	Content     *string      `json:"content"`
	Embeds      []Embed      `json:"embeds"`
	Components  []component  `json:"components"`
	Attachments []attachment `json:"attachments"`
	Mentions    *struct {
		Parse       []string `json:"parse"`
		Users       []string `json:"users"`
		Roles       []string `json:"roles"`
		RepliedUser bool     `json:"replied_user"`
	} `json:"allowed_mentions"`
	Flags        int    `json:"flags"`
	TTS          bool   `json:"tts"`
	Nonce        string `json:"nonce"`
	EnforceNonce bool   `json:"enforce_nonce"`

	mayPing bool
}

// An Embed is a framed block of a message.
type Embed struct {
	Title       string  `json:"title,omitzero"`
	Description string  `json:"description,omitzero"`
	Colour      int     `json:"color,omitzero"`
	Fields      []Field `json:"fields,omitzero"`
	Image       struct {
		URL string `json:"url"`
	} `json:"image,omitzero"`
	Footer struct {
		Text string `json:"text"`
	} `json:"footer,omitzero"`
}

// A Field is a titled part of an embed.
type Field struct {
	Name   string `json:"name"`
	Value  string `json:"value"`
	Inline bool   `json:"inline"`
}

type attachment struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

// The types of component.
const (
	componentRow = iota + 1
	componentButton
	componentMenu
	componentInput
)

type component struct {
	Type        int          `json:"type"`
	Components  []component  `json:"components,omitzero"`
	CustomID    string       `json:"custom_id,omitzero"`
	Style       int          `json:"style,omitzero"`
	Label       string       `json:"label,omitzero"`
	Placeholder string       `json:"placeholder,omitzero"`
	Options     []menuOption `json:"options,omitzero"`
	Value       string       `json:"value,omitzero"`
	MaxLength   int          `json:"max_length,omitzero"`
	Required    *bool        `json:"required,omitzero"`
}

type menuOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

func (m messageBody) empty() bool {
	silent := m.Content == nil || strings.TrimSpace(*m.Content) == ""
	return silent && len(m.Embeds)+len(m.Components)+len(m.Attachments) == 0
}

// checkPings lets a new post, and nothing else, ping users whom it lists and mentions.
func (m messageBody) checkPings() error {
	a := m.Mentions
	if a == nil || a.Parse == nil || len(a.Parse)+len(a.Roles) > 0 || len(a.Users) > 0 && !m.mayPing {
		return errPings
	}
	var p problems
	p.count("pinged users", len(a.Users), 0, 100)
	seen := map[string]bool{}
	for _, id := range a.Users {
		p.unique("pinged user", id, seen)
		p.unless(m.Content != nil && strings.Contains(*m.Content, "<@"+id+">"), "user %s is pinged but not mentioned", id)
	}
	return errors.Join(p...)
}

func (p *problems) message(m messageBody) {
	if m.Content != nil {
		p.length("content", *m.Content, 0, 2000)
	}
	p.length("nonce", m.Nonce, 0, 25)
	p.unless(m.Flags&^flagEphemeral == 0, "flags are %d", m.Flags)
	p.count("embeds", len(m.Embeds), 0, 10)
	total := 0
	for _, e := range m.Embeds {
		total += p.embed(e, m.Attachments)
	}
	p.count("characters in embeds", total, 0, 6000)
	p.count("rows", len(m.Components), 0, 5)
	p.rows(m.Components, false)
	p.count("attachments", len(m.Attachments), 0, 10)
	for _, a := range m.Attachments {
		p.length("file name", a.Filename, 1, 1024)
		p.length("alt text", a.Description, 0, 1024)
	}
}

// embed checks an embed and returns its characters.
func (p *problems) embed(e Embed, attached []attachment) int {
	total := p.length("embed title", e.Title, 0, 256) +
		p.length("embed description", e.Description, 0, 4096) +
		p.length("embed footer", e.Footer.Text, 0, 2048)
	p.count("embed colour", e.Colour, 0, 0xFFFFFF)
	p.count("embed fields", len(e.Fields), 0, 25)
	p.noMentions(e.Description)
	for _, f := range e.Fields {
		p.noMentions(f.Value)
		total += p.length("field name", f.Name, 1, 256) + p.length("field value", f.Value, 1, 1024)
	}
	words := strings.TrimSpace(e.Title + e.Description + e.Footer.Text + e.Image.URL)
	p.unless(words != "" || len(e.Fields) > 0, "an embed is empty")
	if name, ok := strings.CutPrefix(e.Image.URL, "attachment://"); ok {
		found := slices.ContainsFunc(attached, func(a attachment) bool { return a.Filename == name })
		p.unless(found, "embed image %q is not attached", name)
	}
	return total
}

// userMention also matches escapes and code, so that a mention within one is passed over.
var userMention = regexp.MustCompile("(?s)\\\\.|```.*?```|``.*?``|`.*?`|(<@!?[0-9]+>)")

// noMentions is stricter than Discord, which takes the embed and shows a number.
func (p *problems) noMentions(text string) {
	for _, found := range userMention.FindAllStringSubmatch(text, -1) {
		p.unless(found[1] == "", "%s in an embed shows as a number unless the reader's client has cached that user", found[1])
	}
}

func (p *problems) rows(rows []component, inModal bool) {
	ids := map[string]bool{}
	for _, row := range rows {
		p.unless(row.Type == componentRow, "a component is outside any row")
		p.count("components in a row", len(row.Components), 1, 5)
		for _, c := range row.Components {
			p.length("custom_id", c.CustomID, 1, 100)
			p.unique("custom_id", c.CustomID, ids)
			p.unless(c.Type == componentButton || len(row.Components) == 1, "only buttons may share a row")
			p.unless(inModal == (c.Type == componentInput), "a modal holds text inputs, and nothing else does")
			p.component(c)
		}
	}
}

func (p *problems) component(c component) {
	switch c.Type {
	case componentButton:
		p.count("button style", c.Style, 1, 4)
		p.length("button label", c.Label, 1, 80)
	case componentMenu:
		p.length("menu placeholder", c.Placeholder, 0, 150)
		p.count("menu options", len(c.Options), 1, 25)
		values := map[string]bool{}
		for _, o := range c.Options {
			p.length("menu label", o.Label, 1, 100)
			p.length("menu value", o.Value, 1, 100)
			p.unique("menu value", o.Value, values)
		}
	case componentInput:
		p.count("input style", c.Style, 1, 2)
		p.length("input label", c.Label, 1, 45)
		p.length("input placeholder", c.Placeholder, 0, 100)
		p.count("input max_length", c.MaxLength, 0, 4000)
		p.length("input value", c.Value, 0, c.room())
		p.unless(c.takes(c.Value), "a short input holds a line break")
	default:
		p.add("component type %d is unknown", c.Type)
	}
}

// takes reports whether a text input has the lines for a value.
func (c component) takes(value string) bool { return c.Style == 2 || !strings.Contains(value, "\n") }

// room is the most characters that a text input takes.
func (c component) room() int {
	if c.MaxLength == 0 {
		return 4000
	}
	return c.MaxLength
}
