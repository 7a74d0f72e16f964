package discord

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

const maxSummary = 100

type optionType int

const (
	optionSubcommand optionType = 1 // also the type of a top-level slash command
	optionGroup      optionType = 2
	optionString     optionType = 3
	optionInteger    optionType = 4
	optionBoolean    optionType = 5
	optionUser       optionType = 6
	optionChannel    optionType = 7
	optionRole       optionType = 8
	optionAttachment optionType = 11
)

// A declaration is a command, a group, a subcommand or an option.
type declaration struct {
	Type             optionType             `json:"type"`
	Name             string                 `json:"name"`
	Description      string                 `json:"description"`
	Localised        map[text.Locale]string `json:"description_localizations,omitzero"`
	Options          []declaration          `json:"options,omitzero"`
	Required         bool                   `json:"required,omitzero"`
	Choices          []choice               `json:"choices,omitzero"`
	Autocomplete     bool                   `json:"autocomplete,omitzero"`
	MinValue         *int                   `json:"min_value,omitzero"`
	MaxValue         *int                   `json:"max_value,omitzero"`
	MaxLength        int                    `json:"max_length,omitzero"`
	ChannelTypes     []int                  `json:"channel_types,omitzero"`
	Contexts         []int                  `json:"contexts,omitzero"`
	IntegrationTypes []int                  `json:"integration_types,omitzero"`
}

// Registration is the JSON that registers commands everywhere: in servers that
// have added the bot, and in direct messages with it. Nothing declared is
// clipped to fit, so a test can catch what Discord would refuse.
func Registration(commands []chat.Command) []byte {
	const inServers, inDirectMessages, addedToServer = 0, 1, 0
	declared := declare(commands)
	for i := range declared {
		declared[i].Contexts = []int{inServers, inDirectMessages}
		declared[i].IntegrationTypes = []int{addedToServer}
	}
	return marshal(declared)
}

// declare nests commands by their paths.
func declare(commands []chat.Command) []declaration {
	declared := []declaration{}
	for _, command := range commands {
		if !command.Hidden {
			declared = insert(declared, strings.Split(command.Path, " "), command)
		}
	}
	for i := range declared {
		declared[i].Type = optionSubcommand
	}
	// Discord's names for the languages of its clients, less English.
	const locales = "bg cs da de el es-419 es-ES fi fr hi hr hu id it ja ko lt nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW"
	for locale := range strings.FieldsSeq(locales) {
		localise(declared, text.Locale(locale), text.Descriptions(text.Locale(locale)))
	}
	return declared
}

func localise(declared []declaration, locale text.Locale, descriptions map[string]string) {
	for i := range declared {
		d := &declared[i]
		if description, ok := descriptions[d.Description]; ok {
			if d.Localised == nil {
				d.Localised = map[text.Locale]string{}
			}
			d.Localised[locale] = description
		}
		localise(d.Options, locale, descriptions)
	}
}

func insert(siblings []declaration, path []string, command chat.Command) []declaration {
	if len(path) == 1 {
		leaf := declaration{Type: optionSubcommand, Name: path[0], Description: command.Summary}
		for _, option := range command.Options {
			leaf.Options = append(leaf.Options, declareOption(option))
		}
		return append(siblings, leaf)
	}
	i := slices.IndexFunc(siblings, func(d declaration) bool { return d.Type == optionGroup && d.Name == path[0] })
	if i < 0 {
		i, siblings = len(siblings), append(siblings, declaration{Type: optionGroup, Name: path[0]})
	}
	group := &siblings[i]
	group.Options = insert(group.Options, path[1:], command)
	group.Description = listNames(group.Options)
	return siblings
}

func listNames(declared []declaration) string {
	names := make([]string, len(declared))
	for i, d := range declared {
		names[i] = d.Name
	}
	return clip(strings.Join(names, ", "), maxSummary)
}

func declareOption(o chat.Option) declaration {
	const textChannel, announcementChannel = 0, 5
	d := declaration{Name: o.Name, Description: o.Summary, Required: o.Required}
	switch o.Kind {
	case chat.Word, chat.Typed:
		d.Type, d.Autocomplete, d.MaxLength = optionString, o.Suggests, o.Max
		for _, c := range o.Choices {
			d.Choices = append(d.Choices, choice(c))
		}
	case chat.Integer:
		d.Type = optionInteger
		if o.Min != 0 || o.Max != 0 {
			d.MinValue = &o.Min
		}
		if o.Max > o.Min {
			d.MaxValue = &o.Max
		}
	case chat.Boolean:
		d.Type = optionBoolean
	case chat.UserRef:
		d.Type = optionUser
	case chat.RoleRef:
		d.Type = optionRole
	case chat.ChannelRef:
		d.Type, d.ChannelTypes = optionChannel, []int{textChannel, announcementChannel}
	case chat.FileRef:
		d.Type = optionAttachment
	}
	return d
}
