package app

import (
	"context"
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"dugout/internal/chat"
)

// A limiter gives each user an allowance of tokens, which refills over a minute.
type limiter struct {
	perMinute int // 0 for no limit

	mu    sync.Mutex
	users map[chat.UserID]*allowance
	swept time.Time
}

type allowance struct {
	tokens *rate.Limiter
	turn   chan struct{} // full while one of the user's requests runs
	queued int           // requests that have the turn, or are waiting for it
}

func newLimiter(perMinute int) *limiter {
	return &limiter{perMinute: perMinute, users: map[chat.UserID]*allowance{}}
}

// queue waits until the user's earlier requests are done. Unless it fails, the
// caller must call done.
func (l *limiter) queue(ctx context.Context, user chat.UserID) (done func(), err error) {
	if l.perMinute == 0 {
		return func() {}, nil
	}
	a := l.addQueued(user, 1)
	select {
	case a.turn <- struct{}{}:
		return func() {
			<-a.turn
			l.addQueued(user, -1)
		}, nil
	case <-ctx.Done():
		l.addQueued(user, -1)
		return nil, ctx.Err()
	}
}

func (l *limiter) addQueued(user chat.UserID, n int) *allowance {
	l.mu.Lock()
	defer l.mu.Unlock()
	a := l.allowanceOf(user)
	a.queued += n
	return a
}

// wait takes a token and returns 0, or returns how long until there is one.
func (l *limiter) wait(user chat.UserID, now time.Time) time.Duration {
	if l.perMinute == 0 {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep(now)
	tokens := l.allowanceOf(user).tokens
	if tokens.AllowN(now, 1) {
		return 0
	}
	return max(time.Duration((1-tokens.TokensAt(now))*float64(time.Minute)/float64(l.perMinute)), 1)
}

// charge takes more tokens for work already done, even if that leaves a debt. It
// takes a minute's worth at most, so a host that stalls locks nobody out for long.
func (l *limiter) charge(user chat.UserID, now time.Time, tokens int) {
	if l.perMinute == 0 || tokens == 0 {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.allowanceOf(user).tokens.ReserveN(now, min(tokens, l.perMinute))
}

func (l *limiter) allowanceOf(user chat.UserID) *allowance {
	a := l.users[user]
	if a == nil {
		a = &allowance{tokens: rate.NewLimiter(rate.Limit(l.perMinute)/60, l.perMinute), turn: make(chan struct{}, 1)}
		l.users[user] = a
	}
	return a
}

// sweep forgets idle users whose allowance is full again, so that memory stays flat.
func (l *limiter) sweep(now time.Time) {
	if now.Sub(l.swept) < time.Minute {
		return
	}
	l.swept = now
	maps.DeleteFunc(l.users, func(_ chat.UserID, a *allowance) bool {
		return a.queued == 0 && a.tokens.TokensAt(now) >= float64(l.perMinute)
	})
}
