package commands

import (
	"slices"

	"github.com/sahilm/fuzzy"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// A command is a declaration and its handler.
type command struct {
	chat.Command
	// Either input reads the options of a command that is one procedure of the rules,
	// whose reply has the title or else the match's panel; or run answers.
	input   func(chat.Action) (rules.Input, error)
	title   text.Phrase
	panel   bool
	run     handler
	suggest map[string]suggester // by option

	// pressed names further options that only its buttons carry.
	pressed []string
	// alike names options that tell alternative buttons apart, so that one of
	// them can act and not each.
	alike []string
	// resumes lets it act in the channel's last match, once that is over.
	resumes bool
	// forSpectators lets anyone press its buttons in a match.
	forSpectators bool
}

// A handler answers a call. An error that is a refusal is shown to the caller;
// any other is logged.
type handler func(*call) (chat.Reply, error)

// A suggester offers values for what has been typed so far. It must not roll.
type suggester func(c *call, typed string) ([]chat.Choice, error)

// Limits on what a person types, in characters.
const (
	maxLabel = 200
	maxName  = 60
	maxWord  = 100
)

func required(o chat.Option) chat.Option {
	o.Required = true
	return o
}

func integer(name, summary string, least, most int) chat.Option {
	return chat.Option{Name: name, Summary: summary, Kind: chat.Integer, Min: least, Max: most}
}

func boolean(name, summary string) chat.Option {
	return chat.Option{Name: name, Summary: summary, Kind: chat.Boolean}
}

func typed(name, summary string, longest int) chat.Option {
	return chat.Option{Name: name, Summary: summary, Kind: chat.Typed, Max: longest}
}

// suggested is a word that the command's suggester helps to type.
func suggested(name, summary string) chat.Option {
	return chat.Option{Name: name, Summary: summary, Kind: chat.Word, Suggests: true, Max: maxWord}
}

func oneOf[T ~string](name, summary string, values ...T) chat.Option {
	o := chat.Option{Name: name, Summary: summary, Kind: chat.Word}
	for _, value := range values {
		o.Choices = append(o.Choices, chat.Choice{Name: string(value), Value: string(value)})
	}
	return o
}

func sideOption(name, summary string) chat.Option {
	return oneOf(name, summary, event.Home, event.Away)
}

func ownSide() chat.Option { return sideOption("side", "Which team; yours unless given") }

// matching returns those of the choices whose names fit what was typed, best first.
func matching(choices []chat.Choice, typed string) []chat.Choice {
	if typed == "" {
		return choices
	}
	names := make([]string, len(choices))
	for i, choice := range choices {
		names[i] = choice.Name
	}
	var found []chat.Choice
	for _, match := range fuzzy.Find(typed, names) {
		found = append(found, choices[match.Index])
	}
	return slices.Clip(found)
}

// choicesOf offers each word as itself.
func choicesOf(words []string) []chat.Choice { return oneOf("", "", words...).Choices }
