package discord

import (
	"maps"
	"sync"
	"time"

	"dugout/internal/chat"
)

// webhookLife is a little less than the 15 minutes that an interaction's token lasts.
const webhookLife = 14 * time.Minute

// webhooks remembers the latest answered interaction of each channel. A follow-up
// to it reaches places where the bot cannot post, such as a private thread.
type webhooks struct {
	mu        sync.Mutex
	byChannel map[chat.ChannelID]webhook
	swept     time.Time
}

type webhook struct {
	path    string // holds the interaction's token
	made    time.Time
	serving int // interactions in flight in the channel
}

// serve counts an interaction as in flight until done is called.
func (w *webhooks) serve(channel chat.ChannelID) (done func()) {
	w.update(channel, func(h *webhook) { h.serving++ })
	return func() { w.update(channel, func(h *webhook) { h.serving-- }) }
}

func (w *webhooks) answered(in *interaction) {
	w.update(in.channel(), func(h *webhook) { h.path, h.made = in.webhook(), in.made })
}

// find gives the path for a follow-up, or "". If soon is set, there is about to be one.
func (w *webhooks) find(channel chat.ChannelID) (path string, soon bool) {
	w.mu.Lock()
	defer w.mu.Unlock()
	h := w.byChannel[channel]
	if time.Since(h.made) > webhookLife {
		return "", h.serving > 0
	}
	return h.path, false
}

func (w *webhooks) update(channel chat.ChannelID, change func(*webhook)) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if time.Since(w.swept) > time.Minute {
		w.swept = time.Now()
		maps.DeleteFunc(w.byChannel, func(_ chat.ChannelID, h webhook) bool { return h.serving == 0 && time.Since(h.made) > webhookLife })
	}
	h := w.byChannel[channel]
	change(&h)
	w.byChannel[channel] = h
}
