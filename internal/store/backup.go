package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"
)

// ErrNoRoom is wrapped by the error for a copy that its folder could not take.
var ErrNoRoom = errors.New("the copy could not be written")

// A Copy is a checked snapshot of a database, under a temporary name. Like the
// database, it holds live seeds and is readable by its owner only.
type Copy struct {
	Path string
	Tally
}

// Snapshot copies the database at path into a folder, and checks the copy. The
// original may be in use, and is not changed. The caller must discard the copy.
func Snapshot(ctx context.Context, path, folder string) (Copy, error) {
	if _, err := os.Stat(path); err != nil {
		return Copy{}, err
	}
	f, err := os.CreateTemp(folder, ".dugout-copy-*")
	if err != nil {
		return Copy{}, fmt.Errorf("%w (%w)", ErrNoRoom, err)
	}
	c := Copy{Path: f.Name()}
	if err := errors.Join(c.fill(ctx, path), f.Sync(), f.Close()); err != nil {
		c.Discard()
		return Copy{}, fmt.Errorf("%s: %w", path, err)
	}
	return c, nil
}

func (c *Copy) fill(ctx context.Context, path string) error {
	vacuum := func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `VACUUM INTO ?`, c.Path)
		return err
	}
	err := withFile(path, "ro", vacuum)
	if lacksSharedMemory(err) { // its disk is full and no bot has it open, so it can be read alone
		err = withFile(path, "rw&_pragma=locking_mode(EXCLUSIVE)", vacuum)
	}
	if isDiskFault(err) {
		return fmt.Errorf("%w (%w)", ErrNoRoom, err)
	}
	if err == nil {
		err = withFile(c.Path, "rw", func(db *sql.DB) (err error) {
			c.Tally, err = examine(ctx, db)
			return err
		})
	}
	return diagnose(err)
}

// withFile opens a database without making it, migrating it or changing its journal.
func withFile(path, mode string, fn func(*sql.DB) error) error {
	db, err := sql.Open("sqlite", uri(path)+"?_pragma=busy_timeout(5000)&mode="+mode)
	if err != nil {
		return err
	}
	return errors.Join(fn(db), db.Close())
}

// Amend brings the copy's schema up to date, and makes one write to it.
func (c Copy) Amend(ctx context.Context, fn func(*Tx) error) error {
	s, err := Open(ctx, c.Path)
	if err != nil {
		return err
	}
	if err := errors.Join(s.Write(ctx, fn), s.Close()); err != nil {
		return err
	}
	// Closing should have emptied the journal into the file, but says nothing if it could not.
	return withFile(c.Path, "rw", func(db *sql.DB) error {
		_, err := db.ExecContext(ctx, `PRAGMA journal_mode = DELETE`)
		return diagnose(err)
	})
}

// Keep gives the copy its lasting name, which must be in the same folder.
func (c Copy) Keep(path string) error {
	if err := os.Rename(c.Path, path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // not every system can
		_ = folder.Close()
	}
	return nil
}

// Discard removes the copy, unless it has been kept.
func (c Copy) Discard() {
	for _, suffix := range suffixes() {
		_ = os.Remove(c.Path + suffix)
	}
}

// suffixes name the files that make up a database.
func suffixes() []string { return []string{"", "-wal", "-shm", "-journal"} }

// SetAside renames the database at path, with its journal, and returns the new
// name, or "" if there was nothing there. The caller must hold its [Lock].
func SetAside(path string, now time.Time) (string, error) {
	aside := path + "-replaced-" + now.UTC().Format("20060102-150405.000")
	moved := ""
	for _, suffix := range suffixes() {
		switch err := os.Rename(path+suffix, aside+suffix); {
		case err == nil:
			moved = aside
		case !errors.Is(err, fs.ErrNotExist):
			return moved, err
		}
	}
	return moved, nil
}
