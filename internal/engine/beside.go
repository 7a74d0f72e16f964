package engine

import (
	"context"
	"time"

	"dugout/internal/store"
	"dugout/internal/tables"
)

// Now is the time by the clock that dates the log.
func (e *Engine) Now() time.Time { return e.config.Now() }

// Write runs fn in the writer, for work that no request asked for. It must not touch the log.
func (e *Engine) Write(ctx context.Context, fn func(*store.Tx) error) error {
	return e.config.Store.Write(ctx, fn)
}

// LeagueRules finds, outside any action, the ruleset that a league has chosen. It is nil if there is none.
func (e *Engine) LeagueRules(ctx context.Context, server store.Server) (*tables.Ruleset, error) {
	var league store.League
	err := e.Read(ctx, func(tx *store.Tx) (err error) {
		league, err = tx.League(server)
		return err
	})
	if err != nil || league.Rules == "" {
		return nil, err
	}
	house, err := e.build(ctx, server)
	if err != nil {
		return nil, err
	}
	return house.Book(league.Rules).Ruleset, nil
}
