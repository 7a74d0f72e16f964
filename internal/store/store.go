// Package store keeps everything in one SQLite file: its schema, its migrations
// and its queries. A write has reached the disk by the time it returns.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"time"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // registers the driver
)

//go:embed migrations/*.sql
var migrations embed.FS

// readers is how many reads may run beside the writer: the one long read, and
// one for quick reads to pass it. Each more would take about 2 MB.
const readers = 2

// How many pages a connection caches, at 8 KiB of memory each. Any write empties
// a reader's cache, so a large one would only take up room.
const writerPages, readerPages = 256, 24

// A Store is an open database. It is safe for concurrent use.
type Store struct {
	db      *sql.DB
	writer  *writer
	readers chan *Tx

	damaged atomic.Bool
}

// Open opens the database at path, making it if need be and bringing its schema
// up to date. A new file is readable by its owner only, since it holds live seeds.
// Another program's, a newer version's or one that is plainly damaged is refused.
// Only [Snapshot] reads every page, since that takes time in step with the log.
func Open(ctx context.Context, path string) (*Store, error) {
	if err := create(path); err != nil {
		return nil, fmt.Errorf("create the database: %w", err)
	}
	db, err := sql.Open("sqlite", dsn(path))
	if err != nil {
		return nil, fmt.Errorf("open %s: %w", path, err)
	}
	s := &Store{db: db, readers: make(chan *Tx, readers)}
	if err := s.start(ctx, path); err != nil {
		_ = s.Close()
		return nil, fmt.Errorf("open %s: %w", path, diagnose(err))
	}
	return s, nil
}

// create never opens a file that exists: closing it again would drop the locks
// that SQLite holds on it elsewhere in this process.
func create(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	f, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return f.Close()
}

// dsn holds the pragmas because they belong to each connection, not to the file.
func dsn(path string) string {
	pragmas := url.Values{"_pragma": {
		"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "foreign_keys(1)", "secure_delete(1)",
		"fullfsync(1)", // on macOS, a plain fsync stops at the drive's cache
	}}
	return uri(path) + "?_txlock=immediate&" + pragmas.Encode()
}

func uri(path string) string {
	return "file:" + strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23").Replace(filepath.ToSlash(filepath.Clean(path)))
}

func (s *Store) start(ctx context.Context, path string) error {
	if err := s.checkPragmas(ctx); err != nil {
		return err
	}
	if _, err := checkOwner(ctx, s.db); err != nil {
		return err
	}
	if err := s.migrate(ctx); err != nil {
		return err
	}
	files, err := statFiles(path)
	if err != nil {
		return err
	}
	for range readers {
		tx, err := newTx(ctx, s.db, readerPages)
		if err != nil {
			return err
		}
		s.readers <- tx
	}
	tx, err := newTx(ctx, s.db, writerPages)
	if err != nil {
		return err
	}
	s.writer = startWriter(tx, files)
	return nil
}

// checkPragmas reads them back, because the driver ignores any that it cannot set.
func (s *Store) checkPragmas(ctx context.Context) error {
	const full = 2
	var journal string
	var synchronous int
	err := s.db.QueryRowContext(ctx, `SELECT * FROM pragma_journal_mode, pragma_synchronous`).Scan(&journal, &synchronous)
	if err == nil && (journal != "wal" || synchronous != full) {
		return fmt.Errorf("journal_mode is %s and synchronous is %d: keep the database on a local disk", journal, synchronous)
	}
	return err
}

func (s *Store) migrate(ctx context.Context) error {
	provider, err := migrator(ctx, s.db)
	if err == nil {
		_, err = provider.Up(ctx)
	}
	return err
}

// migrator refuses a database whose schema is ahead of this program's.
func migrator(ctx context.Context, db *sql.DB) (*goose.Provider, error) {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files, goose.WithDisableGlobalRegistry(true))
	if err != nil {
		return nil, err
	}
	current, known, err := provider.GetVersions(ctx)
	if err == nil && current > known {
		err = fmt.Errorf("it is from a newer Dugout (schema %d, and this one knows %d): upgrade, or restore an older backup", current, known)
	}
	return provider, err
}

// Write runs fn in a transaction, and returns once that is on disk. If fn fails
// or panics, nothing that it did is kept. Writes run one at a time, so fn must
// be quick; those that are waiting share a commit.
func (s *Store) Write(ctx context.Context, fn func(*Tx) error) error {
	return s.watch(s.writer.submit(ctx, fn))
}

// Read runs fn on a snapshot of the database, without holding up any write.
func (s *Store) Read(ctx context.Context, fn func(*Tx) error) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case tx := <-s.readers:
		defer func() { s.readers <- tx }()
		if err := tx.run("BEGIN"); err != nil {
			return err
		}
		began := time.Now()
		defer func() {
			_ = tx.run("ROLLBACK")
			CostOf(ctx).Reading += time.Since(began)
		}()
		return s.watch(fn(tx))
	}
}

// Close finishes the write in hand and closes the database. Reads must have ended.
func (s *Store) Close() error {
	var errs []error
	if s.writer != nil {
		errs = append(errs, s.writer.stop())
	}
	for len(s.readers) > 0 {
		errs = append(errs, (<-s.readers).close())
	}
	return errors.Join(append(errs, s.db.Close())...)
}
