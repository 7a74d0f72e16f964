package commands

import (
	"dugout/internal/chat"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/text"
)

const (
	skillPath = "special ocbbl skill"
	maxRoster = 600 // characters of players' names
)

// ocbblYearCommands are for the college year, and touch no match.
func ocbblYearCommands() []*command {
	players := func(name, summary string, least int) chat.Option {
		return integer(name, summary, least, ocbbl.RosterSize)
	}
	held := typed("skills", "Any that they have or may not take", maxLabel)
	skill := special("ocbbl skill", "Roll a random skill that is new to a player", "category:general skills:Block", randomSkill,
		required(oneOf("category", "Which table", ocbbl.Categories()...)), playerOption(), held, raceOption()).offField().unlisted()
	skill.alike = []string{"category"}
	typedSkill := skill.run
	skill.run = func(c *call) (chat.Reply, error) {
		if c.Press == chat.NotPressed {
			return typedSkill(c)
		}
		return c.offFieldReply(c.SkillAfter(c.Event, ocbbl.Category(c.Args["category"])))
	}
	fee := special("ocbbl upkeep", "Work out the fee for staff between seasons", "cheerleaders:2 wizards:1", nil,
		integer("cheerleaders", "How many", 0, 99), integer("assistants", "How many", 0, 99), integer("wizards", "How many", 0, 9),
		integer("fan_factor", "To check the limit on staff", 0, 99))
	fee.input = upkeep
	return []*command{
		special("ocbbl recruit", "Roll a first roster's years and SPP", "players:12", recruit,
			required(typed("players", "How many, or their names: Grak, Snik", maxRoster))).headed("Recruits").offField().unlisted(),
		special("ocbbl advance", "Roll a random advance", "player:Grak access:GS skills:Block", randomAdvance,
			playerOption(), chat.Option{Name: "access", Summary: "Their categories: GASP", Kind: chat.Word, Max: maxName}, held, raceOption()).offField().unlisted(),
		skill,
		special("ocbbl walk-on", "Work out a walk-on from a lineman", "stats:6 3 3 8", walkOn,
			required(statsOption()), players("walk_ons", "On the team now", 0), players("players", "On the team now", 0)).offField(),
		special("ocbbl top-earner", "Roll the bonus for the season's most SPP", "spp:24", topEarner,
			required(integer("spp", "Their SPP in all", 0, 999)), playerOption()).offField().unlisted(),
		special("ocbbl departures", "Roll fan factor for those who left", "players:3", departures,
			required(players("players", "Who graduated or turned pro", 1)), integer("fan_factor", "The team's", 1, 99)).headed("Departures").offField().unlisted(),
		special("ocbbl freshmen", "Roll for re-rolls lost to a young roster", "freshmen:6 seniors:3", freshmen,
			required(players("freshmen", "How many", 0)), required(players("seniors", "How many", 0)),
			integer("rerolls", "Permanent ones", 0, 20)).headed("New season").offField().unlisted(),
		fee.headed("Upkeep").offField(),
	}
}

// unlisted keeps a command for teams with no roster.
func (c *command) unlisted() *command {
	run := c.run
	c.run = func(c *call) (chat.Reply, error) {
		if err := c.MustBeUnlisted(); err != nil {
			return chat.Reply{}, err
		}
		return run(c)
	}
	return c
}

func recruit(a chat.Action) rules.Input { return ocbbl.Recruit{Players: a.Args["players"]} }

func randomAdvance(a chat.Action) rules.Input {
	return ocbbl.Advance{Player: a.Args["player"], Race: a.Args["race"], Access: a.Args["access"]}
}

func randomSkill(a chat.Action) rules.Input {
	args := a.Args
	return ocbbl.Skill{Player: args["player"], Race: args["race"], Category: ocbbl.Category(args["category"]), Has: lookup.Items(args["skills"])}
}

func walkOn(a chat.Action) rules.Input {
	return ocbbl.WalkOn{Stats: a.Args["stats"], WalkOns: a.Args.Int("walk_ons"), Players: a.Args.Int("players")}
}

func topEarner(a chat.Action) rules.Input {
	return ocbbl.TopEarner{Player: a.Args["player"], SPP: a.Args.Int("spp")}
}

func departures(a chat.Action) rules.Input {
	return ocbbl.Departures{Players: a.Args.Int("players"), FanFactor: a.Args.Int("fan_factor")}
}

func freshmen(a chat.Action) rules.Input {
	return ocbbl.Freshmen{Freshmen: a.Args.Int("freshmen"), Seniors: a.Args.Int("seniors"), Rerolls: ifGiven(a.Args, "rerolls", chat.Args.Int)}
}

func upkeep(a chat.Action) (rules.Input, error) {
	args := a.Args
	if !args.Has("cheerleaders") && !args.Has("assistants") && !args.Has("wizards") {
		return nil, text.Errorf("Say what staff the team keeps: `/special ocbbl upkeep cheerleaders:2 assistants:1 wizards:1`.")
	}
	return ocbbl.Upkeep{
		Cheerleaders: args.Int("cheerleaders"), Assistants: args.Int("assistants"), Wizards: args.Int("wizards"),
		FanFactor: ifGiven(args, "fan_factor", chat.Args.Int),
	}, nil
}
