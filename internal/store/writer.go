package store

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"time"
)

// maxBatch bounds how long the first write of a batch waits for its commit.
const maxBatch = 64

// ErrNotSaved is wrapped by the error of a write that the database could not
// take, as when the disk is full.
var ErrNotSaved = errors.New("the database could not be written")

// A writer runs every write on one connection. Those that arrive while it is
// busy share the next commit, and so one sync of the disk.
type writer struct {
	tx      *Tx
	files   openFiles
	jobs    chan *job
	quit    chan struct{}
	stopped chan struct{}
	version int64 // SQLite's data_version, which other connections' commits move
}

type job struct {
	fn   func(*Tx) error
	cost *Cost
	err  error
	done chan struct{}
}

func startWriter(tx *Tx, files openFiles) *writer {
	w := &writer{tx: tx, files: files, jobs: make(chan *job), quit: make(chan struct{}), stopped: make(chan struct{})}
	go w.loop()
	return w
}

// submit heeds ctx only until the job is taken: after that the caller must
// learn whether it was committed.
func (w *writer) submit(ctx context.Context, fn func(*Tx) error) error {
	j := &job{fn: fn, cost: CostOf(ctx), done: make(chan struct{})}
	select {
	case w.jobs <- j:
		<-j.done
		return j.err
	case <-w.quit:
		return fmt.Errorf("%w: it is closed", ErrNotSaved)
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) stop() error {
	close(w.quit)
	<-w.stopped
	return w.tx.close()
}

func (w *writer) loop() {
	defer close(w.stopped)
	for {
		select {
		case <-w.quit:
			return
		case j := <-w.jobs:
			w.serve(j)
		}
	}
}

// serve answers even the jobs that failed only after the commit, since what
// they saw may have been another job's uncommitted work.
func (w *writer) serve(j *job) {
	batch, err := w.commit(j)
	if err != nil {
		_ = w.tx.run("ROLLBACK") // SQLite may have done so already
		w.tx.epoch++
	}
	for _, j := range batch {
		if err != nil {
			j.err = fmt.Errorf("%w: %w", ErrNotSaved, err)
		}
		close(j.done)
	}
}

func (w *writer) commit(j *job) ([]*job, error) {
	batch := []*job{j}
	if err := w.begin(); err != nil {
		return batch, err
	}
	for {
		if err := w.attempt(j); err != nil {
			return batch, err
		}
		if j = w.waiting(len(batch)); j == nil {
			break
		}
		batch = append(batch, j)
	}
	if err := w.files.check(); err != nil {
		return batch, err
	}
	return batch, w.tx.run("COMMIT")
}

func (w *writer) waiting(taken int) *job {
	if taken == maxBatch {
		return nil
	}
	select {
	case j := <-w.jobs:
		return j
	default:
		return nil
	}
}

func (w *writer) begin() error {
	if err := w.tx.run("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	version, err := first(w.tx, column[int64], "PRAGMA data_version")
	if version != w.version {
		w.version = version
		w.tx.epoch++
	}
	return err
}

// attempt runs one job and undoes its work if it fails. The error returned is
// the whole transaction's, not the job's.
func (w *writer) attempt(j *job) error {
	if err := w.tx.run("SAVEPOINT write"); err != nil {
		return err
	}
	w.tx.mayRemember = true
	began, written := time.Now(), w.tx.written
	j.err = safely(j.fn, w.tx)
	j.cost.Writing += time.Since(began)
	j.cost.Bytes += int(w.tx.written - written)
	if isStorageFault(j.err) { // SQLite may have rolled everything back
		return j.err
	}
	if j.err != nil {
		if err := w.tx.run("ROLLBACK TO write"); err != nil {
			return err
		}
	}
	return w.tx.run("RELEASE write")
}

func safely(fn func(*Tx) error, tx *Tx) (err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	return fn(tx)
}
