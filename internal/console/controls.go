package console

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dugout/internal/chat"
	"dugout/internal/text"
)

var eventSuffix = regexp.MustCompile(`^(.*\S)\s+#(\d{1,9})$`)

// controls are the buttons and menus of one message. They are never taken away,
// so that a stale button can be tried.
type controls struct {
	channel chat.ChannelID
	onlyFor chat.UserID // empty if the message is public
	buttons []chat.Button
	menus   []chat.Menu
}

// remember needs c.mu held.
func (c *Console) remember(in chat.ChannelID, onlyFor chat.UserID, m chat.Message) {
	if len(m.Rows)+len(m.Menus) > 0 {
		c.controls = append(c.controls, controls{in, onlyFor, slices.Concat(m.Rows...), m.Menus})
	}
}

// visible lists the controls that the current person can see in this channel, newest first.
func (c *Console) visible() []controls {
	c.mu.Lock()
	defer c.mu.Unlock()
	var seen []controls
	for _, m := range slices.Backward(c.controls) {
		if m.channel == c.channel() && (m.onlyFor == "" || m.onlyFor == c.me.ID) {
			seen = append(seen, m)
		}
	}
	return seen
}

func (c *Console) press(ctx context.Context, line string) error {
	visible := c.visible()
	for _, matches := range buttonTests(line) {
		for _, m := range visible {
			found := slices.DeleteFunc(slices.Clone(m.buttons), func(b chat.Button) bool { return !matches(b) })
			if names := slices.Compact(labels(found)); len(names) > 1 {
				return text.Errorf("That could be %s. Type more of the label.", buttonRow(found))
			}
			if len(found) > 0 {
				return c.act(ctx, found[0].Action, nil, m.onlyFor != "")
			}
		}
	}
	for _, m := range visible {
		if len(m.buttons) > 0 {
			return text.Errorf("There is no such button here. The newest are %s.", buttonRow(m.buttons))
		}
	}
	return text.Errorf("There are no buttons here yet. Try `/match start`.")
}

// buttonTests are the ways in which a line may name a button, best first.
func buttonTests(line string) []func(chat.Button) bool {
	label, inEvent := line, func(chat.Button) bool { return true }
	if m := eventSuffix.FindStringSubmatch(line); m != nil {
		label, inEvent = m[1], func(b chat.Button) bool { return strconv.Itoa(b.Action.Event) == m[2] }
	}
	return []func(chat.Button) bool{
		func(b chat.Button) bool { return labelKey(b.Label) == labelKey(line) },
		func(b chat.Button) bool { return inEvent(b) && labelKey(b.Label) == labelKey(label) },
		func(b chat.Button) bool {
			return inEvent(b) && labelKey(label) != "" && strings.HasPrefix(labelKey(b.Label), labelKey(label))
		},
	}
}

// labelKey is a label without its case, or the brackets and pictures round it.
func labelKey(label string) string {
	label = strings.ToLower(chat.Unquote(label))
	key := strings.TrimFunc(label, func(r rune) bool {
		return r == '[' || r == ']' || unicode.In(r, unicode.So, unicode.Variation_Selector, unicode.Space)
	})
	if key == "" {
		return label
	}
	return key
}

func labels(buttons []chat.Button) []string {
	names := make([]string, len(buttons))
	for i, b := range buttons {
		names[i] = b.Label
	}
	return names
}

func buttonRow(buttons []chat.Button) string { return "[" + strings.Join(labels(buttons), "] [") + "]" }

func (c *Console) newestMenus() (controls, bool) {
	for _, m := range c.visible() {
		if len(m.menus) > 0 {
			return m, true
		}
	}
	return controls{}, false
}

func (c *Console) pick(ctx context.Context, line string) error {
	m, ok := c.newestMenus()
	if !ok {
		return text.Errorf("There is no menu here to pick from.")
	}
	// Where menus share a value, the option's name says which is meant.
	for _, menu := range m.menus {
		if choice, ok := findChoice(menu.Choices, chat.Unquote(strings.TrimPrefix(line, menu.Option+":"))); ok {
			return c.act(ctx, menu.Action, chat.Args{menu.Option: choice.Value}, m.onlyFor != "")
		}
	}
	return text.Errorf("Pick one of %s.", strings.Join(m.picks(), ", "))
}

func (m controls) picks() (all []string) {
	for _, menu := range m.menus {
		all = append(all, values(menu.Choices)...)
	}
	return all
}

func values(choices []chat.Choice) []string {
	all := make([]string, len(choices))
	for i, choice := range choices {
		all[i] = choice.Value
	}
	return all
}

// fill sends the open form. An input that is named with no value is cleared.
// In a paragraph, \n is a line break and \t a tab.
func (c *Console) fill(ctx context.Context, line string) error {
	form := c.form
	if form == nil {
		return text.Errorf("No form is open. Press the button that opens one first.")
	}
	typed, err := chat.ReadArgs(formCommand(*form), line)
	if err != nil {
		return text.Errorf("Name each input once, as in `:fill %s:VALUE`.", form.Inputs[0].Option)
	}
	filled := chat.Args{}
	for _, in := range form.Inputs {
		filled[in.Option] = in.Value
	}
	maps.Copy(filled, typed)
	for _, in := range form.Inputs {
		if in.Paragraph && typed.Has(in.Option) {
			filled[in.Option] = strings.NewReplacer(`\n`, "\n", `\t`, "\t").Replace(typed[in.Option])
		}
	}
	maps.DeleteFunc(filled, func(_, value string) bool { return value == "" })
	return c.act(ctx, form.Action, filled, false)
}

// formCommand lets a form's inputs be typed as a command's options are.
func formCommand(form chat.Form) chat.Command {
	var command chat.Command
	for _, in := range form.Inputs {
		command.Options = append(command.Options, chat.Option{Name: in.Option, Kind: chat.Typed, Nested: len(form.Inputs) == 1})
	}
	return command
}

// act sends a control's action by way of its id, which is all that Discord keeps.
func (c *Console) act(ctx context.Context, action chat.Action, more chat.Args, fromPrivate bool) error {
	action = chat.ParseAction(action.ID())
	maps.Copy(action.Args, more)
	return c.send(ctx, c.request(action), fromPrivate)
}
