package commands

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// maxArmour is the highest armour value that can be given.
const maxArmour = 15

// armourValue is text, since Discord would drop an integer's plus.
func armourValue() chat.Option {
	return chat.Option{
		Name: "av", Summary: "The victim's armour: 9+ breaks on 9 in any rules, and a bare 8 is as your edition writes it",
		Kind: chat.Word, Unspaced: true, Max: maxWord,
	}
}

// victimOptions are the traits of a player being hurt, by the last roll that they bear on.
func victimOptions() (injury, casualty []chat.Option) {
	injury = []chat.Option{boolean("stunty", "The victim is Stunty"), boolean("thick_skull", "The victim has Thick Skull")}
	casualty = []chat.Option{
		boolean("regeneration", "The victim has Regeneration"),
		boolean("decay", "The victim has Decay"),
		integer("niggles", "The victim's niggling injuries, where they modify a roll", 0, rules.MaxNiggles),
		rosterOption("player", "The victim's name or number, which brings their armour and skills from a roster"),
	}
	return injury, casualty
}

func injuryCommands() []*command {
	injury, casualty := victimOptions()
	modifier := []chat.Option{integer("modifier", "Added to this roll", -20, 20)}
	mightyBlow := []chat.Option{boolean("mighty_blow", "Mighty Blow on a block, spent where it helps")}
	whose := []chat.Option{
		oneOf("cause", "What did it; a block, or a fall for your own player, unless given",
			event.ByBlock, event.ByFall, event.ByFoul, event.ByCrowd, event.ByWeapon, event.ByRock, event.ByOther),
		sideOption("victim", "Whose player it is; your opponent's unless given"),
		rosterOption("attacker", "Who did it, which brings their skills from a roster"),
	}
	players := map[string]suggester{"player": suggestVictims, "attacker": suggestAttackers}
	return append([]*command{{
		Command: chat.Command{
			Path: "armour", Summary: "Roll armour, then injury and casualty as they follow",
			Options: slices.Concat([]chat.Option{armourValue()}, modifier, mightyBlow,
				[]chat.Option{boolean("claws", "The attacker has Claws")}, injury, casualty, whose),
			Example: "/armour av:9+ mighty_blow:true",
		},
		input: func(a chat.Action) (rules.Input, error) {
			hit, err := hitIn(a)
			return rules.Armour(hit), err
		},
		pressed: []string{"side", "fall"}, alike: pickedOptions(), suggest: players,
	}, {
		Command: chat.Command{
			Path: "injury", Summary: "Roll injury with no armour roll, then any casualty",
			Options: slices.Concat(modifier, mightyBlow, injury, casualty, whose), Example: "/injury cause:crowd",
		},
		input: func(a chat.Action) (rules.Input, error) {
			hit, err := hitIn(a)
			return rules.Injury(hit), err
		},
		suggest: players,
	}, {
		Command: chat.Command{
			Path: "casualty", Summary: "Roll on the casualty table",
			Options: slices.Concat(modifier, casualty, whose), Example: "/casualty player:Grak",
		},
		input: func(a chat.Action) (rules.Input, error) {
			hit, err := hitIn(a)
			return rules.Casualty(hit), err
		},
		suggest: players,
	}, {
		Command: chat.Command{
			Path: "apothecary", Summary: "Use the apothecary on your player who was hurt",
			Options: []chat.Option{oneOf("keep", "After a second casualty roll, which result to keep", rules.KeepFirst, rules.KeepSecond), ownSide(), whichOne("injury")},
			Example: "/apothecary",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Apothecary{Side: event.Side(a.Args["side"]), For: a.Args.Int("for"), Keep: rules.Keep(a.Args["keep"])}, nil
		},
		alike: []string{"keep"},
	}, {
		Command: chat.Command{
			Path: "regenerate", Summary: "Roll Regeneration for your casualty",
			Options: []chat.Option{ownSide(), whichOne("injury")}, Example: "/regenerate",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Regenerate{Side: event.Side(a.Args["side"]), For: a.Args.Int("for")}, nil
		},
	}, {
		Command: chat.Command{
			Path: "ko", Summary: "Roll for knocked-out players to come round",
			Options: []chat.Option{integer("count", "How many; those that the match knows of unless given", 1, 16), ownSide()},
			Example: "/ko count:2",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Recover{Side: event.Side(a.Args["side"]), Count: a.Args.Int("count")}, nil
		},
	}}, pickCommands()...)
}

// hitIn reads the options that armour, injury, casualty and foul share.
func hitIn(a chat.Action) (rules.Hit, error) {
	args := a.Args
	hit := rules.Hit{
		Side: event.Side(args["side"]), Victim: event.Side(args["victim"]), Player: args["player"], By: args["fouler"] + args["attacker"],
		Cause: event.Cause(args["cause"]), Modifier: args.Int("modifier") + args.Int("assists"),
		Traits: event.Traits{Niggles: args.Int("niggles")}.WithFlags(args.Bool),
		Lacks:  event.Traits{}.WithFlags(func(option string) bool { return args[option] == "false" }),
	}
	if args["niggles"] == "0" {
		hit.Lacks.Niggles = 1
	}
	if args.Has("fall") {
		hit.Fall = a.Event
	}
	if !args.Has("av") {
		return hit, nil
	}
	digits, plus := strings.CutSuffix(strings.ReplaceAll(dice.Fold(args["av"]), " ", ""), "+")
	av, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || av < 1 || av > maxArmour {
		return hit, text.Errorf("`av` must be a whole number from 1 to %d, with or without a plus after it. For example: `/%s av:9+`", maxArmour, a.Command)
	}
	hit.AV, hit.Plus = int(av), plus
	return hit, nil
}

func whichOne(what string) chat.Option {
	return integer("for", "The # under the "+what+"; your newest unless given", 1, math.MaxInt32)
}
