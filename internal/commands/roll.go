package commands

import (
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/rules"
)

func rollCommands() []*command {
	label := typed("label", "What the roll is for", maxLabel)
	return append([]*command{{
		Command: chat.Command{
			Path: "roll", Summary: "Roll any dice: 2d6+1, d68, 2db, 3+, or 2+ 3+ 2+",
			Options: []chat.Option{
				{Name: "dice", Summary: "Dice notation, with a label after # if you like", Kind: chat.Word, Required: true},
				label,
				boolean("secret", "Hide the result until you show it"),
			},
			Example: "/roll dice:2d6+1 label:armour",
		},
		input: readRoll,
	}, {
		Command: chat.Command{
			Path: "block", Summary: "Roll block dice",
			Options: []chat.Option{required(integer("dice", "1, 2 or 3; -2 or -3 uphill", -3, 3)), label},
			Example: "/block dice:2",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Block{Dice: a.Args.Int("dice"), Label: a.Args["label"]}, nil
		},
	}, {
		Command: chat.Command{
			Path: "reroll", Summary: "Re-roll your newest roll, if nothing depends on it", Access: chat.Coaches,
			Options: []chat.Option{
				required(oneOf("kind", "team spends one of the team's; skill on a block is Brawler",
					rules.TeamReroll, rules.SkillReroll, rules.ProReroll, rules.VeteranReroll, rules.HatredReroll)),
				integer("loner", "The player's Loner number, usually 4", 2, 6),
				integer("die", "Which block die, where only one is re-rolled", 1, 3),
				ownSide(),
				boolean("our_turn", "It is your turn, though nobody has moved the marker"),
			},
			Example: "/reroll kind:team loner:4",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.Reroll{
				Side: event.Side(a.Args["side"]), Kind: rules.RerollKind(a.Args["kind"]), Loner: a.Args.Int("loner"),
				Die: a.Args.Int("die"), For: a.Args.Int("for"), OurTurn: a.Args.Bool("our_turn"),
			}, nil
		},
		pressed: []string{"for"},
	}, {
		Command: chat.Command{
			Path: "scatter", Summary: "Move the ball: a bounce, scatter, kick or throw-in",
			Options: []chat.Option{
				required(oneOf("kind", "How it moves", rules.Bounce, rules.Scatter, rules.Kick, rules.ThrowIn, rules.Corner)),
				kickSkill(),
			},
			Example: "/scatter kind:bounce",
		},
		input: func(a chat.Action) (rules.Input, error) {
			return rules.MoveBall{Flight: rules.Flight(a.Args["kind"]), KickSkill: a.Args.Bool("kick_skill")}, nil
		},
	}}, append(fixCommands(), secretCommands()...)...)
}

func readRoll(a chat.Action) (rules.Input, error) {
	notation, err := dice.Parse(a.Args["dice"])
	label := strings.TrimSpace(a.Args["label"] + " " + notation.Label)
	return rules.Roll{Dice: notation, Label: label, Secret: a.Args.Bool("secret")}, err
}
