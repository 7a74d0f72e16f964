package commands

import (
	"context"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/summary"
	"dugout/internal/text"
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
	s, err := c.Summary(c.Args.Int("match"))
	if err != nil {
		return chat.Reply{}, err
	}
	if c.Channel != s.Result().Channel {
		return chat.Reply{Message: c.bot.printSummary(c.Context, s, c.Locale), Private: true}, nil
	}
	return chat.Reply{Message: c.bot.printSummary(c.Context, s, c.Language())}, nil
}

// Compose makes the message for a queued post, as things now stand.
func (b *Bot) Compose(ctx context.Context, p app.Post) (chat.Message, error) {
	if p.Match == 0 {
		return b.composeNotice(ctx, p)
	}
	done, err := b.App.QueueLongRead(ctx)
	if err != nil {
		return chat.Message{}, err
	}
	defer done()
	s, err := b.App.SummaryToPost(ctx, p)
	if err != nil {
		return chat.Message{}, err
	}
	return b.printSummary(ctx, s, b.App.Language(ctx, p.Server)), nil
}

// WordsFor are in the language of a post's server.
func (b *Bot) WordsFor(ctx context.Context, p app.Post) render.Words {
	return b.words(b.App.Language(ctx, p.Server))
}

func (b *Bot) printSummary(ctx context.Context, s *summary.Summary, locale text.Locale) chat.Message {
	m, err := b.press.Print(ctx, s, b.words(locale))
	if err != nil {
		b.Logger.Error("left a file out of a summary", "channel", s.Result().Channel, "match", s.Result().Match, "error", err)
	}
	return m
}
