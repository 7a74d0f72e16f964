package engine

import (
	"context"

	"dugout/internal/chat"
	"dugout/internal/privacy"
	"dugout/internal/store"
)

// Forget erases a person from a server, as [store.Store.Forget] does.
func (e *Engine) Forget(ctx context.Context, server store.Server, user chat.UserID) (privacy.Erasure, error) {
	return e.config.Store.Forget(ctx, server, user, false)
}

// Scrub wipes the copies that the database keeps of whatever has been erased.
func (e *Engine) Scrub(ctx context.Context) error { return e.config.Store.Scrub(ctx) }
