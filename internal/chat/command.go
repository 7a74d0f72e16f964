// Package chat is all that a transport knows of Dugout: how a command is
// declared, what a request carries, and what a reply may hold.
package chat

import (
	"cmp"
	"context"
	"strings"

	"dugout/internal/text"
)

// A Bot answers requests. Its methods are safe for concurrent use.
type Bot interface {
	// Commands lists every command, in the order that help shows them.
	Commands() []Command
	// Serve answers one request by calling respond at most once: not at all
	// for a request that it has seen before. respond reports whether the reply
	// arrived, so that a lost roll can be announced later.
	Serve(ctx context.Context, req Request, respond func(Reply) error)
	// Suggest offers at most [MaxChoices] values for the option being typed.
	Suggest(ctx context.Context, req Request, option string) []Choice
	// Wording translates the few things that a transport says for itself.
	Wording(locale text.Locale) text.Wording
}

// MaxChoices is the most that one option, menu or list of suggestions offers.
const MaxChoices = 25

// A Command is the one declaration from which registration, console parsing,
// completion and help are all made.
type Command struct {
	Path    string // "roll", "match start" or "special abba freebooter"
	Summary string // at most 100 characters
	Options []Option
	Access  Access
	Example string // a whole line, as a coach would type it
	Hidden  bool   // reached only through buttons, so never registered or listed
}

// Family is the first word of the command's path.
func (c Command) Family() string {
	family, _, _ := strings.Cut(c.Path, " ")
	return family
}

// Option finds one of the command's options by name.
func (c Command) Option(name string) (Option, bool) {
	for _, o := range c.Options {
		if o.Name == name {
			return o, true
		}
	}
	return Option{}, false
}

// Usage is the command with its options, the optional ones in brackets.
func (c Command) Usage() string {
	words := []string{"/" + c.Path}
	for _, o := range c.Options {
		if o.Required {
			words = append(words, o.Name)
		} else {
			words = append(words, "["+o.Name+"]")
		}
	}
	return strings.Join(words, " ")
}

// Access says who may use a command. The bot enforces it on every request, so
// a transport need not.
type Access int

// The levels of access.
const (
	Anyone        Access = iota // a spectator's roll touches no match
	Coaches                     // the running match's coaches, and commissioners
	Commissioners               // managers, and holders of the league's role
	Managers                    // Manage Server or Administrator
)

// Phrase says who may, as a sentence for help.
func (a Access) Phrase() text.Phrase {
	switch a {
	case Coaches:
		return "For the match's coaches, and commissioners."
	case Commissioners:
		return "For commissioners."
	case Managers:
		return "For those with Manage Server."
	}
	return "For anyone."
}

// An Option is one named argument of a command. Required options come first.
type Option struct {
	Name     string
	Summary  string // at most 100 characters
	Kind     Kind
	Required bool
	Choices  []Choice // Word only: the values allowed
	Suggests bool     // Word and Typed only: the bot offers values as it is typed
	Unspaced bool     // Word only: its value is never more than one word
	Nested   bool     // Typed only: its value is another command's options
	Min, Max int      // an Integer's bounds; Max is also the longest Word or Typed, in characters
}

// Takes says in a few words what an option's value is.
func (o Option) Takes(w text.Wording) string {
	switch o.Kind {
	case Integer:
		return w.Sprintf("%d to %d", o.Min, o.Max)
	case Boolean:
		return w.Say("true or false")
	case UserRef:
		return w.Say("a person")
	case RoleRef:
		return w.Say("a role")
	case ChannelRef:
		return w.Say("a channel")
	case FileRef:
		return w.Say("a file")
	}
	values := make([]string, len(o.Choices))
	for i, choice := range o.Choices {
		values[i] = choice.Value
	}
	return cmp.Or(strings.Join(values, ", "), w.Say("text"))
}

// Kind is the type of an option's value.
type Kind int

// The kinds of option.
const (
	Word       Kind = iota // text that the bot interprets: a choice, notation, a table's name
	Typed                  // a person's own words, which are kept beside the log and can be erased
	Integer                // in decimal
	Boolean                // "true" or "false"
	UserRef                // a key of [Request.Users]
	RoleRef                // a role's id
	ChannelRef             // a key of [Request.Channels]; text and announcement channels only
	FileRef                // a key of [Request.Files]
)

// A Choice is a value on offer, with the name that people see.
type Choice struct {
	Name, Value string
}
