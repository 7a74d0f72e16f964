package commands

import (
	"dugout/internal/chat"
)

func resendCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league resend", Summary: "Send the summaries that were refused, or one that was deleted", Access: chat.Commissioners,
			Options: []chat.Option{
				matchNumberOption("Only this match's"),
				boolean("bare", "Leave out all names, reasons and files, to get past a filter"),
			},
			Example: "/league resend",
		},
		run: resend,
	}}
}

func resend(c *call) (chat.Reply, error) {
	matches, err := c.Resend(c.Args.Int("match"), c.Args.Bool("bare"))
	if err != nil {
		return chat.Reply{}, err
	}
	w := c.ownWords()
	if len(matches) == 0 {
		return private(w.Format("Sending the season's posts again.")), nil
	}
	return private(w.Format("Sending the summary of %s again. One that is already there is brought up to date, not repeated.", w.Fact(matches.Fact()))), nil
}
