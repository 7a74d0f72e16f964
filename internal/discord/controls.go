package discord

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Discord's limits on buttons, menus and forms.
const (
	maxRows        = 5
	maxRowButtons  = 5
	maxCustomID    = chat.MaxID
	maxButtonLabel = chat.MaxLabel
	maxChoice      = 100
	maxPrompt      = 150
	maxFormLabel   = 45
	maxInputValue  = 4000
)

// menuMark separates a menu's action from the name of its option in a custom_id.
// [chat.Action.ID] never writes it.
const menuMark = "#"

type componentType int

const (
	componentRow componentType = iota + 1
	componentButton
	componentMenu
	componentInput
)

type component struct {
	Type        componentType `json:"type"`
	Components  []component   `json:"components,omitzero"`
	CustomID    string        `json:"custom_id,omitzero"`
	Style       int           `json:"style,omitzero"`
	Label       string        `json:"label,omitzero"`
	Placeholder string        `json:"placeholder,omitzero"`
	Options     []menuOption  `json:"options,omitzero"`
	Value       string        `json:"value,omitzero"`
	MaxLength   int           `json:"max_length,omitzero"`
	Required    *bool         `json:"required,omitzero"`
}

type menuOption struct {
	Label string `json:"label"`
	Value string `json:"value"`
}

func row(components ...component) component {
	return component{Type: componentRow, Components: components}
}

func (d *draft) addControls(menus []chat.Menu, rows [][]chat.Button) {
	d.Components = []component{}
	seen := map[string]bool{}
	for _, menu := range menus {
		d.addMenu(menu, seen)
	}
	for _, buttons := range rows {
		for chunk := range slices.Chunk(d.buttons(buttons, seen), maxRowButtons) {
			d.Components = append(d.Components, row(chunk...))
		}
	}
	if len(d.Components) > maxRows {
		d.Components, d.dropped = d.Components[:maxRows], true
	}
}

func (d *draft) addMenu(menu chat.Menu, seen map[string]bool) {
	m := component{Type: componentMenu, CustomID: menu.Action.ID() + menuMark + menu.Option}
	for seen[m.CustomID] { // a long list is split over menus that do the same thing
		m.CustomID += menuMark
	}
	seen[m.CustomID] = true
	if menu.Prompt != "" {
		m.Placeholder = label(menu.Prompt, maxPrompt)
	}
	if length(m.CustomID) <= maxCustomID {
		for _, c := range offer(menu.Choices) {
			m.Options = append(m.Options, menuOption{c.Name, c.Value})
		}
	}
	d.dropped = d.dropped || len(m.Options) < len(menu.Choices)
	if len(m.Options) > 0 {
		d.Components = append(d.Components, row(m))
	}
}

// buttons leaves out any button whose action has been seen: the first does its job.
func (d *draft) buttons(buttons []chat.Button, seen map[string]bool) []component {
	kept := make([]component, 0, len(buttons))
	for _, b := range buttons {
		switch id := b.Action.ID(); {
		case length(id) > maxCustomID:
			d.dropped = true
		case !seen[id]:
			seen[id] = true
			kept = append(kept, component{Type: componentButton, CustomID: id, Style: buttonStyle(b.Tone), Label: label(b.Label, maxButtonLabel)})
		}
	}
	return kept
}

func buttonStyle(tone chat.Tone) int {
	switch tone {
	case chat.Primary:
		return 1
	case chat.Good:
		return 3
	case chat.Bad:
		return 4
	default:
		return 2
	}
}

type modal struct {
	CustomID   string      `json:"custom_id"`
	Title      string      `json:"title"`
	Components []component `json:"components"`
}

func encodeForm(form chat.Form) Payload {
	m := modal{CustomID: form.Action.ID(), Title: label(form.Title, maxFormLabel)}
	seen := map[string]bool{}
	for _, input := range form.Inputs {
		if len(m.Components) < maxRows && !seen[input.Option] && intact(input.Option, maxCustomID) {
			seen[input.Option] = true
			m.Components = append(m.Components, row(textInput(input)))
		}
	}
	if len(m.Components) == 0 || length(m.CustomID) > maxCustomID {
		refusal := Encode(notice("That form cannot be shown. Type its command instead."))
		refusal.Overflowed = true
		return refusal
	}
	return Payload{JSON: marshal(callback[modal]{callbackModal, m}), Overflowed: len(m.Components) < len(form.Inputs)}
}

func textInput(input chat.Input) component {
	const singleLine, severalLines = 1, 2
	style, value := singleLine, oneLine(printable(input.Value))
	if input.Paragraph {
		style, value = severalLines, printable(input.Value)
	}
	room := maxInputValue
	if input.Max > 0 {
		room = min(room, input.Max)
	}
	return component{
		Type: componentInput, CustomID: input.Option, Style: style, Required: new(false),
		Label: label(input.Label, maxFormLabel), Value: head(value, room), MaxLength: room,
	}
}

// notice is a private message from the transport itself.
func notice(words string) chat.Reply {
	return chat.Reply{Private: true, Message: chat.Message{Lines: []text.Message{text.Styled(text.Plain, words)}}}
}
