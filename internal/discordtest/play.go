package discordtest

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"unicode/utf8"
)

// Type runs a command and waits for its reply. The line is checked against the
// registered commands, as Discord's own app would check it:
//
//	/match start opponent:@Bob home_name:Orcland Raiders
//	/league setup channel:#results commissioners:@Referees
//	/roll dice:2d6 label:"Go-quoted: for colons\nand newlines"
//
// A user whose name ends in "Bot" is one.
func (m Member) Type(line string) Reply { return m.Start(line).Wait() }

// Start is [Member.Type] without the wait.
func (m Member) Start(line string) *Interaction {
	return m.interact(interactionCommand, nil, func() (any, error) { return m.command(line, false) })
}

// Suggest asks for the choices for the last option of a half-typed line.
func (m Member) Suggest(line string) Reply {
	return m.interact(interactionAutocomplete, nil, func() (any, error) { return m.command(line, true) }).Wait()
}

// Paste finishes a half-typed line with one of its suggestions, and sends the label
// in place of the value, as a client does after a paste or a change of channel.
// The line ends with the option's name and colon.
func (m Member) Paste(line string, suggestion Choice) Reply {
	return m.Type(line + strconv.Quote(suggestion.Name))
}

type componentData struct {
	CustomID   string      `json:"custom_id"`
	Type       int         `json:"component_type,omitzero"`
	Values     []string    `json:"values,omitzero"`
	Components []component `json:"components,omitzero"`
}

// Press presses the button with that label, on the message as it was in on.
func (m Member) Press(on Reply, label string) Reply { return m.StartPress(on, label).Wait() }

// StartPress is [Member.Press] without the wait.
func (m Member) StartPress(on Reply, label string) *Interaction {
	return m.interact(interactionComponent, &on.Message, func() (any, error) {
		for _, button := range controls(on.rows, componentButton) {
			if button.Label == label {
				return componentData{CustomID: button.CustomID, Type: componentButton}, m.sees(on)
			}
		}
		return nil, fmt.Errorf("no button %q among %q on %q", label, on.Buttons(), on)
	})
}

// Pick chooses the entry with that label from a message's menu.
func (m Member) Pick(on Reply, label string) Reply {
	return m.interact(interactionComponent, &on.Message, func() (any, error) {
		for _, menu := range controls(on.rows, componentMenu) {
			if i := slices.IndexFunc(menu.Options, func(o menuOption) bool { return o.Label == label }); i >= 0 {
				return componentData{CustomID: menu.CustomID, Type: componentMenu, Values: []string{menu.Options[i].Value}}, m.sees(on)
			}
		}
		return nil, fmt.Errorf("no entry %q among %q on %q", label, on.Menu(), on)
	}).Wait()
}

func (m Member) sees(r Reply) error {
	if r.Ephemeral && r.userID != m.ID {
		return fmt.Errorf("%s cannot see someone else's private reply", m.Name)
	}
	return nil
}

// Submit sends the form that a reply opened, with values by the inputs' labels.
// The other inputs keep what they were filled in with.
func (m Member) Submit(opened Reply, values map[string]string) Reply {
	if opened.Form == nil {
		return m.interact(interactionSubmit, nil, func() (any, error) { return nil, fmt.Errorf("%q is not a form", opened) }).Wait()
	}
	return m.interact(interactionSubmit, opened.Form.source, func() (any, error) { return opened.Form.fill(values) }).Wait()
}

// A Form is a modal that the bot has opened.
type Form struct {
	Title  string
	Values map[string]string // what each input is filled in with, by label

	customID string
	inputs   []component
	source   *Message // whose button opened it, if any
}

func (f *Form) fill(values map[string]string) (componentData, error) {
	filled := maps.Clone(f.Values)
	maps.Copy(filled, values)
	if len(filled) > len(f.Values) {
		return componentData{}, fmt.Errorf("the form's inputs are %q", slices.Sorted(maps.Keys(f.Values)))
	}
	data := componentData{CustomID: f.customID}
	for _, input := range f.inputs {
		value := filled[input.Label]
		if utf8.RuneCountInString(value) > input.room() || !input.takes(value) || value == "" && (input.Required == nil || *input.Required) {
			return data, errors.New(input.Label + " is too long, has several lines, or is required")
		}
		entry := component{Type: componentInput, CustomID: input.CustomID, Value: value}
		data.Components = append(data.Components, component{Type: componentRow, Components: []component{entry}})
	}
	return data, nil
}
