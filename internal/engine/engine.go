// Package engine runs one action in one transaction. It turns away a repeated
// interaction, authorises the caller, folds the match, draws dice from the
// channel's seal and appends the event, all before anyone is told the result.
package engine

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/rules/leagues"
	"dugout/internal/store"
	"dugout/internal/tables"
)

var (
	// ErrRepeated means that the interaction has already made its event.
	ErrRepeated = errors.New("repeated interaction")
	// ErrNoMatch means that the action needs a match, and none is running here.
	ErrNoMatch = errors.New("no match is running")
)

// Config is what an engine is made of. Store and Library are required.
type Config struct {
	Store   *store.Store
	Library *tables.Library
	Logger  *slog.Logger
	Now     func() time.Time
	// Dice replaces the sealed stream, for tests. A log made so will not verify.
	Dice dice.Source
}

// An Engine runs actions. It is safe for concurrent use, and there must be only
// one for a database.
type Engine struct {
	config   Config
	leagues  []rules.Hooks
	memory   memory // touched only inside writes, which run one at a time
	saved    savedRulesets
	replies  replies
	flushing sync.Mutex // so that Flush returns only once any earlier one has
	bare     *House     // of every server that has no house rules
	building singleflight.Group
	folding  singleflight.Group
}

// New returns an engine. Any reply that an earlier process may have died before
// sending will be made good by its channel's next one.
func New(ctx context.Context, config Config) (*Engine, error) {
	if config.Now == nil {
		config.Now = time.Now
	}
	if config.Logger == nil {
		config.Logger = slog.New(slog.DiscardHandler)
	}
	if err := config.Store.Write(ctx, (*store.Tx).MarkUndelivered); err != nil {
		return nil, fmt.Errorf("look for lost replies: %w", err)
	}
	return &Engine{config: config, leagues: leagues.Hooks(), bare: &House{House: tables.NewHouse(config.Library, nil, nil)}}, nil
}

// An Order is a request, with what its command's declaration says about it.
type Order struct {
	chat.Request
	Access chat.Access
	// Button identifies what was pressed. Buttons that are alternatives to one
	// another share one, and so act once between them.
	Button string
	// Resumes lets the order finish the post-match rolls of the match that it names,
	// or if none is running of the channel's last.
	Resumes bool

	// For another try, if the first had to leave the writer to get them.
	built  *House
	folded folded
}

// A Result is what came of an action, once it is on disk.
type Result struct {
	Caller  Caller
	Book    tables.Book
	Leagues []rules.Hooks // for asking what may follow
	Match   *match.State  // after the action, even if that ended it; nil if there is none
	Event   *event.Event  // nil if nothing was logged
	Seal    event.Digest  // the commitment now in force, if the channel has one
	Reveal  *Reveal       // set if the event revealed a seed
	Renewal *Reveal       // set if the seal had grown long, and the host ended it after the event
	Unshown []event.Event

	channel chat.ChannelID
	id      store.EventID
}

// A Reveal is a retired seed, and the log that it covers.
type Reveal struct {
	Seed  dice.Seed
	First int
	Head  store.Head
	Next  event.Digest // the seal that follows
}

// Do runs act and logs whatever it rolled, said or changed as one event. If act
// fails, nothing is kept. Once the reply's fate is known, call [Engine.Settle].
func (e *Engine) Do(ctx context.Context, order Order, act func(*Action) error) (*Result, error) {
	var result *Result
	err := e.config.Store.Write(ctx, func(tx *store.Tx) error {
		a, err := e.begin(tx, order)
		if err != nil {
			return err
		}
		if err = a.admit(); err == nil {
			err = act(a)
		}
		if err == nil {
			result, err = a.finish()
		}
		if refusal, ok := errors.AsType[*rules.Refusal](err); ok {
			refusal.Setting = a.Play.Setting()
		}
		return err
	})
	if errors.Is(err, errUnbuilt) {
		return e.buildAndDo(ctx, order, act)
	}
	if wanted, ok := errors.AsType[*unfoldedError](err); ok {
		return e.foldAndDo(ctx, *wanted, order, act)
	}
	if err != nil && result != nil {
		e.replies.settle(result.id) // the commit failed, so there is no reply to wait for
		return nil, err
	}
	return result, err
}

// Read runs fn on a snapshot of the database, without holding up any roll.
func (e *Engine) Read(ctx context.Context, fn func(*store.Tx) error) error {
	return e.config.Store.Read(ctx, fn)
}
