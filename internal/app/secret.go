package app

import (
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/text"
)

// OpenSecret returns one of the caller's own secret rolls. With show, it makes it public.
func (c *Call) OpenSecret(n int, show bool) (secret event.Event, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		e, err := a.Tx.Event(a.Channel, n)
		switch {
		case err != nil:
			return err
		case !e.Secret || e.Coach != a.Caller.Number:
			return text.Errorf("Only whoever made a secret roll can peek at it or show it.")
		case show:
			a.Event.Shows = n
			a.Play.Say("secret-shown", "event", n)
		}
		secret = e
		return nil
	})
	return secret, err
}
