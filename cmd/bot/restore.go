package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"dugout/internal/engine"
	"dugout/internal/store"
)

type restoreCall struct {
	File string `arg:"" help:"A file from dugout backup, or - for standard input."`
}

// Run makes the backup ready under another name, so that the database is either
// left as it was or replaced by one whose seeds are retired.
func (r restoreCall) Run(p *process) error {
	s, err := p.settings()
	if err != nil {
		return err
	}
	db := store.Resolve(s.DB)
	unlock, err := store.Lock(db)
	if err != nil {
		return err
	}
	defer unlock()

	snapshot, err := r.snapshot(p, filepath.Dir(db))
	if err == nil {
		defer snapshot.Discard()
		err = snapshot.Amend(p.ctx, func(tx *store.Tx) error { return engine.RetireSeeds(tx, p.now()) })
	}
	if err != nil {
		return fmt.Errorf("nothing was restored: %w", err)
	}
	aside, err := store.SetAside(db, p.now())
	if aside != "" {
		fmt.Fprintf(p.stdout, "The old database is kept as %s.\n", aside)
	}
	if err != nil {
		return err
	}
	if err := snapshot.Keep(db); err != nil {
		return err
	}
	_, err = fmt.Fprintf(p.stdout, "Restored %s.\nEvery live seed is retired, and each channel will be told with its next reply.\n", describe(snapshot.Tally))
	return err
}

func (r restoreCall) snapshot(p *process, folder string) (store.Copy, error) {
	if r.File != piped {
		return store.Snapshot(p.ctx, r.File, folder)
	}
	spool, err := os.MkdirTemp(folder, ".dugout-input-*")
	if err != nil {
		return store.Copy{}, err
	}
	defer os.RemoveAll(spool)
	f, err := os.Create(filepath.Join(spool, "input"))
	if err != nil {
		return store.Copy{}, err
	}
	_, err = io.Copy(f, p.stdin)
	if err := errors.Join(err, f.Close()); err != nil {
		return store.Copy{}, err
	}
	return store.Snapshot(p.ctx, f.Name(), folder)
}
