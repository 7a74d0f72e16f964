package commands

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
)

const tablesPerPage = 25

func tableCommands() []*command {
	name := required(suggested("name", "The table, such as kickoff or abba/weather-winter"))
	offer := map[string]suggester{"name": suggestTables}
	return []*command{{
		Command: chat.Command{
			Path: "table roll", Summary: "Roll on any table",
			Options: []chat.Option{name, integer("modifier", "Added to the roll", -1000, 1000)}, Example: "/table roll name:abba/weather-winter",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.RollTable{Name: a.Args["name"], Modifier: a.Args.Int("modifier")}, nil
		},
		suggest: offer,
	}, {
		Command: chat.Command{
			Path: "table lookup", Summary: "Read a table's row for a number, rolling nothing",
			Options: []chat.Option{name, required(integer("value", "The total to look up", -1_000_000, 1_000_000))},
			Example: "/table lookup name:weather value:11",
		},
		run: reading(func(c *call, t tables.Found) chat.Reply {
			return chat.Reply{Message: c.words().Lookup(t, c.Args.Int("value"))}
		}),
		suggest: offer,
	}, {
		Command: chat.Command{Path: "table show", Summary: "Show a whole table", Options: []chat.Option{name}, Example: "/table show name:kickoff"},
		run: reading(func(c *call, t tables.Found) chat.Reply {
			return chat.Reply{Message: c.words().Table(t)}
		}),
		suggest: offer,
	}, {
		Command: chat.Command{
			Path: "table list", Summary: "List every table",
			Options: []chat.Option{pageOption()}, Example: "/table list",
		},
		run: listTables,
	}}
}

func suggestTables(c *call, typed string) ([]chat.Choice, error) {
	now, err := c.Look()
	if err != nil {
		return nil, err
	}
	var refs []string
	for _, t := range now.Book.Search(typed, chat.MaxChoices) {
		refs = append(refs, now.Book.Ref(t))
	}
	return choicesOf(refs), nil
}

// reading answers from the table that a call names.
func reading(answer func(*call, tables.Found) chat.Reply) handler {
	return func(c *call) (chat.Reply, error) {
		now, err := c.Look()
		if err != nil {
			return chat.Reply{}, err
		}
		t, err := rules.FindTable(now.Book, c.Args["name"])
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, t), nil
	}
}

func listTables(c *call) (chat.Reply, error) {
	now, err := c.Look()
	if err != nil {
		return chat.Reply{}, err
	}
	found, reply := paged(c, now.Book.Search("", 0), tablesPerPage)
	reply.Card = &chat.Card{Title: c.ownWords().Say("Tables")}
	for _, t := range found {
		reply.Card.Lines = append(reply.Card.Lines, text.Format("`%s` %s", now.Book.Ref(t), c.ownWords().TableTitle(t.Table)))
	}
	return reply, nil
}
