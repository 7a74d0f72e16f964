package commands

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// maxArmour is the highest armour value that can be given.
const maxArmour = 15

// armourValue is text, since Discord would drop an integer's plus.
func armourValue() chat.Option {
	return chat.Option{
		Name: "av", Summary: "The victim's armour: 9+ breaks on 9 in any rules, and a bare 8 is as your edition writes it",
		Kind: chat.Word, Required: true, Unspaced: true, Max: maxWord,
	}
}

// victimOptions are the traits of a player being hurt, by the last roll that they bear on.
func victimOptions() (injury, casualty []chat.Option) {
	injury = []chat.Option{boolean("stunty", "The victim is Stunty"), boolean("thick_skull", "The victim has Thick Skull")}
	casualty = []chat.Option{
		boolean("regeneration", "The victim has Regeneration"),
		boolean("decay", "The victim has Decay"),
		integer("niggles", "The victim's niggling injuries, where they modify a roll", 0, rules.MaxNiggles),
		typed("player", "The victim's name or number", maxName),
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
	}
	return append([]*command{{
		Command: chat.Command{
			Path: "armour", Summary: "Roll armour, then injury and casualty as they follow",
			Options: slices.Concat([]chat.Option{armourValue()}, modifier, mightyBlow,
				[]chat.Option{boolean("claws", "The attacker has Claws")}, injury, casualty, whose),
			Example: "/armour av:9+ mighty_blow:true",
		},
		run: rolling("", hitting((*rules.Play).Armour)), pressed: []string{"side", "fall"}, alike: pickedOptions(),
	}, {
		Command: chat.Command{
			Path: "injury", Summary: "Roll injury with no armour roll, then any casualty",
			Options: slices.Concat(modifier, mightyBlow, injury, casualty, whose), Example: "/injury cause:crowd",
		},
		run: rolling("", hitting((*rules.Play).Injury)),
	}, {
		Command: chat.Command{
			Path: "casualty", Summary: "Roll on the casualty table",
			Options: slices.Concat(modifier, casualty, whose), Example: "/casualty player:Grak",
		},
		run: rolling("", hitting((*rules.Play).Casualty)),
	}, {
		Command: chat.Command{
			Path: "apothecary", Summary: "Use the apothecary on your player who was hurt",
			Options: []chat.Option{oneOf("keep", "After a second casualty roll, which result to keep", rules.KeepFirst, rules.KeepSecond), ownSide(), whichOne("injury")},
			Example: "/apothecary",
		},
		run: rolling("", forSide(apothecary)), alike: []string{"keep"},
	}, {
		Command: chat.Command{
			Path: "regenerate", Summary: "Roll Regeneration for your casualty",
			Options: []chat.Option{ownSide(), whichOne("injury")}, Example: "/regenerate",
		},
		run: rolling("", forSide(func(a *engine.Action, side event.Side) error { return a.Play.Regenerate(side, a.Args.Int("for")) })),
	}, {
		Command: chat.Command{
			Path: "ko", Summary: "Roll for knocked-out players to come round",
			Options: []chat.Option{integer("count", "How many; those that the match knows of unless given", 1, 16), ownSide()},
			Example: "/ko count:2",
		},
		run: rolling("", forSide(func(a *engine.Action, side event.Side) error { return a.Play.Recover(side, a.Args.Int("count")) })),
	}}, pickCommands()...)
}

// hitting is an act that rolls against the player whom the options describe.
func hitting(procedure func(*rules.Play, event.Hit) error) act {
	return func(a *engine.Action) error {
		victim, err := victimOf(a)
		if err != nil {
			return err
		}
		hit, err := hitOn(a, victim)
		if err != nil {
			return err
		}
		hit.Modifier, hit.Cause = a.Args.Int("modifier"), event.Cause(a.Args["cause"])
		switch {
		case hit.Cause != "":
		case victim == a.Caller.Side && !a.Match.SeatOpen():
			hit.Cause = event.ByFall
		default:
			hit.Cause = event.ByBlock
		}
		return procedure(a.Play, hit)
	}
}

// victimOf also refuses a button that is another's, or is for an earlier fall.
func victimOf(a *engine.Action) (event.Side, error) {
	if a.Args.Has("fall") && (a.Match == nil || a.Match.Fall != a.Order.Event && a.Match.OpenRoll(a.Order.Event) == nil) {
		return "", rules.Refuse("That button was for #%d, and play has moved on. `/armour` still works.", a.Order.Event)
	}
	victim := event.Side(a.Args["victim"])
	if victim != "" && !a.Args.Has("side") {
		return victim, nil
	}
	if a.Play.InMatch() && a.Caller.Side == "" && victim == "" {
		return "", rules.Refuse("You are not playing, so say whose player it is: add `victim:home` or `victim:away`.")
	}
	own, err := side(a)
	if victim == "" {
		victim = own.Other()
	}
	return victim, err
}

func hitOn(a *engine.Action, victim event.Side) (event.Hit, error) {
	args := a.Args
	hit := event.Hit{
		Victim: victim, Player: a.Play.Keep(args["player"]),
		MightyBlow: args.Bool("mighty_blow"), Claws: args.Bool("claws"), Stunty: args.Bool("stunty"),
		ThickSkull: args.Bool("thick_skull"), Regeneration: args.Bool("regeneration"), Decay: args.Bool("decay"),
		Niggles: args.Int("niggles"),
	}
	if !args.Has("av") {
		return hit, nil
	}
	written := strings.ReplaceAll(dice.Fold(args["av"]), " ", "")
	digits, plus := strings.CutSuffix(written, "+")
	av, err := strconv.ParseUint(digits, 10, 8)
	if err != nil || av < 1 || av > maxArmour {
		return hit, rules.Refuse("`av` must be a whole number from 1 to %d, with or without a plus after it. For example: `/%s av:9+`", maxArmour, a.Command)
	}
	hit.AV, hit.Plus = int(av), plus
	understood(a, "av", written)
	return hit, nil
}

func whichOne(what string) chat.Option {
	return integer("for", "The # under the "+what+"; your newest unless given", 1, math.MaxInt32)
}

func apothecary(a *engine.Action, side event.Side) error {
	if a.Args.Has("keep") {
		return a.Play.KeepResult(side, a.Args.Int("for"), rules.Keep(a.Args["keep"]))
	}
	return a.Play.Apothecary(side, a.Args.Int("for"))
}
