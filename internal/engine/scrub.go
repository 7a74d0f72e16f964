package engine

import "context"

// Scrub wipes the copies that the database keeps of whatever has been erased.
func (e *Engine) Scrub(ctx context.Context) error { return e.config.Store.Scrub(ctx) }
