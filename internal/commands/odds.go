package commands

import (
	"strconv"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/render"
	"dugout/internal/text"
)

func oddsCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "odds", Summary: "Work out the exact chance of some plays, a foul or any dice, in private",
			Options: []chat.Option{
				{Name: "plays", Summary: "Such as 2+ 3+ with dodge 2db pow, or foul av9 +2, or 2d6>=9", Kind: chat.Word, Required: true},
				integer("rerolls", "Team re-rolls to hand; in a match, yours unless given", 0, odds.MaxRerolls),
				integer("loner", "The player's Loner number, usually 4", 2, 6),
				sideOption("side", "Whose plays they are; yours unless given"),
			},
			Example: "/odds plays:2+ 3+ 4+ rerolls:1",
		},
		run: askOdds,
	}, {
		Command: chat.Command{Path: "share odds", Summary: "Show everyone the odds that you asked for", Hidden: true},
		run:     shareOdds, pressed: []string{"asked", "rerolls", "loner", "side"},
	}}
}

func question(args chat.Args) app.Question {
	q := app.Question{Side: event.Side(args["side"]), Loner: args.Int("loner")}
	if _, given := args["rerolls"]; given {
		q.Rerolls = new(args.Int("rerolls"))
	}
	return q
}

func askOdds(c *call) (chat.Reply, error) {
	answer, err := c.AskOdds(c.Args["plays"], question(c.Args))
	if err != nil {
		return chat.Reply{}, err
	}
	args := with(c.Args, "asked", strconv.FormatUint(uint64(c.ID), 10))
	delete(args, "plays")
	m := showOdds(answer)
	m.Rows = [][]chat.Button{{{Label: "Share", Action: chat.Action{Command: "share odds", Args: args, Press: chat.Repeatable}}}}
	return chat.Reply{Message: m, Private: true}, nil
}

func shareOdds(c *call) (chat.Reply, error) {
	id, _ := strconv.ParseUint(c.Args["asked"], 10, 64) // one that cannot be read is not found
	answer, err := c.ShareOdds(chat.InteractionID(id), question(c.Args))
	if err != nil {
		return chat.Reply{}, err
	}
	m := showOdds(answer)
	m.Lines = []text.Message{text.Format("%s shares the odds, as things stand now.", c.User.Name)}
	return chat.Reply{Message: m}, nil
}

func showOdds(o app.Odds) chat.Message {
	if o.Dice != nil {
		return render.Distribution(o.Dice, o.Distribution)
	}
	return render.Plays(o.Asked, o.Plays, o.Situation)
}
