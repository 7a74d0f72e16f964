package store

import "dugout/internal/event"

// Specials returns a coach's latest uses of one of the /special commands, the newest first.
func (tx *Tx) Specials(server Server, coach event.Coach, command string, limit int) ([]event.Event, error) {
	return all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM events INDEXED BY events_by_special
		WHERE server = ? AND coach = ? AND command = ? AND command GLOB 'special *' ORDER BY id DESC LIMIT ?`, server, coach, command, limit)
}
