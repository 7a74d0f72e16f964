package main

import (
	"errors"
	"fmt"
	"log/slog"
	"time"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/commands"
	"dugout/internal/engine"
	"dugout/internal/outbox"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// A stack is the bot and all beneath it, ready for either transport.
type stack struct {
	bot     *commands.Bot
	engine  *engine.Engine
	store   *store.Store
	now     func() time.Time
	release func()
}

func (p *process) openStack(db string, rateLimit int, logger *slog.Logger) (*stack, error) {
	library, err := tables.Builtin()
	if err != nil {
		return nil, err
	}
	a := &stack{now: p.now}
	if a.release, err = store.Lock(db); err != nil {
		return nil, err
	}
	if a.store, err = store.Open(p.ctx, db); err != nil {
		a.release()
		if errors.Is(err, store.ErrDamaged) {
			err = fmt.Errorf("%w: put a backup in its place with `dugout restore FILE`", err)
		}
		return nil, err
	}
	if a.engine, err = engine.New(p.ctx, engine.Config{Store: a.store, Library: library, Logger: logger, Now: p.now}); err != nil {
		_ = a.store.Close() // the first error is the one to report
		a.release()
		return nil, fmt.Errorf("%w: check that the disk has room, and that this user may write to %s", err, db)
	}
	a.bot = commands.New(commands.Config{App: app.New(a.engine, rateLimit), Logger: logger})
	return a, nil
}

// sender delivers the bot's posts through a transport.
func (a *stack) sender(poster chat.Poster) *outbox.Sender {
	return &outbox.Sender{Store: a.store, Poster: poster, Logger: a.bot.Logger, Compose: a.bot.Compose, Words: a.bot.WordsFor, Now: a.now}
}

func (a *stack) close() error {
	defer a.release()
	a.engine.Flush()
	return a.store.Close()
}
