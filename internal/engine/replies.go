package engine

import (
	"context"
	"slices"
	"sync"
	"time"

	"dugout/internal/store"
)

// settleDelay is how long news of delivered replies may wait to be written.
// Waiting saves a sync for every roll; a crash within it costs only a needless
// reminder of the last few.
const settleDelay = 200 * time.Millisecond

// replies tracks the events whose replies are on their way.
type replies struct {
	mu      sync.Mutex
	pending []store.EventID
	newest  store.EventID
	timer   *time.Timer // set while a write is due
}

func (r *replies) expect(id store.EventID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.pending, r.newest = append(r.pending, id), id
}

func (r *replies) settle(id store.EventID) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if i := slices.Index(r.pending, id); i >= 0 {
		r.pending = slices.Delete(r.pending, i, i+1)
	}
}

func (r *replies) schedule(flush func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil {
		r.timer = time.AfterFunc(settleDelay, flush)
	}
}

// through returns the event up to which every reply is settled, if a write is due.
func (r *replies) through() (id store.EventID, due bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.timer == nil {
		return 0, false
	}
	r.timer.Stop()
	r.timer = nil
	if len(r.pending) > 0 {
		return slices.Min(r.pending) - 1, true
	}
	return r.newest, true
}

// Delivery is what became of a reply.
type Delivery int

// The fates of a reply.
const (
	Lost      Delivery = iota
	Private            // only the caller saw it
	Published          // the channel saw it, and with it the result's Unshown events
)

// Settle records what became of the reply to a result. An event whose reply was
// lost stands, and comes back in the Unshown of its channel's next result.
func (e *Engine) Settle(ctx context.Context, r *Result, delivery Delivery) {
	lost := delivery == Lost && r.Event != nil
	if lost || delivery == Published && len(r.Unshown) > 0 {
		err := e.config.Store.Write(context.WithoutCancel(ctx), func(tx *store.Tx) error {
			e.memory.forget(r.channel)
			if lost {
				return markLost(tx, r)
			}
			return markShown(tx, r)
		})
		if err != nil {
			e.config.Logger.Error("record a reply's fate", "channel", r.channel, "error", err)
		}
		if err != nil && lost {
			return // left unsettled, it is announced after the next start
		}
	}
	if r.Event != nil {
		e.replies.settle(r.id)
		e.replies.schedule(e.Flush)
	}
}

func markLost(tx *store.Tx, r *Result) error {
	if r.Renewal != nil {
		if err := tx.MarkUnshown(r.channel, r.Renewal.Head.N); err != nil {
			return err
		}
	}
	return tx.MarkUnshown(r.channel, r.Event.N)
}

func markShown(tx *store.Tx, r *Result) error {
	for _, shown := range r.Unshown {
		if err := tx.MarkShown(r.channel, shown.N); err != nil {
			return err
		}
	}
	return nil
}

// Flush writes down which replies have been delivered. Call it before closing
// the store, or the last of them will be announced again at the next start.
func (e *Engine) Flush() {
	e.flushing.Lock()
	defer e.flushing.Unlock()
	through, due := e.replies.through()
	if !due {
		return
	}
	if err := e.config.Store.Write(context.Background(), func(tx *store.Tx) error { return tx.Settle(through) }); err != nil {
		e.config.Logger.Warn("record delivered replies", "error", err)
	}
}
