package commands

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/render"
	"dugout/internal/text"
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
			Options: []chat.Option{ownSide()}, Example: "/match concede",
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

// agreed reports whether the other coach has agreed to the call on these terms.
func agreed(a *engine.Action, terms string) (bool, error) {
	return a.Agreed(terms, a.Args[confirmArg], a.Args["reason"])
}

// agreedUnless is like [agreed], for a call that may be too slight to need it.
func agreedUnless(slight bool, a *engine.Action, terms string) (bool, error) {
	if slight && !a.Args.Has(confirmArg) {
		return true, nil
	}
	return agreed(a, terms)
}

// now is terms that lapse as soon as anything else happens in the match.
func now(m *match.State) string { return fmt.Sprintf("%d.%d", m.Last.N, m.Undos) }

// outcomeDigits is enough of a digest that nobody can search for another result with the same.
const outcomeDigits = 20

// outcome is terms that last for as long as the result would be the same. They
// outlive any erasure, so they cover the newest event that named a team, and no name.
func outcome(m *match.State) string {
	terms := fmt.Appendln(nil, m.Number, m.Rules, m.Stage, m.Half, m.Host.Side, m.Concession, m.Winner(), m.Renamed)
	for _, side := range event.Sides() {
		terms = fmt.Appendln(terms, m.Team(side).Coach, m.Team(side).Score, m.Casualties(side))
	}
	return string(event.DigestOf(terms)[:outcomeDigits])
}

// ask is the public request for the other coach's consent. wish completes "X asks to".
func (c *call) ask(terms string, wish text.Message, more ...chat.Button) chat.Reply {
	until := text.Format("%s Nothing changes until a coach of this match, or another commissioner, confirms.", doubtNote)
	if caller := c.Result.Caller; !caller.InDoubt {
		until = text.Format("Nothing changes until the coach of %s, or a commissioner, confirms.", c.Result.Match.TeamName(caller.Side.Other()))
	}
	return chat.Reply{Message: chat.Message{
		Lines:  []text.Message{text.Format("%s asks to %s", c.User.Name, wish)},
		Footer: until,
		Rows:   inRows(append([]chat.Button{c.confirmButton(c.Command, terms)}, more...)),
	}}
}

func (c *call) confirmButton(command, terms string) chat.Button {
	return toned(chat.Good, c.controls().button("Confirm", chat.Once, command, chat.Args{confirmArg: terms}))
}

func undo(c *call) (chat.Reply, error) {
	var before *match.State
	result, err := c.do(func(a *engine.Action) error {
		before = a.Match
		if err := a.Play.CheckUndo(); err != nil {
			return err
		}
		slip := isSlip(before) && before.Last.Coach == a.Caller.Number
		asked, err := a.Tx.Proposal(a.Channel, a.Command)
		if err != nil {
			return err
		}
		ok, err := agreedUnless(slip, a, now(before))
		if ok {
			a.Play.Undo(keepReasons(a, asked.Reason))
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	undone := c.words().In(before).Steps(before.Last)
	if result.Event == nil {
		reply := c.ask(now(before), text.Join(": ", text.Format("undo #%d", before.Last.N), text.Format("%s", c.Args["reason"])))
		reply.Card = &chat.Card{Lines: undone}
		return reply, nil
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Card, reply.Rows = &chat.Card{Title: "Undone", Lines: undone}, c.controls().afterRoll()
	return reply, nil
}

// isSlip reports whether the newest event's maker may take it back alone: it was
// theirs alone, and no dice that they have seen depend on it.
func isSlip(m *match.State) bool {
	last := m.Last
	settled := event.Has[event.ContestSettled](last.Changes) || slices.ContainsFunc(last.Steps, func(s event.Step) bool { return len(s.Dice) > 0 })
	return !settled && last.Consent == 0 && !m.PostMatchSeen()
}

// keepReasons logs the caller's reason, after that of any request that they agreed to.
func keepReasons(a *engine.Action, asked string) event.Ref {
	reasons := []string{a.Args["reason"]}
	if a.Event.Consent != 0 {
		reasons = slices.Compact([]string{asked, a.Args["reason"]})
	}
	kept := a.Play.Keep(strings.Join(slices.DeleteFunc(reasons, func(r string) bool { return r == "" }), "; "))
	if kept != 0 {
		a.Event.Request.Set("reason", kept)
	}
	return kept
}

func endMatch(c *call) (chat.Reply, error) {
	var terms string
	result, err := c.do(func(a *engine.Action) error {
		if err := a.Play.CheckEnd(); err != nil {
			return err
		}
		terms = outcome(a.Match)
		ok, err := agreed(a, terms)
		if err != nil || !ok {
			return err
		}
		a.Play.End(!a.Match.SeatOpen())
		a.Play.MakeOwed()
		return c.closeMatch(a)
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case result.Event != nil:
		reply := c.revealed(result.Match.First)
		reply.Rows = c.controls().afterRoll()
		return reply, nil
	}
	m, controls := result.Match, c.controls()
	if m.NeedsWinner() {
		return c.ask(terms, text.Format("end the match at **%s**, with a shoot-out.", render.Score(m))), nil
	}
	more := controls.postgame()
	if m.Half == 2 && m.Leader() == "" && m.Concession == "" {
		more = append(more, controls.button("Overtime", chat.Once, "match half", chat.Args{"from": "2"}))
	}
	return c.ask(terms, text.Format("end the match at **%s**.", render.Score(m)), more...), nil
}

// concede leaves the match open for its post-match rolls, and asks to end it.
func concede(c *call) (chat.Reply, error) {
	var terms string
	reply, err := c.roll("", forSide(func(a *engine.Action, side event.Side) error {
		// A concession that had to be agreed is run by the other coach, who has not asked to end.
		if err := a.Play.Concede(side); err != nil || a.Caller.Side == "" || a.Event.Consent != 0 {
			return err
		}
		terms = outcome(a.Play.Match)
		return a.Propose("match end", terms, "")
	}))
	if err != nil || terms == "" || c.Result.Match.SeatOpen() {
		return reply, err
	}
	m := c.Result.Match
	reply.Lines = append(reply.Lines, text.Format("The match ends when the coach of %s confirms.", m.TeamName(m.Winner())))
	reply.Rows = inRows(append(c.controls().postgame(), c.confirmButton("match end", terms)))
	return reply, nil
}

func abandon(c *call) (chat.Reply, error) {
	result, err := c.do(func(a *engine.Action) error {
		m := a.Match
		unplayed := !m.Rolled && m.Teams.Home.Score+m.Teams.Away.Score == 0 && m.Concession == ""
		ok, err := agreedUnless(unplayed, a, now(m))
		if err != nil || !ok {
			return err
		}
		a.Play.Abandon()
		return c.closeMatch(a)
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case result.Event != nil:
		return c.revealed(result.Match.First), nil
	}
	return c.ask(now(result.Match), text.Format("abandon the match at **%s**, with no result.", render.Score(result.Match))), nil
}
