package store

import (
	"context"
	"errors"
	"time"

	"dugout/internal/chat"
)

// Servers lists every server and direct message that has a log or a coach.
func (tx *Tx) Servers() ([]Server, error) {
	return all(tx, column[Server], `SELECT server FROM seals UNION SELECT server FROM coaches`)
}

// DirectMessagesOf lists the direct messages in which a person is known.
func (tx *Tx) DirectMessagesOf(user chat.UserID) ([]Server, error) {
	return all(tx, column[Server], `SELECT server FROM coaches WHERE user = ? AND server LIKE 'dm:%'`, user)
}

// Purge deletes all that is held for a server, and returns how many rows that
// was. Copies linger until [Store.Compact].
func (tx *Tx) Purge(server Server) (rows int64, err error) {
	deletes := []string{`DELETE FROM unshown WHERE channel IN (SELECT channel FROM seals WHERE server = ?)`}
	tables, err := all(tx, column[string], `
		SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'server'`)
	if err != nil {
		return 0, err
	}
	for _, table := range tables {
		deletes = append(deletes, `DELETE FROM `+table+` WHERE server = ?`)
	}
	for _, query := range deletes {
		done, err := tx.change(query, server)
		if err != nil {
			return 0, err
		}
		deleted, _ := done.RowsAffected() // SQLite always knows
		rows += deleted
	}
	tx.epoch++
	// The ids of the newest events may now be given out again.
	return rows, tx.exec(`UPDATE settled SET through = min(through, (SELECT coalesce(max(id), 0) FROM events))`)
}

// rulesetsNamed selects the digests named by events after id ?2, outside server ?1.
const rulesetsNamed = `
	SELECT coalesce(body ->> 'rules', '') FROM events WHERE server <> ?1 AND id > ?2 UNION
	SELECT coalesce(step.value ->> 'rules', '') FROM events, json_each(body, '$.steps') step WHERE server <> ?1 AND events.id > ?2`

// DropSpareRulesets deletes the rulesets that no event names any longer, since
// they hold the house rules of whoever played under them. It reads every event.
func (tx *Tx) DropSpareRulesets() error {
	tx.epoch++
	return tx.exec(`DELETE FROM rulesets WHERE digest NOT IN (`+rulesetsNamed+`)`, "", 0)
}

// PurgeServer is [Tx.Purge] with the rulesets that only that server used. It reads
// every event, but not while it holds up writes.
func (s *Store) PurgeServer(ctx context.Context, server Server) (rows int64, err error) {
	var spare []string
	var newest EventID
	err = s.Read(ctx, func(tx *Tx) (err error) {
		if newest, err = first(tx, column[EventID], `SELECT coalesce(max(id), 0) FROM events`); err == nil {
			spare, err = all(tx, column[string], `SELECT digest FROM rulesets WHERE digest NOT IN (`+rulesetsNamed+`)`, server, 0)
		}
		return err
	})
	if err != nil {
		return 0, err
	}
	err = s.Write(ctx, func(tx *Tx) (err error) {
		for _, digest := range spare {
			if err := tx.exec(`DELETE FROM rulesets WHERE digest = ?3 AND digest NOT IN (`+rulesetsNamed+`)`, server, newest, digest); err != nil {
				return err
			}
		}
		rows, err = tx.Purge(server)
		return err
	})
	return rows, err
}

// Compact writes the whole file afresh, so that nothing deleted is left anywhere
// in it. Every write waits until it is done.
func (s *Store) Compact(ctx context.Context) error {
	if _, err := s.db.ExecContext(ctx, `VACUUM`); err != nil {
		return err
	}
	return s.Scrub(ctx)
}

// ErrNotScrubbed means that a long read, such as a backup, kept the write-ahead log in use.
var ErrNotScrubbed = errors.New("the write-ahead log is in use, and still holds what was erased")

// How long [Store.Scrub] keeps trying, and how long it leaves to writes between tries.
const (
	scrubPatience = 30 * time.Second
	scrubPause    = 100 * time.Millisecond
)

// Scrub empties the write-ahead log, which keeps old copies of every page that has changed.
func (s *Store) Scrub(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, scrubPatience)
	defer cancel()
	steady := context.WithoutCancel(ctx) // an interrupted connection is thrown away
	conn, err := s.db.Conn(steady)
	if err != nil {
		return err
	}
	defer conn.Close()
	// Writes wait for as long as a checkpoint waits for readers, so it must give up quickly.
	if _, err := conn.ExecContext(steady, `PRAGMA busy_timeout = 100`); err != nil {
		return err
	}
	defer func() { _, _ = conn.ExecContext(steady, `PRAGMA busy_timeout = 5000`) }()
	for {
		var busy bool
		var frames, copied int
		if err := conn.QueryRowContext(steady, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, &frames, &copied); err != nil || !busy {
			return err
		}
		select {
		case <-ctx.Done():
			return ErrNotScrubbed
		case <-time.After(scrubPause):
		}
	}
}
