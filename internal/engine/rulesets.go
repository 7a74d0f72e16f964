package engine

import (
	"context"
	"slices"
	"sync"

	"dugout/internal/event"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// savedRulesets remembers rulesets for those who read the log. Its zero value is empty.
type savedRulesets struct {
	mu       sync.Mutex
	byDigest map[event.Digest]*tables.Ruleset
}

// Ruleset returns a ruleset that the log names, or nil if it cannot be read. It may
// read the database, so it must not be called inside a transaction.
func (e *Engine) Ruleset(digest event.Digest) *tables.Ruleset {
	builtin := e.config.Library.Rulesets()
	if i := slices.IndexFunc(builtin, func(r *tables.Ruleset) bool { return r.Digest() == digest }); i >= 0 {
		return builtin[i]
	}
	e.saved.mu.Lock()
	defer e.saved.mu.Unlock()
	r, ok := e.saved.byDigest[digest]
	if ok || digest == "" {
		return r
	}
	err := e.Read(context.Background(), func(tx *store.Tx) error {
		stored, err := tx.Ruleset(digest)
		if err == nil {
			r, err = tables.Restore(stored)
		}
		return err
	})
	if err != nil {
		e.config.Logger.Error("read a ruleset", "digest", digest.Short(), "error", err)
		return nil
	}
	if e.saved.byDigest == nil {
		e.saved.byDigest = map[event.Digest]*tables.Ruleset{}
	}
	put(e.saved.byDigest, maxRulesets, digest, r)
	return r
}
