package store

import (
	"time"

	"dugout/internal/chat"
)

// questionLife is how long a question put to /odds can still be shared.
const questionLife = 24 * time.Hour

// KeepQuestion holds what an interaction asked of /odds, and drops those that have expired.
func (tx *Tx) KeepQuestion(server Server, channel chat.ChannelID, id chat.InteractionID, plays string) error {
	expired := chat.InteractionAt(id.Time().Add(-questionLife))
	if err := tx.exec(`DELETE FROM odds_questions WHERE interaction < ?`, int64(expired)); err != nil {
		return err
	}
	return tx.exec(`INSERT OR REPLACE INTO odds_questions VALUES (?, ?, ?, ?)`, int64(id), server, channel, plays)
}

// TakeQuestion returns a kept question once, and after that "".
func (tx *Tx) TakeQuestion(channel chat.ChannelID, id chat.InteractionID) (string, error) {
	plays, err := first(tx, column[string], `SELECT plays FROM odds_questions WHERE interaction = ? AND channel = ?`, int64(id), channel)
	if err != nil || plays == "" {
		return "", err
	}
	return plays, tx.exec(`DELETE FROM odds_questions WHERE interaction = ?`, int64(id))
}
