package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// specialCommands are one command to Discord, which allows it 8,000 characters
// in all. Hence the terse summaries.
func specialCommands() []*command {
	return slices.Concat(abbaCommands(), wh40kfcCommands(), ocbblMatchCommands(), ocbblYearCommands(), advancedCommands(), maltaCommands())
}

// special declares one of a league's procedures. Its example is the options alone.
func special(path, summary, example string, run handler, options ...chat.Option) *command {
	c := &command{Command: chat.Command{Path: "special " + path, Summary: summary, Options: options, Example: "/special " + path}, run: run}
	if example != "" {
		c.Example += " " + example
	}
	c.suggest = map[string]suggester{"race": suggestRaces(""), "weapon": suggestWeapons}
	return c
}

// inMatchOnly keeps a command for the coaches of a running match.
func inMatchOnly(c *command) *command {
	c.Access = chat.Coaches
	return c
}

// under is an act under the rules that have a league's procedures.
func under[League any](open func(*rules.Play) (League, error), fn func(*engine.Action, League) error) act {
	return func(a *engine.Action) error {
		league, err := open(a.Play)
		if err != nil {
			return err
		}
		return fn(a, league)
	}
}

// underForSide is like [under], for one of the caller's sides.
func underForSide[League any](open func(*rules.Play) (League, error), fn func(*engine.Action, League, event.Side) error) act {
	return forSide(func(a *engine.Action, side event.Side) error {
		return under(open, func(a *engine.Action, league League) error { return fn(a, league, side) })(a)
	})
}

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
	return func(a *engine.Action, typed string) ([]chat.Choice, error) {
		var races []string
		for _, r := range a.Play.Book.Library.Rulesets() {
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
