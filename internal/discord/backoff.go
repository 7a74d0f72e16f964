package discord

import (
	"context"
	"math/rand/v2"
	"time"
)

// A backoff gives waits that double, with jitter so that shards do not retry together.
type backoff struct{ wait, most time.Duration }

func (t tuning) backoff() *backoff { return &backoff{t.minBackoff, t.maxBackoff} }

func (b *backoff) next() time.Duration {
	wait := b.wait
	b.wait = min(2*wait, b.most)
	return wait - rand.N(wait/4+1)
}

// sleep waits for d, unless ctx ends first.
func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
		return ctx.Err()
	case <-ctx.Done():
		return ctx.Err()
	}
}
