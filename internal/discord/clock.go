package discord

import (
	"net/http"
	"sync"
	"time"

	"dugout/internal/chat"
)

// A clock estimates Discord's time from the last timestamp received and the time
// since. It never reads the host's date, which may be wrong.
type clock struct {
	mu       sync.Mutex
	last     time.Time
	received time.Time // used only for its monotonic reading
}

// observe notes that Discord's clock has just read t. Readings are delayed or
// rounded down, so one that is a little behind the estimate is ignored.
func (c *clock) observe(t time.Time) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if behind := c.now().Sub(t); c.received.IsZero() || behind < 0 || behind > 2*time.Second {
		c.last, c.received = t, time.Now()
	}
}

// observeDate notes the value of an HTTP Date header, if there was one.
func (c *clock) observeDate(date string) {
	if t, err := http.ParseTime(date); err == nil {
		c.observe(t)
	}
}

// age is at most how long ago Discord made id.
func (c *clock) age(id chat.InteractionID) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.received.IsZero() {
		return 0
	}
	return max(0, c.now().Sub(id.Time()))
}

func (c *clock) now() time.Time { return c.last.Add(time.Since(c.received)) }
