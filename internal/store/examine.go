package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	"dugout/internal/audit"
)

var errForeign = errors.New("it is not a Dugout database")

// A Tally is how much a database holds.
type Tally struct {
	Logs, Events int
	Newest       time.Time // of the events; zero if there are none
}

// examine checks a whole database: its pages, its indexes and every log's chain.
func examine(ctx context.Context, db *sql.DB) (Tally, error) {
	if err := checkPages(ctx, db); err != nil {
		return Tally{}, err
	}
	empty, err := checkOwner(ctx, db)
	if err != nil {
		return Tally{}, err
	}
	if empty {
		return Tally{}, errForeign
	}
	if _, err := migrator(ctx, db); err != nil {
		return Tally{}, err
	}
	return checkChains(ctx, db)
}

// checkPages runs SQLite's own check, as far as its first finding.
func checkPages(ctx context.Context, db *sql.DB) error {
	var finding string
	err := db.QueryRowContext(ctx, "PRAGMA integrity_check(1)").Scan(&finding)
	if err == nil && finding != "ok" {
		return fmt.Errorf("%w (%q)", ErrDamaged, finding)
	}
	return err
}

// checkOwner refuses a database that has tables, but not ours.
func checkOwner(ctx context.Context, db *sql.DB) (empty bool, err error) {
	var all, ours int
	err = db.QueryRowContext(ctx, `
		SELECT count(*), count(*) FILTER (WHERE name IN ('events', 'seals'))
		FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`).Scan(&all, &ours)
	if err == nil && all > 0 && ours < 2 {
		err = errForeign
	}
	return all == 0, err
}

// checkChains finds what SQLite cannot: a changed byte inside an event.
func checkChains(ctx context.Context, db *sql.DB) (Tally, error) {
	rows, err := db.QueryContext(ctx, `SELECT channel, n, body, hash FROM events ORDER BY channel, n`)
	if err != nil {
		return Tally{}, err
	}
	defer rows.Close()
	var tally Tally
	var log string
	var head Head
	for rows.Next() {
		var channel string
		var n int
		var body, hash sql.RawBytes
		if err := rows.Scan(&channel, &n, &body, &hash); err != nil {
			return tally, err
		}
		if channel != log {
			log, head = channel, Head{}
			tally.Logs++
		}
		if head = (Head{head.N + 1, audit.Link(head.Hash, body)}); n != head.N || !bytes.Equal(hash, head.Hash[:]) {
			return tally, fmt.Errorf("%w (the log of channel %q breaks at event %d)", ErrDamaged, channel, head.N)
		}
		tally.Events++
	}
	if err := rows.Err(); err != nil || tally.Events == 0 {
		return tally, err
	}
	var at int64
	err = db.QueryRowContext(ctx, `SELECT body ->> 'at' FROM events ORDER BY id DESC LIMIT 1`).Scan(&at)
	tally.Newest = time.UnixMilli(at)
	return tally, err
}
