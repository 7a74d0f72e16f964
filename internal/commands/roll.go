package commands

import (
	"strings"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/engine"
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
		run: roll,
	}, {
		Command: chat.Command{
			Path: "block", Summary: "Roll block dice",
			Options: []chat.Option{required(integer("dice", "1, 2 or 3; -2 or -3 uphill", -3, 3)), label},
			Example: "/block dice:2",
		},
		run: rolling("", block),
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
		run: rolling("", forSide(reroll)), pressed: []string{"for"},
	}, {
		Command: chat.Command{
			Path: "scatter", Summary: "Move the ball: a bounce, scatter, kick or throw-in",
			Options: []chat.Option{
				required(oneOf("kind", "How it moves", rules.Bounce, rules.Scatter, rules.Kick, rules.ThrowIn, rules.Corner)),
				kickSkill(),
			},
			Example: "/scatter kind:bounce",
		},
		run: rolling("", func(a *engine.Action) error {
			asSpectatorUnlessPlaying(a)
			a.Play.Fly(rules.Flight(a.Args["kind"]), a.Args.Bool("kick_skill"))
			return nil
		}),
	}}, secretCommands()...)
}

// asSpectatorUnlessPlaying keeps a commissioner's own dice out of the match,
// where they would stand between a coach and a re-roll.
func asSpectatorUnlessPlaying(a *engine.Action) {
	if a.Caller.Side == "" {
		a.StepAside()
	}
}

// maxMatchDice is the most that one /roll adds to a match, so that no coach can
// make a match too big to export.
const maxMatchDice = 100

func roll(c *call) (chat.Reply, error) {
	notation, err := dice.Parse(c.Args["dice"])
	if err != nil {
		return chat.Reply{}, err
	}
	throw := func(a *engine.Action) error {
		asSpectatorUnlessPlaying(a)
		if a.Play.InMatch() && notation.Dice > maxMatchDice {
			a.StepAside()
			a.Play.Hint("A roll of more than %d dice is no part of the match.", maxMatchDice)
		}
		if a.Event.Secret = a.Args.Bool("secret"); a.Event.Secret {
			a.Play.Leave()
		}
		label := a.Play.Keep(strings.TrimSpace(a.Args["label"] + " " + notation.Label))
		if understood(a, "dice", notation.String()); label != 0 {
			a.Event.Request.Set("label", label)
		}
		return a.Play.RollNotation(notation, label)
	}
	if c.Args.Bool("secret") {
		return c.rollInSecret(throw)
	}
	return c.roll("", throw)
}

func block(a *engine.Action) error {
	count := a.Args.Int("dice")
	if count == 0 || count == -1 {
		return rules.Refuse("A block has 1, 2 or 3 dice, or -2 or -3 uphill, and not %d: try `/block dice:2`.", count)
	}
	asSpectatorUnlessPlaying(a)
	a.Play.Block(count, a.Play.Keep(a.Args["label"]))
	return nil
}

func reroll(a *engine.Action, side event.Side) error {
	r := rules.Reroll{Kind: rules.RerollKind(a.Args["kind"]), Loner: a.Args.Int("loner"), Die: a.Args.Int("die")}
	r.For, r.OurTurn = a.Args.Int("for"), a.Args.Bool("our_turn")
	a.Play.Side = side
	return a.Play.Reroll(r)
}
