package commands

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/rules/abba"
)

func abbaCommands() []*command {
	return []*command{special("abba freebooter", "Price a hire for one match, or say why it is refused",
		"cost:90 players:12 have:2 limit:4", freebooter,
		required(goldOption("cost", "The full price")),
		oneOf("kind", "A player unless given", abba.Player, abba.Star, abba.Wizard, abba.Apothecary, abba.Staff),
		integer("players", "On the team now", 0, 99),
		integer("have", "Of this position or kind on the team now", 0, 99),
		integer("limit", "The most allowed in this position", 0, 99),
		boolean("outsider", "Would not normally play for the team"),
		boolean("again", "Has freebooted for the team before"),
		boolean("friendly", "It is not a league match"),
	)}
}

func freebooter(a chat.Action) rules.Input {
	args := a.Args
	return abba.Freebooter{
		Role: abba.Role(args["kind"]), Cost: goldIn(args, "cost"),
		Players: ifGiven(args, "players", chat.Args.Int), Have: ifGiven(args, "have", chat.Args.Int), Limit: ifGiven(args, "limit", chat.Args.Int),
		Outsider: args.Bool("outsider"), Again: args.Bool("again"), Friendly: args.Bool("friendly"),
	}
}
