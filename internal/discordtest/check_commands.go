package discordtest

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"
)

// The types of option.
const (
	optionSubcommand = 1
	optionGroup      = 2
	optionString     = 3
	optionInteger    = 4
	optionBoolean    = 5
	optionUser       = 6
	optionChannel    = 7
	optionRole       = 8
	optionAttachment = 11
)

const maxInteger = 1<<53 - 1

var namePattern = regexp.MustCompile(`^[-_'\p{L}\p{N}\p{Devanagari}\p{Thai}]{1,32}$`)

// A declaration is a command, a group, a subcommand or an option.
type declaration struct {
	Type             int               `json:"type"`
	Name             string            `json:"name"`
	Description      string            `json:"description"`
	Localised        map[string]string `json:"description_localizations"`
	Options          []declaration     `json:"options"`
	Required         bool              `json:"required"`
	Choices          []Choice          `json:"choices"`
	Autocomplete     bool              `json:"autocomplete"`
	MinValue         *int64            `json:"min_value"`
	MaxValue         *int64            `json:"max_value"`
	MaxLength        *int              `json:"max_length"`
	ChannelTypes     []int             `json:"channel_types"`
	Contexts         []int             `json:"contexts"`
	IntegrationTypes []int             `json:"integration_types"`
	Permissions      *string           `json:"default_member_permissions"`
}

func (d declaration) nests() bool { return d.Type == optionSubcommand || d.Type == optionGroup }

// CheckCommands reports every way in which a bulk overwrite of slash commands
// breaks Discord's rules.
func CheckCommands(payload []byte) error {
	_, err := readCommands(payload)
	return err
}

func readCommands(payload []byte) ([]declaration, error) {
	var commands []declaration
	if err := decodeStrictly(payload, &commands); err != nil {
		return nil, err
	}
	var p problems
	p.count("commands", len(commands), 0, 100)
	names := map[string]bool{}
	for _, c := range commands {
		path := "/" + c.Name
		p.unique("command", c.Name, names)
		p.count(path+" type", c.Type, 0, 1)
		p.count(path+" characters", p.declaration(path, c), 0, 8000)
		p.nesting(path, c)
	}
	return commands, errors.Join(p...)
}

// declaration checks d and all beneath it, and returns their characters.
func (p *problems) declaration(path string, d declaration) int {
	p.unless(namePattern.MatchString(d.Name) && d.Name == strings.ToLower(d.Name), "%s: bad name", path)
	p.count(path+" options", len(d.Options), 0, 25)
	longest := p.length(path+" description", d.Description, 1, 100) // only the longest version counts
	for locale, description := range d.Localised {
		longest = max(longest, p.length(path+" description in "+locale, description, 1, 100))
	}
	total := utf8.RuneCountInString(d.Name) + longest + p.choices(path, d.Choices)
	names := map[string]bool{}
	for i, o := range d.Options {
		p.unique(path+" option", o.Name, names)
		p.unless(o.nests() == d.Options[0].nests(), "%s mixes subcommands with options", path)
		p.unless(i == 0 || !o.Required || d.Options[i-1].Required, "%s: required %s follows an optional option", path, o.Name)
		p.option(path+" "+o.Name, o)
		total += p.declaration(path+" "+o.Name, o)
	}
	return total
}

func (p *problems) nesting(path string, command declaration) {
	for _, child := range command.Options {
		for _, o := range child.Options {
			p.unless(child.Type == optionGroup && o.Type == optionSubcommand || child.Type == optionSubcommand && !o.nests(),
				"%s %s cannot hold %s", path, child.Name, o.Name)
			for _, deepest := range o.Options {
				p.unless(!deepest.nests(), "%s %s %s nests too deeply", path, child.Name, o.Name)
			}
		}
	}
}

func (p *problems) option(path string, o declaration) {
	p.count(path+" type", o.Type, optionSubcommand, optionAttachment)
	p.unless(o.nests() || len(o.Options) == 0, "%s: an option has options", path)
	p.unless(!o.Autocomplete || len(o.Choices) == 0, "%s has both choices and autocomplete", path)
	p.unless(o.Type == optionString || len(o.Choices) == 0 && o.MaxLength == nil, "%s is not a string", path)
	p.unless(o.Type == optionString || o.Type == optionInteger || !o.Autocomplete, "%s cannot autocomplete", path)
	p.unless(o.Type == optionChannel || o.ChannelTypes == nil, "%s is not a channel", path)
	if o.MaxLength != nil {
		p.count(path+" max_length", *o.MaxLength, 1, 6000)
	}
	for _, bound := range []*int64{o.MinValue, o.MaxValue} {
		p.unless(bound == nil || o.Type == optionInteger && -maxInteger <= *bound && *bound <= maxInteger, "%s has a bad bound", path)
	}
}
