package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/rules/manage"
	"dugout/internal/team"
)

// maxAtOnce is the most that one command hires or buys.
const maxAtOnce = 16

func teamManageCommands() []*command {
	shirt, name := integer("number", "Shirt number", 1, team.MaxNumber), typed("name", "The player's name", maxName)
	return []*command{{
		Command: chat.Command{
			Path: "team hire", Summary: "Hire players, or keep a journeyman",
			Options: []chat.Option{
				required(suggested("position", "A position, or a journeyman's number")), integer("count", "How many", 1, maxAtOnce), shirt, name,
				suggested("ally", "OCBBL: the race of an ally"), whichTeam(),
			},
			Example: "/team hire position:Blitzer name:Griff",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.manage(manage.Hire{
				Position: c.Args["position"], Count: c.Args.Int("count"), Number: c.Args.Int("number"), Name: c.Args["name"], Ally: c.Args["ally"],
			})
		},
		suggest: map[string]suggester{"position": suggestHires, "ally": suggestAllies},
	}, {
		Command: chat.Command{
			Path: "team fire", Summary: "Fire a player; only a draft gives the gold back",
			Options: []chat.Option{required(squadPlayer()), whichTeam()}, Example: "/team fire player:7",
		},
		run: func(c *call) (chat.Reply, error) { return c.manage(manage.Fire{Player: c.Args["player"]}) },
	}, {
		Command: chat.Command{
			Path: "team buy", Summary: "Buy re-rolls, staff, fans or a weapon",
			Options: []chat.Option{
				required(suggested("item", "reroll, apothecary, assistant, cheerleader, fan, or a league's own")),
				integer("count", "How many; -1 gives one back", -maxAtOnce, maxAtOnce), teamNameOption("player", "Who carries a weapon"), whichTeam(),
			},
			Example: "/team buy item:reroll count:3",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.manage(manage.Buy{Item: manage.Item(c.Args["item"]), Count: c.Args.IntOr("count", 1), Player: c.Args["player"]})
		},
		suggest: map[string]suggester{"item": suggestItems},
	}, {
		Command: chat.Command{
			Path: "team edit", Summary: "Rename a team, or give a player a name, a number or the captaincy",
			Options: []chat.Option{squadPlayer(), typed("name", "The new name", maxName), shirt, boolean("captain", "Make them Team Captain"), whichTeam()},
			Example: "/team edit player:7 name:Griff",
		},
		run: func(c *call) (chat.Reply, error) {
			edit := manage.Edit{Player: c.Args["player"], Name: c.Args["name"], Number: c.Args.Int("number")}
			return c.changed(c.EditTeam(c.Args["team"], edit, c.Args.Bool("captain")))
		},
	}, {
		Command: chat.Command{
			Path: "team ready", Summary: "End the draft or the spending, and roll any expensive mistakes",
			Options: []chat.Option{whichTeam()}, Example: "/team ready",
		},
		run: func(c *call) (chat.Reply, error) { return c.changed(c.ReadyTeam(c.Args["team"])) },
	}, {
		Command: chat.Command{
			Path: "team redraft", Summary: "Draft a team again for a new season", Options: []chat.Option{whichTeam()}, Example: "/team redraft",
		},
		run: func(c *call) (chat.Reply, error) { return c.changed(c.RedraftTeam(c.Args["team"])) },
	}, {
		Command: chat.Command{
			Path: "team retire", Summary: "Retire a team, or one injured player for the season",
			Options: []chat.Option{whichTeam(), squadPlayer()}, Example: "/team retire",
		},
		run: retire,
	}}
}

func (c *call) manage(order manage.Order) (chat.Reply, error) {
	return c.changed(c.ManageTeam(c.Args["team"], order))
}

func retire(c *call) (chat.Reply, error) {
	if c.Args.Has("player") {
		return c.manage(manage.Rest{Player: c.Args["player"]})
	}
	reply, err := c.changed(c.RetireTeam(c.Args["team"]))
	reply.Lines = append(reply.Lines, c.words().Format("Its results stand. `/team ready` with its name brings it back."))
	return reply, err
}

func suggestHires(c *call, typed string) ([]chat.Choice, error) {
	return suggestFor(c, typed, func(w render.TeamWords, v app.TeamView) []chat.Choice {
		race, allied := v.Rules.Lists().FindRace(c.Args["ally"])
		if !allied {
			return hireChoices(w, v, "")
		}
		s := shelf{w, v, nil}
		for _, p := range race.Positions {
			s.offer(manage.Hire{Position: p.ID, Ally: race.ID}, p.ID, w.Term(p.Name))
		}
		return s.choices
	})
}

func suggestAllies(c *call, typed string) ([]chat.Choice, error) {
	return suggestFor(c, typed, func(w render.TeamWords, v app.TeamView) []chat.Choice { return raceChoices(w.Words, v.Rules) })
}

func suggestItems(c *call, typed string) ([]chat.Choice, error) {
	return suggestFor(c, typed, func(w render.TeamWords, v app.TeamView) (choices []chat.Choice) {
		for _, item := range manage.Items(v.Rules) {
			name := itemName(w, v, item)
			if price, ok := quote(v, manage.Buy{Item: item, Count: 1}); ok {
				name += " · " + w.Gold(price)
			}
			choices = append(choices, chat.Choice{Name: name, Value: string(item)})
		}
		return choices
	})
}
