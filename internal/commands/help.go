package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// everyCommand asks /help for the whole list.
const everyCommand = "all"

func helpCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "help", Summary: "Get started, list the commands, or explain one",
			Options: []chat.Option{suggested("command", "The command to explain, or all to list them")}, Example: "/help command:foul",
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
	paths := []string{everyCommand, "team", "league"}
	for _, c := range listed() {
		paths = append(paths, c.Path)
	}
	return choicesOf(paths)
}

func help(c *call) (chat.Reply, error) {
	asked := strings.ToLower(strings.TrimPrefix(c.Args["command"], "/"))
	found := slices.DeleteFunc(listed(), func(c chat.Command) bool { return !strings.HasPrefix(c.Path+" ", asked+" ") })
	w, reply := c.ownWords().Wording, chat.Reply{Private: true}
	switch {
	case asked == "":
		return welcome(c)
	case asked == everyCommand:
		reply.Card, reply.Footer = overview(w), w.Format("`/help command:foul` explains one command.")
	case len(found) == 0:
		return reply, text.Errorf("There is no command “%s”. `/help command:all` lists them.", c.Args["command"])
	case len(found) == 1:
		reply.Card = explanation(w, found[0])
	default:
		reply.Card = family(w, asked, found)
	}
	return reply, nil
}

// welcome is the five things that a new coach needs, and the ways on from there.
func welcome(c *call) (chat.Reply, error) {
	now, err := c.Look()
	if err != nil {
		return chat.Reply{}, err
	}
	w, armour := c.ownWords(), "9+"
	if now.Book.Variants.Armour == tables.ArmourOver {
		armour = "8"
	}
	rules := w.Format("The rules here are **%s**; `/match rules` changes them.", w.Term(now.Book.Title))
	button := func(label text.Phrase, command string, args chat.Args) chat.Button {
		return chat.Button{Label: w.Say(label), Action: chat.Action{Command: command, Args: args, Press: chat.Repeatable}}
	}
	topic := func(label text.Phrase, name string) chat.Button {
		return button(label, "help", chat.Args{"command": name})
	}
	buttons := []chat.Button{toned(chat.Primary, button("Start a match", "match start", nil))}
	if now.Match != nil {
		rules, buttons[0] = w.Format("This match's rules are **%s**.", w.Term(now.Book.Title)), button("Panel", "match status", nil)
	}
	if c.Server != "" {
		buttons = append(buttons, topic("Keep a team", "team"), topic("Run a league", "league"))
	}
	card := &chat.Card{Title: "Dugout", Lines: numbered(
		w.Format("**Start** with `/match start`, and follow the buttons to the kick-off. Rolls work without a match too."),
		w.Format("**Say what a player does:** `/play dodge 3+, rush` or `/play block 2db av%s`. With a roster, `/play 7 block 3`.", armour),
		w.Format("**Or roll one thing:** `/roll 3+`, `/block 2`, `/armour av:%s`, `/kickoff`.", armour),
		w.Format("**A mistake?** Press **Fix**, which keeps the dice, or use `/match undo`."),
		w.Format("**Score** with `/match touchdown`, and finish with `/match end` for the summary and report."),
	)}
	card.Lines = append(card.Lines, text.Join(" ", rules, w.Format("`/rule` looks one up.")))
	return chat.Reply{Private: true, Message: chat.Message{Card: card, Rows: inRows(append(buttons, topic("All commands", everyCommand)))}}, nil
}

func numbered(steps ...text.Message) []text.Message {
	for i, step := range steps {
		steps[i] = text.Format("**%d** · %s", i+1, step)
	}
	return steps
}

// family lists one's commands. Teams and leagues have many, so they begin with the order to use them in.
func family(w text.Wording, name string, commands []chat.Command) *chat.Card {
	card := &chat.Card{Title: "/" + name}
	switch name {
	case "team":
		card.Lines = numbered(
			w.Format("**Draft** a team with `/team create`, or bring one with `/team import`."),
			w.Format("**Field** it by naming it in `/match start`. Dugout then knows each player, and keeps their SPP and injuries."),
			w.Format("**Between matches** use `/team advance`, `/team hire` and `/team buy`, and then `/team ready`."))
	case "league":
		card.Lines = numbered(
			w.Format("**Choose** the rules and a channel for results with `/league setup`. That takes Manage Server, and is all that an open league needs."),
			w.Format("**For fixtures,** each coach uses `/league enter`, and a commissioner approves them in `/league pending`."),
			w.Format("**Draw** the fixtures with `/league schedule`. Coaches find theirs in `/league fixtures`."),
			w.Format("**Every confirmed match** goes into `/league standings`. `/league record` adds one that was played in person."))
	}
	if card.Lines != nil {
		card.Lines = append(card.Lines, nil)
	}
	for _, command := range commands {
		card.Lines = append(card.Lines, text.Format("`/%s` %s", command.Path, w.Prose(command.Summary)))
	}
	return card
}

// overview gives each family a line.
func overview(w text.Wording) *chat.Card {
	card := &chat.Card{Title: w.Say("All commands")}
	family := ""
	for _, c := range listed() {
		subcommand, nested := strings.CutPrefix(c.Path, c.Family()+" ")
		switch last := len(card.Lines) - 1; {
		case !nested:
			card.Lines = append(card.Lines, text.Format("`/%s` %s", c.Path, w.Prose(c.Summary)))
		case c.Family() == family:
			card.Lines[last] = text.Format("%s, %s", card.Lines[last], subcommand)
		default:
			card.Lines = append(card.Lines, text.Format("`/%s` %s", c.Family(), subcommand))
		}
		family = c.Family()
	}
	return card
}

func explanation(w text.Wording, c chat.Command) *chat.Card {
	card := &chat.Card{Title: "/" + c.Path, Lines: []text.Message{text.Format("%s. %s", w.Prose(c.Summary), w.Say(c.Access.Phrase())), text.Format("`%s`", c.Usage())}}
	for _, o := range c.Options {
		card.Lines = append(card.Lines, text.Format("**%s** (%s): %s", o.Name, o.Takes(w), w.Prose(o.Summary)))
	}
	card.Lines = append(card.Lines, w.Format("For example: `%s`", c.Example))
	return card
}
