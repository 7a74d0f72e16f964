package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/text"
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
				typed("fouler", "The fouler's name or number", maxName),
			}, injury, casualty),
			Example: "/foul av:9+ assists:2",
		},
		run: withTrack(rolling("Foul", forSide(foul))), alike: pickedOptions(),
	}, {
		Command: chat.Command{
			Path: "foulchart step", Summary: "Move the foul counter for a foul rolled elsewhere, and roll if it is due", Access: chat.Coaches,
			Options: []chat.Option{
				integer("armour_total", "The armour roll after modifiers; above 12 moves two steps", -10, 40),
				boolean("sent_off", "The fouler has been sent off already"),
				sideOption("side", "The fouling team; yours unless given"),
				boolean("anyway", "Step even after tails, or straight after a /foul"),
			},
			Example: "/foulchart step armour_total:9",
		},
		run: withTrack(rolling("Foul chart", forSide(func(a *engine.Action, side event.Side) error {
			return a.Play.StepChart(rules.ChartStep{
				Side: side, ArmourTotal: a.Args.Int("armour_total"), SentOff: a.Args.Bool("sent_off"), Anyway: a.Args.Bool("anyway"),
			})
		}))),
	}, {
		Command: chat.Command{Path: "foulchart show", Summary: "Draw the foul chart with its counter", Example: "/foulchart show"},
		run:     showChart,
	}, {
		Command: chat.Command{
			Path: "argue", Summary: "Argue the call for your player who was sent off",
			Options: []chat.Option{ownSide(), whichOne("sending-off")}, Example: "/argue",
		},
		run: rolling("", appealing((*rules.Play).Argue)),
	}, {
		Command: chat.Command{
			Path: "bribe", Summary: "Bribe the referee for your player who was sent off",
			Options: []chat.Option{ownSide(), whichOne("sending-off")}, Example: "/bribe",
		},
		run: rolling("", appealing((*rules.Play).Bribe)),
	}, {
		Command: chat.Command{
			Path: "secretweapon", Summary: "Face the referee with a secret weapon after a drive",
			Options: []chat.Option{
				integer("penalty", "The weapon's penalty number, where the rules roll against one", 2, 12),
				suggested("weapon", "One of WH40kFC's, which gives the penalty number"),
				typed("player", "The carrier's name or number", maxName),
				boolean("star", "The carrier is a star, in rules that suspend one"),
				ownSide(),
			},
			Example: "/secretweapon penalty:8",
		},
		run: rolling("", forSide(secretWeapon)), suggest: map[string]suggester{"weapon": suggestWeapons},
	}}
}

func foul(a *engine.Action, side event.Side) error {
	hit, err := hitOn(a, side.Other())
	if err != nil {
		return err
	}
	hit.Cause, hit.Modifier, hit.Fouler = event.ByFoul, a.Args.Int("assists"), a.Play.Keep(a.Args["fouler"])
	hit.DirtyPlayer, hit.SneakyGit = a.Args.Bool("dirty_player"), a.Args.Bool("sneaky_git")
	return a.Play.Foul(hit)
}

// withTrack draws the foul chart under any reply that moved its counter.
func withTrack(run handler) handler {
	return func(c *call) (chat.Reply, error) {
		reply, err := run(c)
		if err == nil && event.Has[event.FoulCounter](c.Result.Event.Changes) {
			reply.Card.Lines = append(reply.Card.Lines, render.Track(c.Result.Match)...)
		}
		return reply, err
	}
}

func showChart(c *call) (chat.Reply, error) {
	result, err := c.do(func(a *engine.Action) error {
		if err := needMatch(a); err != nil {
			return err
		}
		return a.Play.Require("feature-foul-chart", rules.HasChart)
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: chat.Message{
		Card:   &chat.Card{Lines: render.Track(result.Match)},
		Footer: text.Format("A fouler whose side the counter is on goes off on a D6 under its number."),
	}}, nil
}

// appealing is an act on one of a side's dismissals.
func appealing(procedure func(*rules.Play, event.Side, int) error) act {
	return forSide(func(a *engine.Action, side event.Side) error { return procedure(a.Play, side, a.Args.Int("for")) })
}
