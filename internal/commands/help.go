package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

func helpCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "help", Summary: "List the commands, or explain one",
			Options: []chat.Option{suggested("command", "The command to explain")}, Example: "/help command:foul",
		},
		run: help,
		suggest: map[string]suggester{"command": func(_ *call, typed string) ([]chat.Choice, error) {
			return matching(commandChoices(), typed), nil
		}},
	}, sealCommand()}
}

// listed is every command that can be typed.
func listed() []chat.Command {
	var list []chat.Command
	for _, c := range declared() {
		if !c.Hidden {
			list = append(list, c.Command)
		}
	}
	return list
}

func commandChoices() []chat.Choice {
	var paths []string
	for _, c := range listed() {
		paths = append(paths, c.Path)
	}
	return choicesOf(paths)
}

func help(c *call) (chat.Reply, error) {
	asked := strings.ToLower(strings.TrimPrefix(c.Args["command"], "/"))
	found := slices.DeleteFunc(listed(), func(c chat.Command) bool { return !strings.HasPrefix(c.Path+" ", asked+" ") })
	reply := chat.Reply{Private: true}
	switch {
	case asked == "":
		reply.Card, reply.Footer = overview(), text.Format("`/help command:foul` explains one command.")
	case len(found) == 0:
		return reply, text.Errorf("There is no command “%s”. `/help` lists them all.", c.Args["command"])
	case len(found) == 1:
		reply.Card = explanation(found[0])
	default:
		reply.Card = &chat.Card{Title: "/" + asked}
		for _, command := range found {
			reply.Card.Lines = append(reply.Card.Lines, text.Format("`/%s` %s", command.Path, command.Summary))
		}
	}
	return reply, nil
}

// overview gives each family a line.
func overview() *chat.Card {
	card := &chat.Card{Title: "Dugout", Lines: []text.Message{
		text.Format("Start with `/match start`, then follow the buttons. Most rolls work without a match too."),
	}}
	family := ""
	for _, c := range listed() {
		subcommand, nested := strings.CutPrefix(c.Path, c.Family()+" ")
		switch last := len(card.Lines) - 1; {
		case !nested:
			card.Lines = append(card.Lines, text.Format("`/%s` %s", c.Path, c.Summary))
		case c.Family() == family:
			card.Lines[last] = text.Format("%s, %s", card.Lines[last], subcommand)
		default:
			card.Lines = append(card.Lines, text.Format("`/%s` %s", c.Family(), subcommand))
		}
		family = c.Family()
	}
	return card
}

func explanation(c chat.Command) *chat.Card {
	card := &chat.Card{Title: "/" + c.Path, Lines: []text.Message{text.Format("%s. %s", c.Summary, c.Access.Phrase()), text.Format("`%s`", c.Usage())}}
	for _, o := range c.Options {
		card.Lines = append(card.Lines, text.Format("**%s** (%s): %s", o.Name, o.Takes(text.Wording{}), o.Summary))
	}
	card.Lines = append(card.Lines, text.Format("For example: `%s`", c.Example))
	return card
}
