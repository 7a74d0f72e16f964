package discord

import (
	"maps"
	"net/http"
	"sync"
	"time"

	"dugout/internal/chat"
)

// Discord blocks an address that collects too many refusals. A channel gets a few
// tries, so that one just put right works at once, and then one each rest.
const (
	freeRefusals = 3
	refusalRest  = time.Minute
)

// everyChannel is the key of a hold that a global rate limit asked for.
const everyChannel chat.ChannelID = ""

// holds remembers which channels must be left alone, and until when.
type holds struct {
	mu        sync.Mutex
	byChannel map[chat.ChannelID]hold
}

type hold struct {
	until    time.Time
	why      failure
	refusals int // in a row
}

// check gives the failure that a post to channel would meet, if that is known.
func (h *holds) check(channel chat.ChannelID, now time.Time) *failure {
	h.mu.Lock()
	defer h.mu.Unlock()
	for _, key := range []chat.ChannelID{everyChannel, channel} {
		if held := h.byChannel[key]; held.until.After(now) {
			held.why.wait = held.until.Sub(now)
			return &held.why
		}
	}
	return nil
}

// learn takes note of how a post ended.
func (h *holds) learn(channel chat.ChannelID, header http.Header, fail *failure, now time.Time) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.byChannel == nil {
		h.byChannel = map[chat.ChannelID]hold{}
	}
	maps.DeleteFunc(h.byChannel, func(_ chat.ChannelID, held hold) bool { return now.Sub(held.until) > refusalRest })

	held := hold{until: now, why: failure{status: http.StatusTooManyRequests}}
	switch {
	case fail == nil && header.Get("X-RateLimit-Remaining") == "0":
		held.until = now.Add(headerSeconds(header, "X-RateLimit-Reset-After"))
	case fail == nil || fail.doubtful() || fail.aboutContent() || fail.Code == codeUnknownMessage:
	case fail.status == http.StatusTooManyRequests:
		held.until = now.Add(fail.wait)
		if fail.Global {
			channel = everyChannel
		}
	default:
		held.why, held.refusals = *fail, h.byChannel[channel].refusals+1
		if held.refusals >= freeRefusals {
			held.until = now.Add(refusalRest)
		}
	}
	if !h.byChannel[channel].until.After(held.until) { // a post that was already under way lifts no hold
		h.byChannel[channel] = held
	}
}
