package commands

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/rules/malta"
	"dugout/internal/text"
)

func maltaCommands() []*command {
	bunny := func(name string) chat.Option {
		return oneOf(name, "To try a case", malta.FoundEgg, malta.FoundNoEgg, event.HarmedByDodge, event.HarmedByBlock, event.HarmedByWildAnimal)
	}
	tier, starCost := integer("tier", "The team's", 1, 6), goldOption("star_cost", "The star's")
	players, rival := integer("players", "Without star or bunny", 1, 16), typed("opponent_star", "The other team's", maxName)
	check := special("malta roster", "Check a roster, and list every breach", "tier:2 primaries:4 stacks:1 buys:3 re-rolls, 2 kegs",
		nil,
		required(tier), teamNameOption("team", "To read its roster"),
		integer("primaries", "Players given one primary", 0, 16),
		integer("stacks", "Players given two", 0, 16),
		integer("secondaries", "Players given a secondary", 0, 16),
		integer("allowance", "The tier's skills", 1, 30),
		players, typed("star", "Name", maxLabel), starCost, rival,
		typed("buys", "Staff and inducements: 3 re-rolls, 2 kegs", 2*maxLabel),
		raceOption(),
		typed("special_rules", "The team's, and Apothecary if it may hire one", maxLabel),
		boolean("sneaky_git", "A player has it"))
	check.input, check.run, check.suggest["team"] = nil, checkRoster, suggestTeams("")
	return []*command{
		special("malta egg-hunt", "Hunt for an egg, and pray if it is found", "", eggHunt, teamOption()),
		special("malta bunny-hurt", "Record that your bunny's armour broke", "by:block", bunnyHurt,
			required(oneOf("by", "What broke it", event.HarmedByDodge, event.HarmedByBlock, event.HarmedByWildAnimal, event.HarmedOtherwise)),
			teamOption()).inMatchOnly(),
		special("malta madness", "Resolve Easter madness", "home:egg away:block",
			madness, bunny("home"), bunny("away")).headed("Easter madness"),
		special("malta swarm", "Roll for Swarming", "", swarm, teamOption()),
		special("malta hare", "Count a turn for your Mad Hare", "fought:false", hareTurn,
			required(boolean("fought", "It blocked or blitzed")), teamOption()).inMatchOnly(),
		special("malta star", "Price a star, or say why not", "star:Ripper Bolgrot star_cost:250 tier:6 players:11",
			func(a chat.Action) rules.Input { return malta.Star(maltaRoster(a.Args)) },
			required(typed("star", "Name", maxName)), starCost, tier, players, rival),
		check,
	}
}

func eggHunt(a chat.Action) rules.Input { return malta.EggHunt{Side: teamIn(a)} }
func swarm(a chat.Action) rules.Input   { return malta.Swarm{Side: teamIn(a)} }

func bunnyHurt(a chat.Action) rules.Input {
	return malta.BunnyHurt{Side: teamIn(a), By: event.BunnyHarm(a.Args["by"])}
}

func hareTurn(a chat.Action) rules.Input {
	return malta.HareTurn{Side: teamIn(a), Fought: a.Args.Bool("fought")}
}

func madness(a chat.Action) rules.Input {
	return malta.Madness{Fates: event.BySide[event.BunnyHarm]{Home: event.BunnyHarm(a.Args["home"]), Away: event.BunnyHarm(a.Args["away"])}}
}

// checkRoster reads the team that is named, or with only a tier given, the caller's own.
func checkRoster(c *call) (chat.Reply, error) {
	roster := maltaRoster(c.Args)
	if named := c.Args.Has("team"); named || len(c.Args) == 1 {
		switch view, err := c.Team(c.Args["team"]); {
		case err == nil && view.Team.HasRoster() && view.Rules.HasTournament():
			roster.Team, roster.Under = &view.Team, view.Rules
		case named:
			return chat.Reply{}, cmp.Or[error](err, text.Errorf("“%s” has no tournament roster. Give its figures instead of `team`.", view.Team.Name))
		}
	}
	return c.play("Roster check", roster)
}

func maltaRoster(args chat.Args) malta.Roster {
	roster := malta.Roster{
		Tier: args.Int("tier"), Allowance: args.Int("allowance"), Race: args["race"], Players: args.Int("players"),
		Primaries: args.Int("primaries"), Stacks: args.Int("stacks"), Secondaries: args.Int("secondaries"),
		Stars: lookup.Items(args["star"]), StarCost: goldIn(args, "star_cost"), OpponentStar: args["opponent_star"],
		Buys: args["buys"], SpecialRules: lookup.Items(args["special_rules"]),
	}
	if args.Has("sneaky_git") {
		roster.Skills = map[string]bool{"sneaky-git": args.Bool("sneaky_git")}
	}
	return roster
}
