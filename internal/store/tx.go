package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"dugout/internal/chat"
)

// A Tx is one connection in the middle of a transaction. It must not be kept
// after the function that it was given to returns.
//
// No statement takes a context: an interrupted write would roll back the other
// writes that share its commit.
type Tx struct {
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	epoch      int
	erasures   map[chat.ChannelID]int
	written    int64 // see [Cost.Bytes]

	known       *memo
	mayRemember bool // only in a write, and until it changes something
}

func newTx(ctx context.Context, db *sql.DB, cachePages int) (*Tx, error) {
	conn, err := db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	if _, err := conn.ExecContext(ctx, fmt.Sprint("PRAGMA cache_size = ", cachePages)); err != nil {
		return nil, errors.Join(err, conn.Close())
	}
	return &Tx{conn: conn, statements: map[string]*sql.Stmt{}, erasures: map[chat.ChannelID]int{}}, nil
}

// Epoch changes whenever what was learnt in earlier writes may have become
// untrue: a commit failed, or another process wrote to the file.
func (tx *Tx) Epoch() int { return tx.epoch }

// Erasures goes up whenever some of a channel's events lose their text, which leaves
// the [Tx.Epoch] as it is.
func (tx *Tx) Erasures(channel chat.ChannelID) int { return tx.erasures[channel] }

func (tx *Tx) prepared(query string) (*sql.Stmt, error) {
	if stmt, ok := tx.statements[query]; ok {
		return stmt, nil
	}
	stmt, err := tx.conn.PrepareContext(context.Background(), query)
	if err == nil {
		tx.statements[query] = stmt
	}
	return stmt, err
}

// run executes a statement that controls the transaction.
func (tx *Tx) run(query string) error {
	stmt, err := tx.prepared(query)
	if err == nil {
		_, err = stmt.Exec()
	}
	return err
}

// change executes a statement that writes.
func (tx *Tx) change(query string, args ...any) (sql.Result, error) {
	tx.known = nil
	return tx.changeLog(query, args...)
}

// changeLog is change for a statement that touches only the events.
func (tx *Tx) changeLog(query string, args ...any) (sql.Result, error) {
	tx.mayRemember = false
	stmt, err := tx.prepared(query)
	if err != nil {
		return nil, err
	}
	for _, arg := range args {
		if text, ok := arg.(string); ok {
			tx.written += int64(len(text))
		}
	}
	return stmt.Exec(args...)
}

func (tx *Tx) exec(query string, args ...any) error {
	_, err := tx.change(query, args...)
	return err
}

// A scanner reads one row's columns.
type scanner interface {
	Scan(dest ...any) error
}

// all reads every row of a query.
func all[T any](tx *Tx, scan func(scanner) (T, error), query string, args ...any) ([]T, error) {
	stmt, err := tx.prepared(query)
	if err != nil {
		return nil, err
	}
	rows, err := stmt.Query(args...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var values []T
	for rows.Next() {
		value, err := scan(rows)
		if err != nil {
			return nil, err
		}
		values = append(values, value)
	}
	return values, rows.Err()
}

// first reads a query's first row, and gives the zero value if there is none.
func first[T any](tx *Tx, scan func(scanner) (T, error), query string, args ...any) (T, error) {
	var none T
	stmt, err := tx.prepared(query)
	if err != nil {
		return none, err
	}
	value, err := scan(stmt.QueryRow(args...))
	if errors.Is(err, sql.ErrNoRows) {
		return none, nil
	}
	return value, err
}

// column scans a row that has one.
func column[T any](row scanner) (T, error) {
	var value T
	err := row.Scan(&value)
	return value, err
}

// orNull stores a zero value as null.
func orNull[T comparable](value T) any {
	var zero T
	if value == zero {
		return nil
	}
	return value
}

func (tx *Tx) close() error {
	for _, stmt := range tx.statements {
		_ = stmt.Close() // closing the connection reports anything that matters
	}
	if err := tx.conn.Close(); err != nil {
		return fmt.Errorf("close a connection: %w", err)
	}
	return nil
}
