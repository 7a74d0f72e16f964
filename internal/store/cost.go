package store

import (
	"context"
	"time"
)

// A Cost is what some reads and writes took from everyone else. Time spent waiting
// for a turn, or for the disk to sync, is not part of it.
type Cost struct {
	Writing, Reading time.Duration
	Bytes            int // of text, given to statements that write
}

type costKey struct{}

// WithCost returns a context whose reads and writes add to cost. They must be made
// one at a time.
func WithCost(ctx context.Context, cost *Cost) context.Context {
	return context.WithValue(ctx, costKey{}, cost)
}

// Working counts the time until done as a read, for work that needs no database.
func Working(ctx context.Context) (done func()) {
	began := time.Now()
	return func() { CostOf(ctx).Reading += time.Since(began) }
}

// CostOf returns what a context's reads and writes add to, or else a new Cost.
func CostOf(ctx context.Context) *Cost {
	if cost, ok := ctx.Value(costKey{}).(*Cost); ok {
		return cost
	}
	return new(Cost)
}
