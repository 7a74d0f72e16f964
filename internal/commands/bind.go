package commands

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// bind checks a request against its command's declaration, and leaves every
// option in one spelling. Discord checks some of this, but only in its clients.
func (c *call) bind() error {
	given := c.Args
	if c.Press != chat.NotPressed {
		given = unpackSkills(given)
	}
	c.Args = chat.Args{}
	for _, name := range slices.Sorted(maps.Keys(given)) {
		if err := c.bindOne(name, chat.Clean(given[name])); err != nil {
			return err
		}
	}
	for _, o := range c.command.Options {
		if o.Required && !c.Args.Has(o.Name) {
			return c.misused("`/%s` needs `%s`.", c.Command, o.Name)
		}
	}
	c.Access, c.Resumes = c.command.Access, c.command.resumes
	if c.Resumes && c.Args.Has("match") {
		c.Match = c.Args.Int("match")
	}
	if c.Press != chat.NotPressed {
		c.Button = c.buttonKey()
	}
	if c.Match != 0 && c.Access == chat.Anyone && !c.command.forSpectators {
		c.Access = chat.Coaches
	}
	return nil
}

func (c *call) bindOne(name, value string) error {
	option, declared := c.command.Option(name)
	switch {
	case value == "":
	case declared:
		value, wanted := readOption(option, value)
		if wanted != nil {
			return c.misused("%s", wanted)
		}
		c.Args[name] = value
	case c.Press != chat.NotPressed && (name == undosArg || slices.Contains(c.command.pressed, name)):
		c.Args[name] = value
	default:
		return c.misused("`/%s` has no option “%s”.", c.Command, name)
	}
	return nil
}

func (c *call) misused(format text.Phrase, args ...any) error {
	if c.command.Example == "" {
		return text.Errorf(format, args...)
	}
	return text.Errorf("%s For example: `%s`", text.Errorf(format, args...), c.command.Example)
}

// readOption returns a value in its one spelling, or else what was wanted.
func readOption(o chat.Option, value string) (canonical string, wanted *text.Error) {
	switch {
	case o.Kind == chat.Integer:
		n, err := strconv.Atoi(strings.NewReplacer("−", "-", "–", "-").Replace(strings.TrimSuffix(value, "+")))
		if err != nil || n < o.Min || n > o.Max {
			return "", text.Errorf("`%s` must be a whole number from %d to %d.", o.Name, o.Min, o.Max)
		}
		return strconv.Itoa(n), nil
	case o.Kind == chat.Boolean:
		switch strings.ToLower(value) {
		case "true", "yes":
			return "true", nil
		case "false", "no":
			return "false", nil
		}
		return "", text.Errorf("`%s` must be true or false.", o.Name)
	case o.Choices != nil:
		return readChoice(o, value)
	case o.Max > 0 && utf8.RuneCountInString(value) > o.Max:
		return "", text.Errorf("`%s` must be at most %d characters.", o.Name, o.Max)
	}
	return value, nil
}

func readChoice(o chat.Option, value string) (canonical string, wanted *text.Error) {
	var values []string
	for _, choice := range o.Choices {
		if strings.EqualFold(value, choice.Value) || strings.EqualFold(value, choice.Name) {
			return choice.Value, nil
		}
		values = append(values, choice.Value)
	}
	return "", text.Errorf("`%s` must be %s.", o.Name, text.AnyOf(values))
}

// buttonKey identifies a press for as long as the log lasts, so it leaves out
// whatever a person typed into a form.
func (c *call) buttonKey() string {
	action := c.Action
	action.Args = maps.Clone(c.Args)
	maps.DeleteFunc(action.Args, func(name, _ string) bool {
		option, _ := c.command.Option(name)
		return option.Kind == chat.Typed || slices.Contains(c.command.alike, name)
	})
	return action.ID()
}
