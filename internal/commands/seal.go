package commands

import (
	"encoding/hex"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/text"
)

const (
	detailsPath = "seal details"
	seedArg     = "seed" // one that has been revealed
)

func sealCommand() *command {
	return &command{
		Command: chat.Command{Path: detailsPath, Summary: "Explain the seal and the fingerprint", Hidden: true},
		run:     sealDetails, pressed: []string{seedArg},
	}
}

func sealDetails(c *call) (chat.Reply, error) {
	w := c.ownWords()
	reply := private(
		w.Format("**Sealed dice.** Dugout draws this channel's dice from a secret number, the seed. The seal is posted first and fits only that seed, so nobody can swap it."),
		w.Format("**Revealed.** When a match ends, or on `/audit reveal`, the seed is made public and a new one is sealed. Every die can then be worked out again."),
		w.Format("**The fingerprint** changes if anything in the log does. To check the dice, paste it into the match report or into `/audit verify head:`."),
		w.Format("To check without the bot, download `/audit export` and run `dugout verify FILE --head FINGERPRINT`."))
	if c.Args.Has(seedArg) {
		reply.Lines = append(reply.Lines, w.Format("The seed that was revealed: `%s`", c.Args[seedArg]))
	}
	return reply, nil
}

// noteSeals puts under a reply any seed that its call has revealed or seal that it has made.
func (c *call) noteSeals(reply *chat.Reply, revealed *app.Reveal, sealed bool) {
	w := c.words()
	details := chat.Button{Label: w.Say("Details"), Action: chat.Action{Command: detailsPath, Press: chat.Repeatable}}
	if sealed {
		reply.Footer = text.Join("\n", w.Seal(c.Result.Event.Seal), reply.Footer)
	}
	if r := revealed; r != nil {
		reply.Footer = text.Join("\n", w.Reveal(r.First, r.Head.N, r.Head.Hash.String(), r.Next), reply.Footer)
		details.Action.Args = chat.Args{seedArg: hex.EncodeToString(r.Seed[:])}
	}
	addButton(reply, details)
}
