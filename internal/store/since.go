package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// MatchEventsAfter returns those of a match's events that come after a position
// in its channel's log, oldest first.
func (tx *Tx) MatchEventsAfter(server Server, match int, channel chat.ChannelID, n int) ([]event.Event, error) {
	return all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM events INDEXED BY events_by_match
		WHERE server = ? AND match = ? AND id > (SELECT id FROM events WHERE channel = ? AND n = ?) ORDER BY id`, server, match, channel, n)
}
