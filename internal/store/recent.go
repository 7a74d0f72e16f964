package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// LooseEventsAfter returns a channel's events after n that are no part of a match, oldest first.
func (tx *Tx) LooseEventsAfter(channel chat.ChannelID, n int) ([]event.Event, error) {
	return all(tx, scanEvent, `SELECT `+eventColumns+` FROM events WHERE channel = ? AND n > ? AND match IS NULL ORDER BY n`, channel, n)
}
