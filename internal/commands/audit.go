package commands

import (
	"math"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

func auditCommands() []*command {
	number := func(name, summary string) chat.Option { return integer(name, summary, 1, math.MaxInt32) }
	coach := func(summary string) chat.Option {
		return chat.Option{Name: "coach", Summary: summary, Kind: chat.UserRef}
	}
	return []*command{{
		Command: chat.Command{
			Path: "audit history", Summary: "Look through the log: this channel's, or for a commissioner the whole server's",
			Options: []chat.Option{
				number("match", "Only this match"),
				coach("Only what this person did"),
				number("event", "All about one event: the number after # on its reply"),
				oneOf("only", "Only one kind; league is uploads, amendments and settings",
					audit.Undone, audit.Rerolled, audit.Secret, audit.Unsealed, audit.Reveals, audit.League),
			},
			Example: "/audit history only:undone",
		},
		run: auditHistory, pressed: []string{beforeArg, afterArg},
	}, {
		Command: chat.Command{
			Path: "audit export", Summary: "Download the revealed log, with a spreadsheet and a report that checks itself",
			Options: []chat.Option{number("match", "Only this match; otherwise this channel's log")},
			Example: "/audit export",
		},
		run: auditExport, pressed: []string{beforeArg},
	}, {
		Command: chat.Command{
			Path: "audit verify", Summary: "Check that every revealed die came from its seed, and that nothing has changed",
			Options: []chat.Option{
				number("match", "Only this match; otherwise this channel's log"),
				{Name: "head", Summary: "The head that you saved when the seed was revealed", Kind: chat.Word, Max: maxWord},
				{Name: "file", Summary: "A JSON export to check instead", Kind: chat.FileRef},
			},
			Example: "/audit verify",
		},
		run: auditVerify, pressed: []string{beforeArg},
	}, {
		Command: chat.Command{
			Path: "audit reveal", Summary: "Reveal this channel's seed so that its dice can be checked, and seal a new one",
			Example: "/audit reveal",
		},
		run: reveal, pressed: []string{confirmArg},
	}, {
		Command: chat.Command{
			Path: "audit luck", Summary: "Set the dice of a match, a coach or the league against what fair dice do",
			Options: []chat.Option{number("match", "Only this match"), coach("Only this person's dice")},
			Example: "/audit luck",
		},
		run: auditLuck,
	}}
}

func reveal(c *call) (chat.Reply, error) {
	result, err := c.do(func(a *engine.Action) error {
		if a.SealedEvents() == 0 {
			return rules.Refuse("Nothing has been rolled here since the last reveal. `/audit export` gives the log so far.")
		}
		if err := a.MayReveal(); err != nil {
			return err
		}
		if a.Match != nil {
			if err := a.MustPlay(); err != nil {
				return err
			}
			if ok, err := agreed(a, now(a.Match)+"."+a.Seal().Short()); !ok {
				return err
			}
		}
		a.Play.Announce("The seed is revealed")
		a.Reveal()
		return nil
	})
	switch {
	case err != nil:
		return chat.Reply{}, err
	case result.Event == nil:
		return c.ask(now(result.Match)+"."+result.Seal.Short(), text.Format("reveal the seed now, and play on under a new one.")), nil
	}
	return c.revealed(result.Reveal.First), nil
}

// revealed answers a call that revealed a seed. It attaches the log of its match,
// or else the channel's, from one event on.
func (c *call) revealed(from int) chat.Reply {
	e := c.Result.Event
	m := c.show("")
	m.Card = &chat.Card{Title: "Check the dice", Lines: revealLines(c.Result.Reveal)}
	if e.Match != 0 {
		from = c.Result.Match.First
	}
	log, err := c.readLog(store.Span{Server: store.ServerOf(c.Request), Channel: c.Channel, From: from, To: e.N, Match: e.Match})
	if err != nil { // the reveal matters more than its attachment
		c.bot.Logger.Error("export a revealed seal", "channel", c.Channel, "error", err)
	}
	parcel := packLogs(log)
	m.Files = parcel.Files
	if len(parcel.Files) == 0 || len(parcel.LeftOut) > 0 || log.Earlier {
		m.Card.Lines = append(m.Card.Lines, text.Format("Not all of the log could be attached: see `/audit export`."))
	}
	return chat.Reply{Message: m}
}

func revealLines(r *engine.Reveal) []text.Message {
	return render.Reveal(r.First, r.Head.N, r.Seed, r.Head.Hash.String(), r.Next)
}
