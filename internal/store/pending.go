package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// An Unconfirmed is a running match whose end has been asked for or disputed, or else a
// request about a result.
type Unconfirmed struct {
	Channel  chat.ChannelID
	Match    int // the running match
	N        int // the request's event
	Revision int // of the result when that was asked
	Disputer event.Coach
}

// Unconfirmed lists a server's, the disputed first.
func (tx *Tx) Unconfirmed(server Server) ([]Unconfirmed, error) {
	return all(tx, func(row scanner) (u Unconfirmed, err error) {
		err = row.Scan(&u.Channel, &u.Match, &u.N, &u.Revision, &u.Disputer)
		return u, err
	}, `SELECT channel, match, n, revision, coalesce(coach, 0) FROM (
			SELECT server, channel, number AS match, 0 AS n, 0 AS revision FROM matches WHERE server = ?1 AND last_n IS NULL UNION ALL
			SELECT server, channel, 0, n, revision FROM result_requests WHERE server = ?1
		) LEFT JOIN disputes USING (server, channel, match, n) ORDER BY coach IS NULL, n, match`, server)
}

// Dispute records that a coach disputes something that is unconfirmed.
func (tx *Tx) Dispute(server Server, u Unconfirmed) error {
	return tx.exec(`INSERT OR REPLACE INTO disputes VALUES (?, ?, ?, ?, ?)`, server, u.Channel, u.Match, u.N, u.Disputer)
}

// DropDispute closes what [Tx.Dispute] recorded.
func (tx *Tx) DropDispute(server Server, u Unconfirmed) error {
	return tx.exec(`DELETE FROM disputes WHERE server = ? AND channel = ? AND match = ? AND n = ?`, server, u.Channel, u.Match, u.N)
}
