package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
)

func refereeCommands() []*command {
	injury, casualty := victimOptions()
	return []*command{{
		Command: chat.Command{
			Path: "foul", Summary: "Resolve a whole foul: armour, injury, casualty and the referee",
			Options: slices.Concat([]chat.Option{
				armourValue(),
				integer("assists", "Yours less theirs, without any automatic +1", -10, 10),
				sideOption("side", "The fouling team; yours unless given"),
				boolean("dirty_player", "The fouler has Dirty Player"),
				boolean("sneaky_git", "The fouler has Sneaky Git"),
				rosterOption("fouler", "The fouler's name or number"),
			}, injury, casualty),
			Example: "/foul av:9+ assists:2",
		},
		input: func(a chat.Action) (rules.Input, error) {
			hit, err := hitIn(a)
			return rules.Foul(hit), err
		},
		title: "Foul", alike: pickedOptions(), suggest: map[string]suggester{"player": suggestVictims, "fouler": suggestOwnPlayers},
	}, {
		Command: chat.Command{
			Path: "foulchart step", Summary: "Move the foul counter for a foul rolled elsewhere, and roll if it is due",
			Options: []chat.Option{
				integer("armour_total", "The armour roll after modifiers; above 12 moves two steps", -10, 40),
				boolean("sent_off", "The fouler has been sent off already"),
				sideOption("side", "The fouling team; yours unless given"),
				boolean("anyway", "Step even after tails, or straight after a /foul"),
				integer("counter", "Outside a match, where it stood: 2 on the fouling team's side, -2 on the other", -rules.ChartEnd, rules.ChartEnd),
			},
			Example: "/foulchart step armour_total:9",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.ChartStep{
				Side: event.Side(a.Args["side"]), ArmourTotal: a.Args.Int("armour_total"), SentOff: a.Args.Bool("sent_off"), Anyway: a.Args.Bool("anyway"),
				Counter: a.Args.OptionalInt("counter"),
			}, nil
		},
		title: "Foul chart",
	}, {
		Command: chat.Command{Path: "foulchart show", Summary: "Draw the foul chart with its counter", Example: "/foulchart show"},
		run:     showChart,
	}, {
		Command: chat.Command{
			Path: "argue", Summary: "Argue the call for your player who was sent off",
			Options: []chat.Option{ownSide(), whichOne("sending-off")}, Example: "/argue",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Argue{Side: event.Side(a.Args["side"]), For: a.Args.Int("for")}, nil
		},
	}, {
		Command: chat.Command{
			Path: "bribe", Summary: "Bribe the referee for your player who was sent off",
			Options: []chat.Option{ownSide(), whichOne("sending-off")}, Example: "/bribe",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Bribe{Side: event.Side(a.Args["side"]), For: a.Args.Int("for")}, nil
		},
	}, {
		Command: chat.Command{
			Path: "secretweapon", Summary: "Face the referee with a secret weapon after a drive",
			Options: []chat.Option{
				integer("penalty", "The weapon's penalty number, where the rules roll against one", 2, 12),
				suggested("weapon", "One of WH40kFC's, which gives the penalty number"),
				rosterOption("player", "The carrier's name or number"),
				boolean("star", "The carrier is a star, in rules that suspend one"),
				ownSide(),
			},
			Example: "/secretweapon penalty:8",
		},
		input: secretWeapon, suggest: map[string]suggester{"weapon": suggestWeapons, "player": suggestOwnPlayers},
	}}
}

func showChart(c *call) (chat.Reply, error) {
	result, err := c.FoulChart()
	if err != nil {
		return chat.Reply{}, err
	}
	var counter event.FoulCounter
	if result.Match != nil {
		counter = result.Match.Counter
	}
	return chat.Reply{Message: chat.Message{
		Card:   &chat.Card{Lines: c.words().Track(counter)},
		Footer: c.words().Format("A fouler whose side the counter is on goes off on a D6 under its number."),
	}}, nil
}
