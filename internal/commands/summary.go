package commands

import (
	"context"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/summary"
)

func summaryCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "match summary", Summary: "Show a match's summary and card, or the running one so far",
			Options: []chat.Option{matchNumberOption("The match's number; this channel's latest unless given")}, Example: "/match summary match:3",
		},
		run: showSummary,
	}}
}

// showSummary answers privately outside the match's own channel, where the caller
// may know more than those around them.
func showSummary(c *call) (chat.Reply, error) {
	var r league.Result
	var depth summary.Depth
	_, err := c.do(func(a *engine.Action) (err error) {
		if r, err = summaryWanted(a); err != nil {
			return err
		}
		switch viewer := leagueViewer(a); {
		case viewer.SeesPlay(r):
			depth = summary.Whole
		case viewer.SeesScore(r):
			depth = summary.Score
		default:
			return rules.Refuse("Match %d has not been published. Ask for it in the channel where it was played.", r.Match)
		}
		return nil
	})
	if err != nil {
		return chat.Reply{}, err
	}
	return c.study(func() (chat.Reply, error) {
		m, err := c.bot.summarise(c.Context, store.ServerOf(c.Request), r.Match, depth)
		return chat.Reply{Message: m, Private: c.Channel != r.Channel}, err
	})
}

func summaryWanted(a *engine.Action) (r league.Result, err error) {
	number := a.Args.Int("match")
	if number == 0 {
		if number, err = a.Tx.LastMatchIn(a.Channel); err != nil {
			return r, err
		}
	}
	if number == 0 {
		return r, rules.Refuse("No match has been played in this channel. Add `match` with a number from `/league matches`.")
	}
	if r, err = summary.Find(a.Tx, a.Server, number); err == nil && r.Match == 0 {
		return r, rules.Refuse("There is no match %d here. `/league matches` lists them.", number)
	}
	return r, err
}

// Queued has a value after any reply that left a summary to be sent.
func (b *Bot) Queued() <-chan struct{} { return b.queued }

// Compose makes the message for a queued summary, as the match now stands.
func (b *Bot) Compose(ctx context.Context, p store.Post) (chat.Message, error) {
	done, err := b.beginLongRead(ctx)
	if err != nil {
		return chat.Message{}, err
	}
	defer done()
	if p.Bare {
		return b.summarise(ctx, p.Server, p.Match, summary.Bare)
	}
	return b.summarise(ctx, p.Server, p.Match, summary.Whole)
}

func (b *Bot) summarise(ctx context.Context, server store.Server, number int, depth summary.Depth) (chat.Message, error) {
	var s *summary.Summary
	err := b.Engine.Read(ctx, func(tx *store.Tx) (err error) {
		s, err = summary.Read(tx, server, number, depth)
		return err
	})
	if err != nil {
		return chat.Message{}, err
	}
	m, err := b.press.Print(s, b.words(""))
	if err != nil {
		b.Logger.Error("left a file out of a summary", "server", server, "match", number, "error", err)
	}
	return m, nil
}

// wakeSender tells whoever reads [Bot.Queued], without waiting for them.
func (b *Bot) wakeSender() {
	select {
	case b.queued <- struct{}{}:
	default:
	}
}
