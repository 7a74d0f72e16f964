package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/term"

	"dugout/internal/store"
)

// piped, as a file's name, means standard input or output. It is the way in and
// out of a container that has no shell.
const piped = "-"

type backupCall struct {
	File string `arg:"" help:"A new file, or - for standard output."`
}

func (b backupCall) Run(p *process) error {
	s, err := p.settings()
	if err != nil {
		return err
	}
	if b.File == piped {
		return p.pipeBackup(s.DB)
	}
	if _, err := os.Lstat(b.File); err == nil {
		return fmt.Errorf("%s exists already: give the backup a new name", b.File)
	}
	snapshot, err := store.Snapshot(p.ctx, s.DB, filepath.Dir(b.File))
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	defer snapshot.Discard()
	if err := snapshot.Keep(b.File); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.stdout, "Copied and checked %s.\n%s holds live seeds, so keep it private.\n", describe(snapshot.Tally), b.File)
	return err
}

func (p *process) pipeBackup(db string) error {
	if out, ok := p.stdout.(*os.File); ok && term.IsTerminal(int(out.Fd())) {
		return errors.New("a backup cannot go to a terminal: add `> FILE`, and with `docker compose exec` add -T")
	}
	// The copy is checked in a file first: beside the database, or failing that
	// in the temporary folder, since a full disk is just when a backup is wanted.
	snapshot, err := store.Snapshot(p.ctx, db, filepath.Dir(db))
	if errors.Is(err, store.ErrNoRoom) {
		snapshot, err = store.Snapshot(p.ctx, db, os.TempDir())
	}
	if errors.Is(err, store.ErrNoRoom) {
		err = fmt.Errorf("%w: use `dugout backup FILE` with a file on another disk, or set TMPDIR to a folder on one", err)
	}
	if err != nil {
		return fmt.Errorf("no backup was made: %w", err)
	}
	defer snapshot.Discard()
	f, err := os.Open(snapshot.Path)
	if err != nil {
		return err
	}
	defer f.Close()
	_, err = io.Copy(p.stdout, f)
	return err
}

func describe(t store.Tally) string {
	if t.Events == 0 {
		return "a database with no events"
	}
	return fmt.Sprintf("%s in %s, the last at %s UTC",
		counted(t.Events, "event"), counted(t.Logs, "channel"), t.Newest.UTC().Format(time.DateTime))
}
