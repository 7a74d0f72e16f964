package commands

import (
	"math"
	"strconv"

	"dugout/internal/audit"
	"dugout/internal/chat"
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
					audit.Undone, audit.Rerolled, audit.Fixed, audit.Secret, audit.Unsealed, audit.Reveals, audit.League),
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
				{Name: "head", Summary: "The fingerprint that was posted when the seed was revealed", Kind: chat.Word, Max: maxWord},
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
	switch asked, err := c.RevealSeed(c.Args[confirmArg]); {
	case err != nil:
		return chat.Reply{}, err
	case asked != "":
		return c.ask(asked, c.words().Format("reveal the seed now, and play on under a new one.")), nil
	}
	return c.revealed(), nil
}

// revealed answers a call that may have revealed a seed, with the log that can now be checked.
func (c *call) revealed() chat.Reply {
	m := c.show("")
	if c.Result.Reveal == nil {
		return chat.Reply{Message: m}
	}
	log, err := c.JustRevealed()
	if err != nil { // the reveal matters more than its attachment
		c.bot.Logger.Error("export a revealed seal", "channel", c.Channel, "error", err)
	}
	parcel := packLogs(log)
	m.Files = parcel.Files
	if len(parcel.Files) == 0 || len(parcel.LeftOut) > 0 || log.Earlier {
		m.Lines = append(m.Lines, c.words().Format("Not all of the log could be attached: see `/audit export`."))
	}
	return chat.Reply{Message: m}
}

// On buttons that turn a page of the log: where the last page ended.
const (
	beforeArg = "before"
	afterArg  = "after"
)

// onward is a button that repeats the call from another place in the log.
func (c *call) onward(label text.Phrase, way string, from int64) chat.Button {
	args := chat.Args{way: strconv.FormatInt(from, 10)}
	for _, filter := range []string{"match", "coach", "only"} {
		if c.Args.Has(filter) {
			args[filter] = c.Args[filter]
		}
	}
	return chat.Button{Label: c.ownWords().Say(label), Action: chat.Action{Command: c.Command, Args: args, Press: chat.Repeatable}}
}
