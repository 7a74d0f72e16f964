package discord

import (
	"maps"
	"net/http"
	"sync"
	"time"

	"dugout/internal/chat"
)

// Discord blocks an address that collects too many refusals. A channel gets a few
// tries, so that one just put right works at once, and then one a minute.
const (
	freeRefusals    = 3
	refusalCooldown = time.Minute
)

// everyChannel is the key of a cooldown that a global rate limit asked for.
const everyChannel chat.ChannelID = ""

// cooldowns remembers which channels must not be posted to, and until when.
type cooldowns struct {
	mu        sync.Mutex
	byChannel map[chat.ChannelID]cooldown
}

type cooldown struct {
	until    time.Time
	why      failure
	refusals int // in a row
}

// check gives the failure that a post to channel would meet, if that is known.
func (h *cooldowns) check(channel chat.ChannelID, now time.Time) *failure {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, key := range []chat.ChannelID{everyChannel, channel} {
		if c := h.byChannel[key]; c.until.After(now) {
			c.why.wait = c.until.Sub(now)
			return &c.why
		}
	}
	return nil
}

// record notes how a post ended.
func (h *cooldowns) record(channel chat.ChannelID, header http.Header, fail *failure, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byChannel == nil {
		h.byChannel = map[chat.ChannelID]cooldown{}
	}
	maps.DeleteFunc(h.byChannel, func(_ chat.ChannelID, c cooldown) bool { return now.Sub(c.until) > refusalCooldown })

	c := cooldown{until: now, why: failure{status: http.StatusTooManyRequests}}
	switch {
	case fail == nil && header.Get("X-RateLimit-Remaining") == "0":
		c.until = now.Add(headerSeconds(header, "X-RateLimit-Reset-After"))
	case fail == nil || fail.doubtful() || fail.aboutContent() || fail.Code == codeUnknownMessage:
	case fail.status == http.StatusTooManyRequests:
		c.until = now.Add(fail.wait)
		if fail.Global {
			channel = everyChannel
		}
	default:
		c.why, c.refusals = *fail, h.byChannel[channel].refusals+1
		if c.refusals >= freeRefusals {
			c.until = now.Add(refusalCooldown)
		}
	}
	if !h.byChannel[channel].until.After(c.until) { // a post that was already under way lifts no cooldown
		h.byChannel[channel] = c
	}
}
