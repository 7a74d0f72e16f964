package commands

import (
	"maps"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"dugout/internal/chat"
)

// suggestionsPerCommand scales a user's rate limit for the keystrokes of autocomplete.
const suggestionsPerCommand = 5

// A limiter holds each user to a number of commands a minute.
type limiter struct {
	perMinute int // 0 for no limit

	mu    sync.Mutex
	users map[chat.UserID]*rate.Limiter
	swept time.Time
}

func newLimiter(perMinute int) *limiter {
	return &limiter{perMinute: perMinute, users: map[chat.UserID]*rate.Limiter{}}
}

// wait counts a command and returns 0, or returns how long until one is allowed.
func (l *limiter) wait(user chat.UserID, now time.Time) time.Duration {
	if l.perMinute == 0 {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.sweep(now)
	bucket := l.users[user]
	if bucket == nil {
		bucket = rate.NewLimiter(rate.Every(time.Minute/time.Duration(l.perMinute)), l.perMinute)
		l.users[user] = bucket
	}
	if bucket.AllowN(now, 1) {
		return 0
	}
	return max(time.Duration((1-bucket.TokensAt(now))*float64(time.Minute)/float64(l.perMinute)), 1)
}

// sweep forgets users whose allowance is full again, so that memory stays flat.
func (l *limiter) sweep(now time.Time) {
	if now.Sub(l.swept) < time.Minute {
		return
	}
	l.swept = now
	maps.DeleteFunc(l.users, func(_ chat.UserID, bucket *rate.Limiter) bool {
		return bucket.TokensAt(now) >= float64(l.perMinute)
	})
}
