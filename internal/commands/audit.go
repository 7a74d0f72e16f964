package commands

import (
	"fmt"
	"math"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
)

func auditCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "audit reveal", Summary: "Reveal this channel's seed so that its dice can be checked, and seal a new one",
			Example: "/audit reveal",
		},
		run: reveal, pressed: []string{confirmArg},
	}, {
		Command: chat.Command{Path: "audit export", Summary: "Download this channel's log, as far as its seeds are revealed", Example: "/audit export"},
		run:     export,
	}}
}

func reveal(c *call) (chat.Reply, error) {
	result, err := c.do(func(a *engine.Action) error {
		if a.SealedEvents() == 0 {
			return rules.Refuse("Nothing has been rolled here since the last reveal. `/audit export` gives the log so far.")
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
		return c.ask(now(result.Match)+"."+result.Seal.Short(), chat.Textf("reveal the seed now, and play on under a new one.")), nil
	}
	return c.revealed(result.Reveal.First), nil
}

// revealed answers a call that revealed a seed, attaching the log from one event on.
func (c *call) revealed(from int) chat.Reply {
	e, reveal := c.result.Event, c.result.Reveal
	m := c.show("")
	m.Card = &chat.Card{Title: "Check the dice", Lines: render.Reveal(e, reveal.First, reveal.Seed, reveal.Head.Hash.String())}
	files, err := c.exports(from, e.N)
	if err != nil { // the reveal matters more than its attachment
		c.bot.Logger.Error("export a revealed seal", "channel", c.Channel, "error", err)
	}
	m.Files = files
	return chat.Reply{Message: m}
}

func export(c *call) (chat.Reply, error) {
	files, err := c.exports(1, math.MaxInt)
	if err == nil && len(files) == 0 {
		return chat.Reply{}, rules.Refuse("No seed has been revealed here, so there is nothing to check yet. `/audit reveal` reveals one, and so does the end of a match.")
	}
	reply := private(chat.Textf("This channel's log, up to its last revealed seed. Check it with `dugout verify FILE`."))
	reply.Files = files
	return reply, err
}

func (c *call) exports(from, to int) ([]chat.File, error) {
	var exports []*audit.Export
	err := c.bot.Engine.Read(c.ctx, func(tx *store.Tx) (err error) {
		exports, err = tx.Export(store.ServerOf(c.Request), c.Channel, from, to)
		return err
	})
	files := make([]chat.File, len(exports))
	for i, x := range exports {
		files[i] = chat.File{Name: "dugout-log.json", Data: x.Encode()}
		if len(exports) > 1 {
			files[i].Name = fmt.Sprintf("dugout-log-%d.json", i+1)
		}
	}
	return files, err
}
