package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// MarkUnshown records that an event's reply did not reach its channel.
func (tx *Tx) MarkUnshown(channel chat.ChannelID, n int) error {
	return tx.exec(`INSERT OR IGNORE INTO unshown VALUES (?, ?)`, channel, n)
}

// MarkShown records that the channel has now been told of an event.
func (tx *Tx) MarkShown(channel chat.ChannelID, n int) error {
	return tx.exec(`DELETE FROM unshown WHERE channel = ? AND n = ?`, channel, n)
}

// Unshown returns the oldest few events that a channel has yet to be told of.
func (tx *Tx) Unshown(channel chat.ChannelID, limit int) ([]event.Event, error) {
	return all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM unshown CROSS JOIN events USING (channel, n)
		WHERE unshown.channel = ? ORDER BY unshown.n LIMIT ?`, channel, limit)
}

// Settle records that the fate of every reply up to an event is known.
func (tx *Tx) Settle(through EventID) error {
	return tx.exec(`UPDATE settled SET through = ?`, through)
}

// MarkUndelivered marks as unshown every event whose reply was still on its way
// when the last process stopped.
func (tx *Tx) MarkUndelivered() error {
	err := tx.exec(`INSERT OR IGNORE INTO unshown SELECT channel, n FROM events WHERE id > (SELECT through FROM settled)`)
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE settled SET through = (SELECT coalesce(max(id), 0) FROM events)`)
}
