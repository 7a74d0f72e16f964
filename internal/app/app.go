// Package app holds the use cases. Each is a method of [Call] that takes typed input,
// runs its transaction, and returns a value for the caller to put into words.
package app

import (
	"context"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// The errors that a use case may give, beside a refusal.
var (
	ErrRepeated = engine.ErrRepeated
	ErrNoMatch  = engine.ErrNoMatch
	ErrNotSaved = store.ErrNotSaved
)

// An App is the use cases of one database. It is safe for concurrent use.
type App struct {
	engine      *engine.Engine
	queued      chan struct{}
	starting    sync.Map // the fixtures whose threads are being opened
	imports     *lru.Cache[importer, Import]
	seasonFiles *lru.Cache[importer, heldSeason]
	limits
}

// New returns an app. rateLimit is commands a minute for each user, or 0 for no limit.
func New(e *engine.Engine, rateLimit int) *App {
	imports, _ := lru.New[importer, Import](maxImports) // only a size below 1 is refused
	seasonFiles, _ := lru.New[importer, heldSeason](maxSeasonFiles)
	return &App{engine: e, seasonFiles: seasonFiles, imports: imports, queued: make(chan struct{}, 1), limits: newLimits(rateLimit)}
}

// Queued has a value after any reply that left a summary to be sent.
func (a *App) Queued() <-chan struct{} { return a.queued }

// Ruleset returns a ruleset that the log names, or nil if it cannot be read.
func (a *App) Ruleset(digest event.Digest) *tables.Ruleset { return a.engine.Ruleset(digest) }

// What may become of a reply.
const (
	Lost      = engine.Lost
	Private   = engine.Private
	Published = engine.Published
)

// A Result is what came of a use case that ran in the writer.
type Result = engine.Result

// A Call is one request. It may run only one use case that makes an event.
type Call struct {
	engine.Order
	Context context.Context
	Options []chat.Option // as its command declares them

	Playing *match.State // the match that the caller was acting in, if any
	Result  *Result      // set once something is committed
	// Corrections are what an amendment has done to the teams.
	Corrections []Correction
	Unchosen    bool // nobody has chosen the rules in force

	app       *App
	league    *store.League // once it has been read
	queued    bool          // it has put a post in the outbox
	replanned bool          // it has changed the season, and what follows from that is yet to be worked out
	granted   Terms         // of the request that it confirms, if any

	endTurn, endLongRead func() // set while it has them
}

// Call begins a request.
func (a *App) Call(ctx context.Context, req chat.Request) *Call {
	return &Call{Order: engine.Order{Request: req}, Context: ctx, app: a}
}

// Settle records what became of the call's reply, and wakes the outbox if it has work.
func (c *Call) Settle(ctx context.Context, delivery engine.Delivery) {
	if c.Result != nil {
		c.app.engine.Settle(ctx, c.Result, delivery)
	}
	if c.queued {
		select {
		case c.app.queued <- struct{}{}:
		default:
		}
	}
}

// Do runs an act in the writer, and logs the options as understood if it makes an event.
func (c *Call) Do(act func(*engine.Action) error) (*Result, error) {
	result, err := c.app.engine.Do(c.Context, c.Order, func(a *engine.Action) error {
		c.league = &a.League
		if err := noteLanguage(a); err != nil {
			return err
		}
		if a.Play.InMatch() {
			c.Playing = a.Match
		}
		a.Play.Official = a.Caller.Officiates()
		a.Play.LastMeeting = func() (rules.Meeting, error) { return lastMeeting(a) }
		if c.granted != "" {
			if _, err := a.Grant(c.granted); err != nil {
				return err
			}
		}
		if err := act(a); err != nil {
			return err
		}
		if err := checkTakingPart(a); err != nil {
			return err
		}
		if err := c.rework(a); err != nil {
			return err
		}
		c.logOptions(a)
		c.Unchosen = !a.RulesChosen()
		return nil
	})
	if err == nil {
		c.Result = result
		c.followPlan()
	}
	return result, err
}

// read runs fn on a snapshot of the database, without holding up any roll.
func (c *Call) read(fn func(*store.Tx) error) error { return c.app.engine.Read(c.Context, fn) }

// logOptions puts in the event each option that the act did not. Free text and ids
// are kept beside the log, where they can be erased.
func (c *Call) logOptions(a *engine.Action) {
	for _, o := range c.Options {
		value, given := c.Args[o.Name]
		if _, logged := a.Event.Request[o.Name]; logged || !given {
			continue
		}
		switch {
		case o.Kind == chat.Integer:
			a.Event.Request.Set(o.Name, c.Args.Int(o.Name))
		case o.Kind == chat.Boolean:
			a.Event.Request.Set(o.Name, c.Args.Bool(o.Name))
		case o.Choices != nil:
			a.Event.Request.Set(o.Name, value)
		default:
			a.Event.Request.Set(o.Name, a.Play.Keep(value))
		}
	}
}

// Look finds the caller, the match and the rules in force, and changes nothing.
func (c *Call) Look() (*Result, error) { return c.Do(func(*engine.Action) error { return nil }) }

// enrol gives the person whom an option names a number, and logs that in place of their id.
func enrol(a *engine.Action, option string, id chat.UserID) (event.Coach, error) {
	user, ok := a.Users[id]
	if !ok || user.Bot {
		return 0, text.Errorf("`%s` must be a person in this server.", option)
	}
	coach, err := a.Enrol(user)
	a.Play.Understood(option, coach)
	return coach, err
}

// leagueRules is the ruleset that the league has chosen, or nil.
func leagueRules(a *engine.Action) *tables.Ruleset {
	if a.League.Rules == "" {
		return nil
	}
	return a.House.Book(a.League.Rules).Ruleset
}
