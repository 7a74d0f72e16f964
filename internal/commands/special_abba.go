package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/abba"
)

func abbaCommands() []*command {
	hire := special("abba freebooter", "Hire someone for one match",
		"cost:90 players:12 have:2 limit:4", freebooter,
		goldOption("cost", "The full price"),
		suggested("position", "With a roster"),
		oneOf("kind", "A player unless given", abba.Player, abba.Star, abba.Wizard, abba.Apothecary, abba.Staff),
		integer("players", "On the team now", 0, 99),
		integer("have", "Of this position or kind on the team now", 0, 99),
		integer("limit", "The most allowed in this position", 0, 99),
		boolean("outsider", "Would not normally play for the team"),
		boolean("again", "Has freebooted for the team before"),
		boolean("friendly", "It is not a league match"),
		teamOption(),
	)
	hire.suggest["position"] = suggestOwnPositions
	return []*command{hire}
}

func (c controls) freebooterMenu(side event.Side) chat.Menu {
	var choices []chat.Choice
	for _, ware := range abba.Offers(c.match, c.rules, side) {
		choices = append(choices, c.priced(c.words.Term(ware.Position.Name), ware.Price, ware.Position.ID))
	}
	return c.menu(c.words.Sprintf("%s: hire a freebooter", c.words.Team(side)), "special abba freebooter", sideArg(side), "position", choices)
}

func freebooter(a chat.Action) rules.Input {
	args := a.Args
	return abba.Freebooter{
		Side: teamIn(a), Position: args["position"], Role: abba.Role(args["kind"]), Cost: goldIn(args, "cost"),
		Players: ifGiven(args, "players", chat.Args.Int), Have: ifGiven(args, "have", chat.Args.Int), Limit: ifGiven(args, "limit", chat.Args.Int),
		Outsider: args.Bool("outsider"), Again: args.Bool("again"), Friendly: args.Bool("friendly"),
	}
}
