package commands

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/rules/malta"
)

// How a bunny whose armour held may have fared.
const (
	foundEgg   event.BunnyHarm = "egg"
	foundNoEgg event.BunnyHarm = "no-egg"
)

func maltaCommands() []*command {
	forTeam := func(fn func(*engine.Action, malta.Warren, event.Side) error) handler {
		return rolling("", underForSide(malta.OpenWarren, fn))
	}
	bunny := func(name string) chat.Option {
		return oneOf(name, "To try a case", foundEgg, foundNoEgg, event.HarmedByDodge, event.HarmedByBlock, event.HarmedByWildAnimal)
	}
	tier, starCost := integer("tier", "The team's", 1, 6), goldOption("star_cost", "The star's")
	players, rival := integer("players", "Without star or bunny", 1, 16), typed("opponent_star", "The other team's", maxName)
	return []*command{
		special("malta egg-hunt", "Hunt for an egg, and pray if it is found", "", forTeam(eggHunt), teamOption()),
		inMatchOnly(special("malta bunny-hurt", "Record that your bunny's armour broke", "by:block", forTeam(bunnyHurt),
			required(oneOf("by", "What broke it", event.HarmedByDodge, event.HarmedByBlock, event.HarmedByWildAnimal, event.HarmedOtherwise)),
			teamOption())),
		special("malta madness", "Resolve Easter madness", "home:egg away:block",
			rolling("Easter madness", under(malta.OpenWarren, easterMadness)), bunny("home"), bunny("away")),
		special("malta swarm", "Roll for Swarming", "", forTeam(swarm), teamOption()),
		inMatchOnly(special("malta hare", "Count a turn for your Mad Hare", "fought:false", forTeam(hareTurn),
			required(boolean("fought", "It blocked or blitzed")), teamOption())),
		special("malta star", "Price a star, or say why not", "star:Ripper Bolgrot star_cost:250 tier:6 players:11",
			rolling("", under(malta.OpenDesk, func(a *engine.Action, desk malta.Desk) error { return desk.Star(rosterOf(a.Args)) })),
			required(typed("star", "Name", maxName)), starCost, tier, players, rival),
		special("malta roster", "Check a roster, and list every breach", "tier:2 primaries:4 stacks:1 buys:3 re-rolls, 2 kegs",
			rolling("Roster check", under(malta.OpenDesk, func(a *engine.Action, desk malta.Desk) error { return desk.Check(rosterOf(a.Args)) })),
			required(tier),
			integer("primaries", "Players given one primary", 0, 16),
			integer("stacks", "Players given two", 0, 16),
			integer("secondaries", "Players given a secondary", 0, 16),
			integer("allowance", "The tier's skills", 1, 30),
			players, typed("star", "Name", maxLabel), starCost, rival,
			typed("buys", "Staff and inducements: 3 re-rolls, 2 kegs", 2*maxLabel),
			raceOption(),
			typed("special_rules", "The team's, and Apothecary if it may hire one", maxLabel),
			boolean("sneaky_git", "A player has it")),
	}
}

func eggHunt(_ *engine.Action, warren malta.Warren, side event.Side) error { return warren.Hunt(side) }

func bunnyHurt(a *engine.Action, warren malta.Warren, side event.Side) error {
	return warren.Hurt(side, event.BunnyHarm(a.Args["by"]))
}

func swarm(_ *engine.Action, warren malta.Warren, side event.Side) error { return warren.Swarm(side) }

func hareTurn(a *engine.Action, warren malta.Warren, side event.Side) error {
	return warren.HareTurn(side, a.Args.Bool("fought"))
}

func easterMadness(a *engine.Action, warren malta.Warren) error {
	switch {
	case len(a.Args) == 0:
		return warren.HalfTime()
	case !a.Args.Has("home") || !a.Args.Has("away"):
		return rules.Refuse("Say how both bunnies fared: `/special malta madness home:egg away:block`.")
	case a.Play.InMatch():
		a.Play.Hint("That is only a case, and the match is unchanged.")
	}
	var tempers event.BySide[malta.Temper]
	for _, side := range event.Sides() {
		if fate := event.BunnyHarm(a.Args[string(side)]); fate == foundEgg || fate == foundNoEgg {
			tempers.Of(side).Egg = fate == foundEgg
		} else {
			tempers.Of(side).Angered = fate
		}
	}
	warren.Madness(tempers)
	return nil
}

func rosterOf(args chat.Args) malta.Roster {
	roster := malta.Roster{
		Tier: args.Int("tier"), Allowance: args.Int("allowance"), Race: args["race"], Players: args.Int("players"),
		Primaries: args.Int("primaries"), Stacks: args.Int("stacks"), Secondaries: args.Int("secondaries"),
		Stars: lookup.Items(args["star"]), StarCost: goldIn(args, "star_cost"), OpponentStar: args["opponent_star"],
		Buys: args["buys"], SpecialRules: lookup.Items(args["special_rules"]),
	}
	if args.Has("sneaky_git") {
		roster.Skills = map[string]bool{"Sneaky Git": args.Bool("sneaky_git")}
	}
	return roster
}

// easterButtons are for whoever presses them, during a drive.
func (c controls) easterButtons() []chat.Button {
	m := c.match
	if !malta.InPlay(c.play) {
		return nil
	}
	if !m.BunniesLeft() {
		return []chat.Button{c.button("Egg hunt", chat.Repeatable, "special malta egg-hunt", nil)}
	}
	hare := m.Team(m.Active).Hare
	if m.Active == "" || hare == nil || hare.Savage {
		return nil
	}
	turn := func(label, fought string) chat.Button {
		return c.button(label, chat.Repeatable, "special malta hare", with(sideArg(m.Active), "fought", fought))
	}
	return []chat.Button{turn("Hare fought", "true"), turn("Hare idle", "false")}
}
