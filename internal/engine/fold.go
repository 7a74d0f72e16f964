package engine

import (
	"context"
	"fmt"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// An unfoldedError sends an action out of the writer, which must not wait while a
// whole match is read.
type unfoldedError struct {
	match int
	epoch int // the writer's plus the channel's erasures, when it was wanted
}

func (e *unfoldedError) Error() string { return fmt.Sprint("match ", e.match, " has yet to be folded") }

// folded is a match that was read beside the writer. It holds while the epoch does.
type folded struct {
	unfoldedError
	state *match.State
}

// foldAndDo folds a match beside the writer, once for all who are waiting, and
// tries the order again.
func (e *Engine) foldAndDo(ctx context.Context, wanted unfoldedError, order Order, act func(*Action) error) (*Result, error) {
	server := store.ServerOf(order.Request)
	state, err, _ := e.folding.Do(fmt.Sprint(server, " ", wanted.match, " ", wanted.epoch), func() (state any, err error) {
		err = e.Read(context.WithoutCancel(ctx), func(tx *store.Tx) error {
			events, err := tx.MatchEvents(server, wanted.match)
			state = match.Fold(events)
			return err
		})
		return state, err
	})
	if err != nil {
		return nil, fmt.Errorf("read match %d: %w", wanted.match, err)
	}
	order.folded = folded{wanted, state.(*match.State)}
	return e.Do(ctx, order, act)
}

// fold returns one of the channel's matches as it now stands, if the order has
// brought it.
func (a *Action) fold(number int) (*match.State, error) {
	wanted := unfoldedError{number, a.Tx.Epoch() + a.Tx.Erasures(a.Channel)}
	if a.folded.unfoldedError != wanted {
		return nil, &wanted
	}
	m := a.folded.state
	since, err := a.Tx.MatchEventsAfter(a.Server, number, a.Channel, m.Newest)
	for i := range since {
		if m = m.After(&since[i]); m.Shallow() {
			return nil, &wanted
		}
	}
	return m, err
}

// findMatch gives the action the channel's running match. With none, an order
// that resumes gets the channel's last, if it was played to its end.
func (a *Action) findMatch() (err error) {
	c := &a.channel
	switch {
	case c.running == 0 && a.Resumes:
		a.Match, err = a.lastMatch()
		return err
	case c.running != 0 && (c.match == nil || c.match.Shallow()):
		if c.match, err = a.fold(c.running); err != nil {
			return err
		}
		a.engine.memory.remember(a.Channel, *c, nil)
	}
	a.Match = c.match
	return nil
}

func (a *Action) lastMatch() (m *match.State, err error) {
	number, err := a.Tx.LastMatchIn(a.Channel)
	if err == nil && number != 0 {
		m, err = a.fold(number)
	}
	if m != nil && m.Ended != nil && m.Ended.How == event.Abandoned {
		m = nil
	}
	return m, err
}

// LastMatch returns the channel's last match and its rules, or nil if there is none or it was abandoned.
func (a *Action) LastMatch() (m *match.State, r *tables.Ruleset, err error) {
	if m, err = a.lastMatch(); m != nil && err == nil {
		r, err = a.engine.memory.ruleset(a.Tx, m.Rules)
	}
	return m, r, err
}
