package engine

import (
	"context"
	"fmt"

	"dugout/internal/chat"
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

// folded is the matches that were read beside the writer. Each holds while its epoch does.
type folded map[unfoldedError]*match.State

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
	if order.folded == nil {
		order.folded = folded{}
	}
	order.folded[wanted] = state.(*match.State)
	return e.Do(ctx, order, act)
}

// fold returns one of a channel's matches as it now stands, if the order has
// brought it.
func (a *Action) fold(number int, channel chat.ChannelID) (*match.State, error) {
	wanted := unfoldedError{number, a.Tx.Epoch() + a.Tx.Erasures(channel)}
	m := a.folded[wanted]
	if m == nil {
		return nil, &wanted
	}
	since, err := a.Tx.MatchEventsAfter(a.Server, number, channel, m.Newest)
	for i := range since {
		if m = m.After(&since[i]); m.Shallow() {
			return nil, &wanted
		}
	}
	return m, err
}

// findMatch gives the action the channel's running match. An order that resumes gets
// the one that it names instead, or with none running the channel's last.
func (a *Action) findMatch() (err error) {
	c := &a.channel
	switch number := a.Order.Match; {
	case a.Resumes && number != 0 && number != c.running:
		return a.resume(number)
	case a.Resumes && c.running == 0:
		if number, err = a.Tx.LastMatchIn(a.Channel); err != nil {
			return err
		}
		return a.resume(number)
	case c.running != 0 && (c.match == nil || c.match.Shallow()):
		if c.match, err = a.fold(c.running, a.Channel); err != nil {
			return err
		}
		a.engine.memory.remember(a.Channel, *c, nil)
	}
	a.Match = c.match
	return nil
}

func (a *Action) resume(number int) (err error) {
	row, err := a.Tx.Match(a.Server, number)
	if err == nil && row.Channel == a.Channel {
		a.Match, _, err = a.Finished(number)
	}
	return err
}

// Running returns a match that is being played in any channel. As with [Action.Finished],
// the act may have to be run again.
func (a *Action) Running(row store.Match) (*match.State, error) {
	c, err := a.engine.memory.channel(a.Tx, row.Channel)
	if err != nil || c.match != nil && !c.match.Shallow() {
		return c.match, err
	}
	if c.match, err = a.fold(row.Number, row.Channel); err == nil {
		a.engine.memory.remember(row.Channel, c, nil)
	}
	return c.match, err
}

// Finished returns a match that was played to its end in any channel, and its rules, or
// nil if there is none. The act may have to be run again, so call it before rolling.
func (a *Action) Finished(number int) (*match.State, *tables.Ruleset, error) {
	row, err := a.Tx.Match(a.Server, number)
	if err != nil || row.Last == 0 {
		return nil, nil, err
	}
	m, err := a.fold(number, row.Channel)
	if err != nil || m.Ended == nil || m.Ended.How == event.Abandoned {
		return nil, nil, err
	}
	settlements, err := a.Tx.Settlements(a.Server, number)
	if err != nil {
		return nil, nil, err
	}
	r, err := a.engine.memory.ruleset(a.Tx, m.Rules)
	return m.Settled(settlements), r, err
}
