package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/tables"
)

// ocbblMatchCommands are for before, during and after a match.
func ocbblMatchCommands() []*command {
	home := special("ocbbl home", "Settle who is at home, and roll the bonus", "", homeOrBonus,
		sideOption("team", "The higher seed, or who is due"),
		oneOf("take", "After a bonus of 3", ocbbl.Fans, ocbbl.Training)).headed("Home team")
	home.alike = []string{"take"}
	fund := special("ocbbl fund", "Put winnings in the Athletic Fund", "winnings:60", athleticFund,
		goldOption("winnings", "If not this match's"), goldOption("amount", "If not half"), teamOption())
	fund.resumes = true
	return []*command{
		home,
		special("ocbbl take-root", "Roll for Treemen before the match", "treemen:2", takeRoot,
			integer("treemen", "How many", 1, 4), teamOption()),
		special("ocbbl trainer", "Treat an old injury before the match", "player:Grak", rehabilitate,
			rosterOption("player", "Name or number"), boolean("apprentice", "The apprentice does it"), teamOption(),
			oneOf("injury", "If several", tables.Niggle, "ma", "st", "ag", "av")),
		special("ocbbl apprentice", "Use the Necromancer's apprentice on an injury", "as:regeneration", useApprentice,
			required(oneOf("as", "Which help", event.Regeneration, event.Apothecary)), teamOption()),
		special("ocbbl raise", "Raise an opponent who has just died", "stats:6 3 3 8 cost:50", raise,
			statsOption(), goldOption("cost", "Their cost"),
			integer("skills", "Their negative and physical skills", 0, 20),
			integer("players", "On your team now", 0, 99),
			boolean("undead", "They were Undead"),
			boolean("no_necromancer", "Yours is hurt or ejected"),
			boolean("elsewhere", "The death was not rolled here"),
			teamOption()).headed("Raise the dead"),
		special("ocbbl suspension", "Roll the ban of a star sent off for a weapon", "player:Nobbla", suspension, playerOption()).offField().unlisted(),
		fund,
		special("ocbbl heis-orc", "Roll for a player to turn pro", "spp:104", heisOrc,
			integer("spp", "Their SPP", 0, 999), playerOption(), boolean("season_over", "The season has ended")).offField().unlisted(),
		special("ocbbl prizes", "Roll the prizes of the final", "", func(chat.Action) rules.Input { return ocbbl.Prizes{} }).headed("The final"),
	}
}

func statsOption() chat.Option {
	return chat.Option{Name: "stats", Summary: "MA, ST, AG and AV: 6 3 3 8", Kind: chat.Word, Max: maxName}
}

func homeOrBonus(a chat.Action) rules.Input {
	if a.Args.Has("take") {
		return ocbbl.Bonus(a.Args["take"])
	}
	return ocbbl.Home{Team: event.Side(a.Args["team"])}
}

func takeRoot(a chat.Action) rules.Input {
	return ocbbl.TakeRoot{Side: teamIn(a), Treemen: a.Args.Int("treemen")}
}

func rehabilitate(a chat.Action) rules.Input {
	return ocbbl.Trainer{Side: teamIn(a), Player: a.Args["player"], Injury: tables.Stat(a.Args["injury"]), Apprentice: a.Args.Bool("apprentice")}
}

func useApprentice(a chat.Action) rules.Input {
	return ocbbl.Apprentice{Side: teamIn(a), As: event.Aid(a.Args["as"])}
}

func raise(a chat.Action) rules.Input {
	args := a.Args
	return ocbbl.Raise{
		Side: teamIn(a), Stats: args["stats"], Cost: goldIn(args, "cost"), Skills: args.Int("skills"), Players: args.Int("players"),
		Undead: args.Bool("undead"), Absent: args.Bool("no_necromancer"), Elsewhere: args.Bool("elsewhere"),
	}
}

func suspension(a chat.Action) rules.Input { return ocbbl.Suspension{Star: a.Args["player"]} }

func athleticFund(a chat.Action) rules.Input {
	return ocbbl.Fund{Side: teamIn(a), Winnings: ifGiven(a.Args, "winnings", goldIn), Amount: ifGiven(a.Args, "amount", goldIn)}
}

func heisOrc(a chat.Action) rules.Input {
	return ocbbl.HeisOrc{Player: a.Args["player"], SPP: ifGiven(a.Args, "spp", chat.Args.Int), SeasonOver: a.Args.Bool("season_over")}
}
