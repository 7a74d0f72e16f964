package app

import (
	"time"

	"dugout/internal/engine"
	"dugout/internal/privacy"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Holdings counts what the server's records hold of the caller.
func (c *Call) Holdings() (held privacy.Holdings, err error) {
	err = c.read(func(tx *store.Tx) (err error) {
		held, err = tx.Holdings(store.ServerOf(c.Request), c.User.ID)
		return err
	})
	return held, err
}

// SeatsToLose lists the caller's running matches, and refuses where nobody would be left to end one.
func (c *Call) SeatsToLose() (matches []int, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		running, err := a.Tx.RunningMatchesOf(a.Server, a.Caller.Number)
		for _, m := range running {
			matches = append(matches, m.Number)
		}
		return err
	})
	if len(matches) > 0 && c.Server == "" {
		return nil, text.Errorf("Nobody else could end your match here. Use `/match abandon` or `/match end`, and then ask again.")
	}
	return matches, err
}

// Erased is what came of being forgotten.
type Erased struct {
	privacy.Erasure
	Unscrubbed error // why the database's journal still has copies, if it does
}

// Forget erases the caller from the server. It reads all of the server's typed text.
func (c *Call) Forget() (Erased, error) {
	if c.app.erasing.wait(c.User.ID, time.Now()) > 0 {
		return Erased{}, text.Errorf("You have only just been forgotten, so nothing more was erased. Press Confirm again in a minute.")
	}
	if err := c.BeginLongRead(); err != nil {
		return Erased{}, err
	}
	if _, err := c.SeatsToLose(); err != nil {
		return Erased{}, err
	}
	c.app.imports.Remove(c.importer())
	erasure, err := c.app.engine.Forget(c.Context, store.ServerOf(c.Request), c.User.ID)
	if c.queued = true; err != nil {
		return Erased{}, err
	}
	return Erased{erasure, c.app.engine.Scrub(c.Context)}, nil
}
