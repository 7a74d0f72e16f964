// Package outbox delivers match summaries and a season's notices. Each is queued in the
// transaction that calls for it and stays in the database until it has arrived, so it
// survives rate limits, outages and restarts.
package outbox

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/store"
)

const (
	// maxInFlight is how many servers are sent to at once, so that one request that
	// hangs does not hold up every league.
	maxInFlight = 4
	// firstWait doubles with each failure up to longestWait, which is short enough
	// for Discord still to know the nonce of a post whose answer was lost.
	firstWait, longestWait = 500 * time.Millisecond, time.Minute
	// stopTimeout is how long a post that is under way may go on after a stop.
	stopTimeout = 2 * time.Second
)

// A Sender empties the outbox. There must be only one at work on a database.
type Sender struct {
	Store  *store.Store
	Poster chat.Poster
	Logger *slog.Logger
	// Compose makes a post's message as things now stand: an empty one if it is no longer news.
	Compose func(context.Context, store.Post) (chat.Message, error)
	// Words are in the language of a post's server. If nil, they are English.
	Words func(context.Context, store.Post) render.Words
	// Now is the clock that deadlines were set by. It may be nil.
	Now func() time.Time
}

func (s *Sender) now() time.Time {
	if s.Now == nil {
		return time.Now()
	}
	return s.Now()
}

// Start sends in the background: whatever is waiting, and more whenever queued
// says that there is some. stop returns once the sender has stopped using the store.
func (s *Sender) Start(ctx context.Context, queued <-chan struct{}) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	work, abandon := context.WithCancel(context.WithoutCancel(ctx))
	loop := &scheduler{Sender: s, busy: map[store.Server]bool{}, done: make(chan store.Server, maxInFlight)}
	loop.all.Go(func() { loop.run(ctx, work, queued) })
	return func() {
		cancel()
		defer abandon()
		defer time.AfterFunc(stopTimeout, abandon).Stop()
		loop.all.Wait()
	}
}

// A scheduler starts deliveries as they fall due, one at a time for each server.
type scheduler struct {
	*Sender
	all  sync.WaitGroup
	busy map[store.Server]bool
	done chan store.Server
}

func (s *scheduler) run(ctx, work context.Context, queued <-chan struct{}) {
	for ctx.Err() == nil {
		wait := s.dispatch(work)
		select {
		case <-ctx.Done():
		case <-queued:
		case <-time.After(wait):
		case server := <-s.done:
			delete(s.busy, server)
		}
	}
}

// dispatch starts what it can of what is due, and says when to look again.
func (s *scheduler) dispatch(ctx context.Context) time.Duration {
	posts, err := s.next(ctx, maxInFlight)
	if err != nil {
		s.Logger.Error("read the outbox", "error", err)
	}
	for _, p := range posts {
		if s.busy[p.Server] || len(s.busy) == maxInFlight {
			continue
		}
		if wait := p.Due.Sub(s.now()); wait > 0 {
			return min(wait, longestWait)
		}
		s.busy[p.Server] = true
		s.all.Go(func() {
			s.deliver(ctx, p)
			s.done <- p.Server
		})
	}
	return longestWait
}

func (s *Sender) next(ctx context.Context, limit int) (posts []store.Post, err error) {
	err = s.Store.Read(ctx, func(tx *store.Tx) (err error) {
		posts, err = tx.NextPosts(limit, s.now().Add(longestWait))
		return err
	})
	return posts, err
}

// Flush sends all that is due now, in place of [Sender.Start].
func (s *Sender) Flush(ctx context.Context) {
	for ctx.Err() == nil {
		posts, err := s.next(ctx, 1)
		if err != nil && ctx.Err() == nil {
			s.Logger.Error("read the outbox", "error", err)
		}
		if len(posts) == 0 || posts[0].Due.After(s.now()) {
			return
		}
		s.deliver(ctx, posts[0])
	}
}

// After returns a bot that flushes the outbox after each reply. It suits a
// transport that takes one request at a time and may exit after any of them.
func (s *Sender) After(bot chat.Bot) chat.Bot { return flushing{bot, s} }

type flushing struct {
	chat.Bot
	sender *Sender
}

func (f flushing) Serve(ctx context.Context, req chat.Request, respond func(chat.Reply) error) {
	f.Bot.Serve(ctx, req, respond)
	f.sender.Flush(ctx)
}
