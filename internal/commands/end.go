package commands

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
	"slices"
)

// confirmArg carries the terms that a Confirm button agrees to.
const confirmArg = "confirm"

func endCommands() []*command {
	confirmable := []string{confirmArg}
	return []*command{{
		Command: chat.Command{
			Path: "match undo", Summary: "Take back the newest thing in the match; dice need the other coach's consent",
			Access: chat.Coaches, Options: []chat.Option{typed("reason", "Why, for the log", maxLabel)}, Example: "/match undo",
		},
		run: undo, pressed: confirmable,
	}, {
		Command: chat.Command{
			Path: "match end", Summary: "End the match once the other coach confirms, and reveal its seed",
			Access: chat.Coaches, Example: "/match end",
		},
		run: endMatch, pressed: confirmable,
	}, {
		Command: chat.Command{
			Path: "match concede", Summary: "Give the match up", Access: chat.Coaches,
			Options: []chat.Option{ownSide(), boolean("short", "You cannot set up three players")}, Example: "/match concede",
		},
		run: concede,
	}, {
		Command: chat.Command{
			Path: "match abandon", Summary: "Drop the match with no result; once there are dice or a score, both coaches must agree",
			Access: chat.Coaches, Example: "/match abandon",
		},
		run: abandon, pressed: confirmable,
	}}
}

// ask is the public request for the other coach's consent. wish completes "X asks to".
func (c *call) ask(terms string, wish text.Message, more ...chat.Button) chat.Reply {
	until := c.words().Format("%s Nothing changes until a coach of this match, or another commissioner, confirms.", doubtNote)
	if caller := c.Result.Caller; !caller.InDoubt {
		until = c.words().Format("Nothing changes until the coach of %s, or a commissioner, confirms.", c.words().In(c.Result.Match).Team(caller.Side.Other()))
	}
	return chat.Reply{Message: chat.Message{
		Lines:  []text.Message{c.words().Format("%s asks to %s", c.User.Name, wish)},
		Footer: until,
		Rows:   inRows(append([]chat.Button{c.confirmButton(c.Command, terms)}, more...)),
	}}
}

func (c *call) confirmButton(command, terms string) chat.Button {
	return toned(chat.Good, c.controls().named("Confirm", chat.Once, command, chat.Args{confirmArg: terms}))
}

func undo(c *call) (chat.Reply, error) {
	asked, err := c.Undo(c.Args["reason"], c.Args[confirmArg])
	if err != nil {
		return chat.Reply{}, err
	}
	last := c.Playing.Last
	undone := c.words().In(c.Playing).Steps(last)
	if asked != "" {
		reply := c.ask(asked, text.Join(": ", c.words().Format("undo #%d", last.N), text.Format("%s", c.Args["reason"])))
		reply.Card = &chat.Card{Lines: undone}
		return reply, nil
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Card, reply.Rows = &chat.Card{Title: c.words().Say("Undone"), Lines: undone}, c.controls().afterRoll()
	return reply, nil
}

func endMatch(c *call) (chat.Reply, error) {
	asked, err := c.EndMatch(c.Args[confirmArg])
	if err != nil {
		return chat.Reply{}, err
	}
	m, controls := c.Result.Match, c.controls()
	dispute := c.disputeButtons(m.Number, 0)
	switch {
	case asked == "":
		reply := c.revealed()
		reply.Rows = controls.afterRoll()
		return reply, nil
	case m.NeedsWinner():
		return c.ask(asked, c.words().Format("end the match at **%s**, with a shoot-out.", c.words().Score(m)), dispute...), nil
	}
	more := slices.Concat(dispute, controls.draw(controls.next.Postgame()), controls.draw(controls.next.Overtime()))
	return c.ask(asked, c.words().Format("end the match at **%s**.", c.words().Score(m)), more...), nil
}

func concede(c *call) (chat.Reply, error) {
	asked, err := c.Concede(rules.Concede{Side: event.Side(c.Args["side"]), Short: c.Args.Bool("short")})
	if err != nil {
		return chat.Reply{}, err
	}
	m, controls, reply := c.Result.Match, c.controls(), chat.Reply{Message: c.show("")}
	if reply.Rows = controls.afterRoll(); asked != "" {
		reply.Lines = append(reply.Lines, c.words().Format("The match ends when the coach of %s confirms.", c.words().Team(m.Winner())))
		reply.Rows = inRows(append(controls.draw(controls.next.Postgame()), c.confirmButton("match end", asked)))
	}
	return reply, nil
}

func abandon(c *call) (chat.Reply, error) {
	switch asked, err := c.Abandon(c.Args[confirmArg]); {
	case err != nil:
		return chat.Reply{}, err
	case asked != "":
		return c.ask(asked, c.words().Format("abandon the match at **%s**, with no result.", c.words().Score(c.Result.Match))), nil
	}
	return c.revealed(), nil
}
