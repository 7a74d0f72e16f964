package app

import (
	"context"

	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/summary"
	"dugout/internal/text"
)

// A Post is a summary that is waiting in the outbox.
type Post = store.Post

// Summary gathers as much as the caller may know of a match, or with 0 of this channel's latest.
func (c *Call) Summary(number int) (*summary.Summary, error) {
	var r league.Result
	err := c.readView(func(tx *store.Tx, view store.Filter) (err error) {
		if number == 0 {
			if number, err = tx.LastMatchIn(c.Channel); err != nil {
				return err
			}
		}
		r, err = summary.Find(tx, view.Server, number)
		return err
	})
	if err != nil {
		return nil, err
	}
	depth := summary.Score
	switch viewer := leagueViewer(c.Result.Caller, c.Channel); {
	case number == 0:
		return nil, text.Errorf("No match has been played in this channel. Add `match` with a number from `/league matches`.")
	case r.Match == 0:
		return nil, text.Errorf("There is no match %d here. `/league matches` lists them.", number)
	case viewer.SeesPlay(r):
		depth = summary.Whole
	case !viewer.SeesScore(r):
		return nil, text.Errorf("Match %d has not been published. Ask for it in the channel where it was played.", number)
	}
	if err := c.BeginLongRead(); err != nil {
		return nil, err
	}
	return c.app.summary(c.Context, store.ServerOf(c.Request), number, depth)
}

// SummaryToPost gathers a queued summary's match, as it now stands.
func (a *App) SummaryToPost(ctx context.Context, p Post) (*summary.Summary, error) {
	if p.Bare {
		return a.summary(ctx, p.Server, p.Match, summary.Bare)
	}
	return a.summary(ctx, p.Server, p.Match, summary.Whole)
}

func (a *App) summary(ctx context.Context, server store.Server, number int, depth summary.Depth) (s *summary.Summary, err error) {
	err = a.engine.Read(ctx, func(tx *store.Tx) (err error) {
		s, err = summary.Read(tx, server, number, depth)
		return err
	})
	return s, err
}
