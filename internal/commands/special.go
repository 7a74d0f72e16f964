package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// specialCommands are one command to Discord, which allows it 8,000 characters
// in all. Hence the terse summaries.
func specialCommands() []*command {
	return slices.Concat(abbaCommands(), wh40kfcCommands(), ocbblMatchCommands(), ocbblYearCommands(), advancedCommands(), maltaCommands())
}

// A reader gives the input that a command's options describe.
type reader func(chat.Action) rules.Input

// special declares one of a league's procedures. Its example is the options alone.
func special(path, summary, example string, read reader, options ...chat.Option) *command {
	return &command{
		Command: chat.Command{Path: "special " + path, Summary: summary, Options: options, Example: strings.TrimSpace("/special " + path + " " + example)},
		input:   func(a chat.Action) (rules.Input, error) { return read(a), nil },
		suggest: map[string]suggester{"race": suggestRaces(""), "weapon": suggestWeapons, "player": suggestOwnPlayers},
	}
}

func (c *command) headed(title text.Phrase) *command {
	c.title = title
	return c
}

// offField keeps a command's roll out of any match.
func (c *command) offField() *command {
	read := c.input
	c.input, c.run = nil, func(c *call) (chat.Reply, error) {
		input, err := read(c.Action)
		if err != nil {
			return chat.Reply{}, err
		}
		return c.offFieldReply(c.OffField(input, c.Args["player"]))
	}
	return c
}

// offFieldReply has buttons for any skill rolls that are left open. One of them acts, once.
func (c *call) offFieldReply(err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	var buttons []chat.Button
	for _, category := range ocbbl.OpenCategories(c.Result.Event) {
		label := c.words().Say("Cannot take it: roll again")
		if c.Command != skillPath {
			label = c.words().Name(event.NewFact("ocbbl-" + event.ID(category)))
		}
		buttons = append(buttons, chat.Button{Label: label, Action: chat.Action{
			Command: skillPath, Args: chat.Args{"category": string(category)}, Press: chat.Once, Event: c.Result.Event.N,
		}})
	}
	reply := chat.Reply{Message: c.show(c.command.title)}
	reply.Rows = inRows(buttons)
	return reply, nil
}

// inMatchOnly keeps a command for the coaches of a running match.
func (c *command) inMatchOnly() *command {
	c.Access = chat.Coaches
	return c
}

func teamIn(a chat.Action) event.Side { return event.Side(a.Args["side"]) }

func teamOption() chat.Option   { return sideOption("side", "Yours unless given") }
func playerOption() chat.Option { return typed("player", "Name or number", maxName) }
func raceOption() chat.Option   { return suggested("race", "The team's race") }

func goldOption(name, what string) chat.Option {
	return integer(name, what+": 90 or 90000", 0, maxGold)
}

// goldIn reads an option written either in thousands or in full. It is 0 if not given.
func goldIn(args chat.Args, name string) int {
	if gold := args.Int(name); gold != inThousands(gold) {
		return gold
	}
	return args.Int(name) * 1000
}

// ifGiven points to an option's value, or is nil if the option was left out.
func ifGiven(args chat.Args, name string, read func(chat.Args, string) int) *int {
	if !args.Has(name) {
		return nil
	}
	return new(read(args, name))
}

// suggestRaces offers each race that a rule names: one of a kind, or with none given any.
func suggestRaces(kind tables.EntryKind) suggester {
	return func(c *call, typed string) ([]chat.Choice, error) {
		found, err := c.Look()
		if err != nil {
			return nil, err
		}
		var races []string
		for _, r := range found.Book.Library.Rulesets() {
			for _, e := range r.Rules {
				if kind == "" || e.Kind == kind {
					races = append(races, e.Teams...)
				}
			}
		}
		slices.Sort(races)
		return matching(choicesOf(slices.Compact(races)), typed), nil
	}
}
