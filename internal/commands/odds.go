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
			Path: "odds", Summary: "Work out the exact chance of a /play line, some plays or any dice, in private",
			Options: []chat.Option{
				{Name: "plays", Summary: "Such as 7 dodge, blitz 3 ko; or 2+ 3+ with dodge 2db pow; or 2d6>=9", Kind: chat.Word, Required: true},
				integer("rerolls", "Team re-rolls to hand; in a match, yours unless given", 0, odds.MaxRerolls),
				integer("loner", "The player's Loner number, usually 4", 2, 6),
				sideOption("side", "Whose plays they are; yours unless given"),
			},
			Example: "/odds plays:2+ 3+ 4+ rerolls:1",
		},
		run: askOdds,
	}, {
		Command: chat.Command{Path: "share odds", Summary: "Show everyone the odds that you asked for", Hidden: true},
		run:     shareOdds, pressed: []string{"asked", "rerolls", "loner", "side", "line"},
	}}
}

func question(args chat.Args) app.Question {
	q := app.Question{Side: event.Side(args["side"]), Loner: args.Int("loner"), Line: args.Has("line")}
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
	words, asked := c.ownWords(), strconv.FormatUint(uint64(c.ID), 10)
	share := chat.Action{Command: "share odds", Args: with(c.Args, "asked", asked), Press: chat.Repeatable}
	delete(share.Args, "plays")
	var buttons []chat.Button
	if answer.Line.Run != nil {
		share.Args["line"] = "1"
		roll := chat.Action{Command: keptPath, Args: chat.Args{"asked": asked}, Press: chat.Repeatable, Match: answer.Situation.Match.Number}
		if c.Args.Has("side") {
			roll.Args["side"] = c.Args["side"]
		}
		buttons = append(buttons, chat.Button{Label: words.Say("Roll it"), Tone: chat.Primary, Action: roll})
	}
	m := showOdds(words, answer)
	m.Rows = [][]chat.Button{append(buttons, chat.Button{Label: words.Say("Share"), Action: share})}
	return chat.Reply{Message: m, Private: true}, nil
}

func shareOdds(c *call) (chat.Reply, error) {
	id, _ := strconv.ParseUint(c.Args["asked"], 10, 64) // one that cannot be read is not found
	answer, err := c.ShareOdds(chat.InteractionID(id), question(c.Args))
	if err != nil {
		return chat.Reply{}, err
	}
	m := showOdds(c.words(), answer)
	m.Lines = []text.Message{c.words().Format("%s shares the odds, as things stand now.", c.User.Name)}
	return chat.Reply{Message: m}, nil
}

func showOdds(w render.Words, o app.Odds) chat.Message {
	switch {
	case o.Dice != nil:
		return w.Distribution(o.Dice, o.Distribution)
	case o.Line.Run != nil:
		return w.LineOdds(o.Line)
	}
	return w.Plays(o.Asked, o.Plays, o.Situation)
}
