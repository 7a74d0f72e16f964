// Package retention erases the data of servers that have removed the bot.
package retention

import (
	"context"
	"log/slog"
	"maps"
	"sync"
	"time"

	"dugout/internal/chat"
	"dugout/internal/store"
)

// period is how long a server's data is kept in case it invites the bot back.
const period = 90 * 24 * time.Hour

// A Sweeper records removals, and erases each server whose period has passed.
type Sweeper struct {
	log  *slog.Logger
	now  func() time.Time
	wake chan struct{}

	mu      sync.Mutex
	present map[store.Server]bool // the latest news of each server, until it is saved
}

// New returns a sweeper that has yet to be started.
func New(log *slog.Logger, now func() time.Time) *Sweeper {
	return &Sweeper{log: log, now: now, wake: make(chan struct{}, 1), present: map[store.Server]bool{}}
}

// Note says that the bot is in a server, or has been removed from it. It never blocks.
func (s *Sweeper) Note(server chat.ServerID, present bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.present[store.Server(server)] = present
	select {
	case s.wake <- struct{}{}:
	default:
	}
}

// Start works in the background. Nothing is erased unless connected is nil, since a
// server may have invited the bot back while it was away. stop returns once the
// sweeper has stopped using the store.
func (s *Sweeper) Start(ctx context.Context, db *store.Store, connected func() error) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() {
		for ctx.Err() == nil {
			wait := s.sweep(ctx, db, connected() == nil)
			select {
			case <-ctx.Done():
			case <-s.wake:
			case <-time.After(wait):
			}
		}
		s.sweep(ctx, db, false) // to save the last news
	})
	return func() {
		cancel()
		running.Wait()
	}
}

// sweep says when it should next be called.
func (s *Sweeper) sweep(ctx context.Context, db *store.Store, mayErase bool) time.Duration {
	err := s.save(context.WithoutCancel(ctx), db)
	if err == nil && mayErase {
		err = s.erase(ctx, db)
	}
	switch {
	case err != nil && ctx.Err() == nil:
		s.log.Error("keep track of removed servers", "error", err)
		return time.Minute
	case !mayErase:
		return time.Second
	}
	return time.Hour
}

// save writes only what has changed, since every new session names every server.
func (s *Sweeper) save(ctx context.Context, db *store.Store) error {
	s.mu.Lock()
	news := maps.Clone(s.present)
	s.mu.Unlock()
	if len(news) == 0 {
		return nil
	}
	known, err := removals(ctx, db)
	if err != nil {
		return err
	}
	for server, present := range news {
		if !present {
			s.log.Info("removed from a server, whose data will be erased in 90 days", "server", server)
			err = db.Write(ctx, func(tx *store.Tx) error { return tx.SaveRemoval(server, s.now()) })
		} else if _, removed := known[server]; removed {
			s.log.Info("invited back to a server, whose data is kept", "server", server)
			err = db.Write(ctx, func(tx *store.Tx) error { return tx.CancelRemoval(server) })
		}
		if err != nil {
			return err
		}
		s.mu.Lock()
		if s.present[server] == present {
			delete(s.present, server)
		}
		s.mu.Unlock()
	}
	return nil
}

func (s *Sweeper) erase(ctx context.Context, db *store.Store) error {
	known, err := removals(ctx, db)
	if err != nil {
		return err
	}
	for server, at := range known {
		if s.now().Sub(at) < period {
			continue
		}
		if _, err := db.PurgeServer(ctx, server); err != nil {
			return err
		}
		s.log.Info("erased a server that removed the bot 90 days ago", "server", server)
		if err := db.Scrub(ctx); err != nil {
			return err
		}
	}
	return nil
}

func removals(ctx context.Context, db *store.Store) (at map[store.Server]time.Time, err error) {
	err = db.Read(ctx, func(tx *store.Tx) (err error) {
		at, err = tx.Removals()
		return err
	})
	return at, err
}
