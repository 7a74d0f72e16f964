package commands

import (
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/text"
	"dugout/internal/upload"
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

// house returns the server's house rules, and its own rules whatever a match
// in the channel is played under.
func (c *call) house() (house *engine.House, book tables.Book, err error) {
	_, err = c.do(func(a *engine.Action) error {
		house, book = a.House, a.House.Book(a.League.Rules)
		return nil
	})
	return house, book, err
}

// changeHouse logs and publishes a change of house rules, which is no part of any match.
func (c *call) changeHouse(fn act) (chat.Reply, error) {
	result, err := c.do(func(a *engine.Action) error {
		a.StepAside()
		a.Play.Hint("Matches that have started keep the rules that they have.")
		return fn(a)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: c.words().Event(result.Event, "House rules", c.User.Name, "house rules")}, nil
}

func listHouseRules(c *call) (chat.Reply, error) {
	house, book, err := c.house()
	if err != nil {
		return chat.Reply{}, err
	}
	names, reply := paged(c, house.Names(), tablesPerPage)
	lines := []text.Message{text.Format("New matches here use the `%s` rules.", book.Name)}
	switch {
	case c.Server == "":
		lines = append(lines, text.Format("House rules belong to a server, so a direct message has only the built-in ones. `/table list` shows their tables."))
	case len(names) == 0:
		lines = append(lines, text.Format("There are no house rules yet. A commissioner adds a table or a ruleset with `/houserules upload`, "+
			"and `/houserules download` gives one to start from."))
	}
	exceptions := upload.Exceptions(house.House)
	for _, name := range names {
		lines = append(lines, houseRuleLine(house.House, name, exceptions))
	}
	reply.Card = &chat.Card{Title: "House rules", Lines: lines}
	return reply, nil
}

func houseRuleLine(house *tables.House, name string, exceptions []upload.Exception) text.Message {
	if r := house.Rulesets[name]; r != nil {
		return namedAs(name, r.Title+", a ruleset")
	}
	line := namedAs(name, render.TableTitle(house.Tables[name]))
	var unused []string
	for _, e := range exceptions {
		if e.Table == name {
			unused = append(unused, e.Rulesets...)
		}
	}
	if len(unused) > 0 {
		return text.Format("%s (not used under %s)", line, rules.List(unused, "or"))
	}
	return line
}

// namedAs does not repeat a name that stands in for a title.
func namedAs(name, description string) text.Message {
	if rest, untitled := strings.CutPrefix(description, name+","); untitled {
		return text.Format("`%s`,%s", name, rest)
	}
	return text.Format("`%s` %s", name, description)
}

// loggedName is a table's or ruleset's name for the log. A built-in name is
// nobody's own words, so it is still there when they are forgotten.
func loggedName(a *engine.Action, name string) any {
	if slices.ContainsFunc(a.House.Builtin.Rulesets(), func(r *tables.Ruleset) bool { return r.Name == name || r.Tables[name] != nil }) {
		return name
	}
	return a.Play.Keep(name)
}

func downloadHouseRule(c *call) (chat.Reply, error) {
	house, book, err := c.house()
	if err != nil {
		return chat.Reply{}, err
	}
	name := book.Name
	if c.Args.Has("name") {
		name = unlabelled(house.House, c.Args["name"])
	}
	if r, ok := house.Base.Ruleset(tables.Slug(name)); ok {
		return rulesetFile(house.House, r), nil
	}
	if own := house.Tables[tables.Slug(name)]; own != nil { // as it was uploaded, without one ruleset's effects
		return tableFile(tables.Slug(name), own), nil
	}
	if found, ok := book.Find(name); ok {
		return tableFile(found.Name, found.Table), nil
	}
	return chat.Reply{}, notFound("There is no table or ruleset called “%s”. `/table list` shows the tables.", name, downloads(book, name))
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
func notFound(format, name string, near []chat.Choice) error {
	refusal := rules.Refuse(format, name)
	var names []string
	for _, choice := range near[:min(len(near), 3)] {
		names = append(names, choice.Value)
	}
	if len(names) > 0 {
		refusal.Adding(" Did you mean %s?", rules.List(names, "or"))
	}
	return refusal
}

func tableFile(name string, t *tables.Table) chat.Reply {
	reply := private(text.Format("Edit this in any spreadsheet, and bring it back with `/houserules upload`. Its file name is the table that it replaces."))
	reply.Files = []chat.File{{Name: name + ".csv", Data: rolltable.WriteCSV(t)}}
	return reply
}

func rulesetFile(house *tables.House, r *tables.Ruleset) chat.Reply {
	reply := private(text.Format("Edit this in any text editor, and bring it back with `/houserules upload`. "+
		"It will replace `%s` in this server, unless you change its `name`.", r.Name))
	if len(house.Tables) > 0 {
		reply.Lines = append(reply.Lines, text.Format("Tables that were uploaded on their own are not in it: they lie over every ruleset."))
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

func suggestDownloads(a *engine.Action, typed string) ([]chat.Choice, error) {
	return downloads(a.House.Book(a.League.Rules), typed), nil
}

func suggestHouseRules(a *engine.Action, typed string) ([]chat.Choice, error) {
	return matching(choicesOf(a.House.Names()), tables.Slug(typed)), nil
}

func removeHouseRule(c *call) (chat.Reply, error) {
	house, _, err := c.house()
	if err != nil {
		return chat.Reply{}, err
	}
	name, own := tables.Slug(unlabelled(house.House, c.Args["name"])), house.Names()
	if !slices.Contains(own, name) {
		return chat.Reply{}, notFound("This server has no table or ruleset of its own called “%s”. `/houserules list` shows what can be removed.",
			c.Args["name"], matching(choicesOf(own), name))
	}
	if needing := upload.Dependants(house.House, name); len(needing) > 0 {
		return chat.Reply{}, rules.Refuse("`%s` is needed by %s. Remove or replace that first.", name, rules.List(needing[:min(len(needing), 10)], "and"))
	}
	return c.changeHouse(func(a *engine.Action) error {
		if a.House.Version != house.Version {
			return rules.Refuse("The house rules changed just then. Check `/houserules list`, and ask again.")
		}
		if err := a.DropHouseRule(name); err != nil {
			return err
		}
		if r := house.Rulesets[name]; r != nil {
			return rulesetRemoved(a, r)
		}
		step := a.Play.Announce("Table %s removed", loggedName(a, name))
		if base, _ := house.Base.Ruleset(house.Book(a.League.Rules).Name); base.Tables[name] != nil {
			step.Text = "Each ruleset's own is used again."
		}
		return nil
	})
}

// rulesetRemoved puts a server that played under the ruleset on the built-in one
// of that name, or else the one that it extended. It never changes the standings.
func rulesetRemoved(a *engine.Action, r *tables.Ruleset) error {
	step := a.Play.Announce("Ruleset %s removed", loggedName(a, r.Name))
	next, ok := a.House.Builtin.Ruleset(r.Name)
	if ok {
		step.Text = "The built-in one is back."
	}
	if a.House.Book(a.League.Rules).Name != r.Name {
		return nil
	}
	if !ok {
		if next, ok = a.House.Base.Ruleset(r.Extends); !ok {
			return rules.Refuse("This server plays under `%s`, which extends nothing. First choose other rules with `/league setup`.", r.Name)
		}
		step.Text = event.Phrasef("New matches here use %s, which it extended. `/league setup` chooses other rules.", loggedName(a, next.Name))
	}
	if _, rescored, err := rescoring(a, next); err != nil {
		return err
	} else if rescored {
		return rules.Refuse("Removing `%s` would rescore the season in play. First set the league's own points, or choose other rules, with `/league setup`.", r.Name)
	}
	if next.Name == r.Name {
		return nil
	}
	return a.Tx.SetLeagueRules(a.Server, next.Name)
}
