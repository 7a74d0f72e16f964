package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload/rolltable"
)

func houseRulesCommands() []*command {
	return append(uploadCommands(), []*command{{
		Command: chat.Command{
			Path: "houserules list", Summary: "List this server's own tables and rulesets",
			Options: []chat.Option{pageOption()}, Example: "/houserules list",
		},
		run: listHouseRules,
	}, {
		Command: chat.Command{
			Path: "houserules download", Summary: "Get any table as CSV or ruleset as TOML, to edit and upload",
			Options: []chat.Option{suggested("name", "A table or a ruleset; this server's rules unless given")},
			Example: "/houserules download name:kickoff",
		},
		run: downloadHouseRule, suggest: map[string]suggester{"name": suggestDownloads},
	}, {
		Command: chat.Command{
			Path: "houserules remove", Summary: "Remove one of this server's own tables or rulesets", Access: chat.Commissioners,
			Options: []chat.Option{required(suggested("name", "The table or ruleset"))}, Example: "/houserules remove name:kickoff",
		},
		run: removeHouseRule, suggest: map[string]suggester{"name": suggestHouseRules},
	}}...)
}

// houseChanged publishes a change of house rules.
func (c *call) houseChanged(err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: c.words().Event(c.Result.Event, c.words().Say("House rules"), c.User.Name, c.words().Say("house rules"))}, nil
}

func listHouseRules(c *call) (chat.Reply, error) {
	house, err := c.HouseRules()
	if err != nil {
		return chat.Reply{}, err
	}
	names, reply := paged(c, house.Names(), tablesPerPage)
	reply.Card = c.ownWords().HouseRules(house.House, names, house.InForce.Name, c.Server)
	return reply, nil
}

func downloadHouseRule(c *call) (chat.Reply, error) {
	house, err := c.HouseRules()
	if err != nil {
		return chat.Reply{}, err
	}
	name := house.InForce.Name
	if c.Args.Has("name") {
		name = unlabelled(house.House, c.Args["name"])
	}
	if r, ok := house.Base.Ruleset(tables.Slug(name)); ok {
		return c.rulesetFile(house.House, r), nil
	}
	if own := house.Tables[tables.Slug(name)]; own != nil { // as it was uploaded, without one ruleset's effects
		return c.tableFile(tables.Slug(name), own), nil
	}
	if found, ok := house.InForce.Find(name); ok {
		return c.tableFile(found.Name, found.Table), nil
	}
	return chat.Reply{}, notFound("There is no table or ruleset called “%s”. `/table list` shows the tables.", name, downloads(house.InForce, name))
}

// unlabelled is the name in a ruleset's suggestion, which a client may send whole.
func unlabelled(house *tables.House, typed string) string {
	name, _, _ := strings.Cut(typed, ":")
	if _, ok := house.Base.Ruleset(name); ok {
		return name
	}
	return typed
}

// notFound refuses a name, and suggests the nearest.
func notFound(format text.Phrase, name string, near []chat.Choice) error {
	refusal := text.Errorf(format, name)
	var names text.AnyOf
	for _, choice := range near[:min(len(near), 3)] {
		names = append(names, choice.Value)
	}
	if len(names) > 0 {
		return text.Errorf("%s Did you mean %s?", refusal, names)
	}
	return refusal
}

func (c *call) tableFile(name string, t *tables.Table) chat.Reply {
	reply := private(c.ownWords().Format("Edit this in any spreadsheet, and bring it back with `/houserules upload`. Its file name is the table that it replaces."))
	reply.Files = []chat.File{{Name: name + ".csv", Data: rolltable.WriteCSV(t)}}
	return reply
}

func (c *call) rulesetFile(house *tables.House, r *tables.Ruleset) chat.Reply {
	reply := private(c.ownWords().Format("Edit this in any text editor, and bring it back with `/houserules upload`. "+
		"It will replace `%s` in this server, unless you change its `name`.", r.Name))
	if len(house.Tables) > 0 {
		reply.Lines = append(reply.Lines, c.ownWords().Format("Tables that were uploaded on their own are not in it: they lie over every ruleset."))
	}
	reply.Files = []chat.File{{Name: r.Name + ".toml", Data: r.TOML()}}
	return reply
}

func downloads(book tables.Book, typed string) []chat.Choice {
	choices := matching(rulesetChoices(book.Library), typed)
	for _, t := range book.Search(typed, chat.MaxChoices) {
		choices = append(choices, chat.Choice{Name: book.Ref(t), Value: book.Ref(t)})
	}
	slices.SortStableFunc(choices, func(a, b chat.Choice) int { // what starts as typed comes first
		return strings.Index(" "+b.Value, " "+typed) - strings.Index(" "+a.Value, " "+typed)
	})
	return choices
}

func suggestDownloads(c *call, typed string) ([]chat.Choice, error) {
	house, err := c.HouseRules()
	if err != nil {
		return nil, err
	}
	return downloads(house.InForce, typed), nil
}

func suggestHouseRules(c *call, typed string) ([]chat.Choice, error) {
	house, err := c.HouseRules()
	if err != nil {
		return nil, err
	}
	return matching(choicesOf(house.Names()), tables.Slug(typed)), nil
}

func removeHouseRule(c *call) (chat.Reply, error) {
	house, err := c.HouseRules()
	if err != nil {
		return chat.Reply{}, err
	}
	name, own := tables.Slug(unlabelled(house.House, c.Args["name"])), house.Names()
	if !slices.Contains(own, name) {
		return chat.Reply{}, notFound("This server has no table or ruleset of its own called “%s”. `/houserules list` shows what can be removed.",
			c.Args["name"], matching(choicesOf(own), name))
	}
	return c.houseChanged(c.RemoveHouseRule(house, name))
}
