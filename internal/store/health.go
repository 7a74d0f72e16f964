package store

import (
	"context"
	"fmt"
)

// Healthy says why a roll could not be kept at this moment, or is nil. It finds
// out by committing a write of its own.
func (s *Store) Healthy(ctx context.Context) error {
	if s.damaged.Load() {
		return ErrDamaged
	}
	written := make(chan error, 1) // a write that has begun heeds no deadline
	go func() {
		written <- s.Write(ctx, func(tx *Tx) error {
			return tx.exec(`REPLACE INTO settled (rowid, through) SELECT rowid, through FROM settled`)
		})
	}()
	select {
	case err := <-written:
		return err
	case <-ctx.Done():
		return fmt.Errorf("a write is stuck: %w", ctx.Err())
	}
}

// watch remembers damage, which a later write to other pages would not show.
func (s *Store) watch(err error) error {
	if isDamage(err) {
		s.damaged.Store(true)
	}
	return err
}
