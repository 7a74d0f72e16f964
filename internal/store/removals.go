package store

import "time"

// Removals says when each server removed the bot, of those that have not invited it back.
func (tx *Tx) Removals() (map[Server]time.Time, error) {
	removed := map[Server]time.Time{}
	err := each(tx, func(row scanner) error {
		var server Server
		var at int64
		err := row.Scan(&server, &at)
		removed[server] = time.UnixMilli(at)
		return err
	}, `SELECT server, at FROM removals`)
	return removed, err
}

// SaveRemoval records that a server has removed the bot.
func (tx *Tx) SaveRemoval(server Server, at time.Time) error {
	return tx.exec(`INSERT OR REPLACE INTO removals VALUES (?, ?)`, server, at.UnixMilli())
}

// CancelRemoval records that the bot is back in a server.
func (tx *Tx) CancelRemoval(server Server) error {
	return tx.exec(`DELETE FROM removals WHERE server = ?`, server)
}
