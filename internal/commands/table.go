package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/render"
	"dugout/internal/tables"
	"dugout/internal/text"
)

const tablesPerPage = 25

func tableCommands() []*command {
	name := required(suggested("name", "The table, such as kickoff or abba/weather-winter"))
	suggest := map[string]suggester{"name": suggestTables}
	return []*command{{
		Command: chat.Command{
			Path: "table roll", Summary: "Roll on any table",
			Options: []chat.Option{name, integer("modifier", "Added to the roll", -1000, 1000)}, Example: "/table roll name:abba/weather-winter",
		},
		run: rolling("", rollTable), suggest: suggest,
	}, {
		Command: chat.Command{
			Path: "table lookup", Summary: "Read a table's row for a number, rolling nothing",
			Options: []chat.Option{name, required(integer("value", "The total to look up", -1_000_000, 1_000_000))},
			Example: "/table lookup name:weather value:11",
		},
		run: reading(func(c *call, t tables.Found) chat.Reply {
			return chat.Reply{Message: render.Lookup(t, c.Args.Int("value"))}
		}),
		suggest: suggest,
	}, {
		Command: chat.Command{Path: "table show", Summary: "Show a whole table", Options: []chat.Option{name}, Example: "/table show name:kickoff"},
		run: reading(func(_ *call, t tables.Found) chat.Reply {
			return chat.Reply{Message: render.Table(t)}
		}),
		suggest: suggest,
	}, {
		Command: chat.Command{
			Path: "table list", Summary: "List every table",
			Options: []chat.Option{pageOption()}, Example: "/table list",
		},
		run: listTables,
	}}
}

func suggestTables(a *engine.Action, typed string) ([]chat.Choice, error) {
	var choices []chat.Choice
	for _, t := range a.Play.Book.Search(typed, chat.MaxChoices) {
		ref := a.Play.Book.Ref(t)
		choices = append(choices, chat.Choice{Name: ref, Value: ref})
	}
	return choices, nil
}

func rollTable(a *engine.Action) error {
	t, err := a.Play.FindTable(a.Args["name"])
	if err != nil {
		return err
	}
	asSpectatorUnlessPlaying(a)
	understood(a, "name", a.Play.Book.Ref(t))
	return a.Play.RollTable(t, a.Args.Int("modifier"))
}

// reading answers from the table that a call names.
func reading(answer func(*call, tables.Found) chat.Reply) handler {
	return func(c *call) (chat.Reply, error) {
		var t tables.Found
		_, err := c.do(func(a *engine.Action) (err error) {
			t, err = a.Play.FindTable(a.Args["name"])
			return err
		})
		if err != nil {
			return chat.Reply{}, err
		}
		return answer(c, t), nil
	}
}

func listTables(c *call) (chat.Reply, error) {
	book, err := c.book()
	if err != nil {
		return chat.Reply{}, err
	}
	found, reply := paged(c, book.Search("", 0), tablesPerPage)
	reply.Card = &chat.Card{Title: "Tables"}
	for _, t := range found {
		reply.Card.Lines = append(reply.Card.Lines, text.Format("`%s` %s", book.Ref(t), render.TableTitle(t.Table)))
	}
	return reply, nil
}

// book is the rules in force for a call that changes nothing.
func (c *call) book() (tables.Book, error) {
	result, err := c.do(func(*engine.Action) error { return nil })
	if err != nil {
		return tables.Book{}, err
	}
	return result.Book, nil
}
