package engine

import (
	"crypto/rand"
	"time"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
)

// An Action is one request, inside its transaction.
type Action struct {
	Order
	Tx     *store.Tx
	Server store.Server // in place of the request's, which a direct message lacks
	Now    time.Time
	League store.League
	House  *House // as the action found it
	Caller Caller
	Match  *match.State // the channel's running match as the action found it, or nil
	Play   *rules.Play  // where a rule rolls; it touches Match only if the caller may
	Event  *event.Event // the event being made

	engine  *Engine
	channel channel
	reveal  bool
	logged  []func(*Result) error
}

func (e *Engine) begin(tx *store.Tx, order Order) (*Action, error) {
	seen, err := tx.Seen(order.ID)
	if seen {
		return nil, ErrRepeated
	}
	if err != nil {
		return nil, err
	}
	a := &Action{Order: order, Tx: tx, Server: store.ServerOf(order.Request), Now: e.config.Now(), engine: e}
	if a.channel, err = e.memory.channel(tx, order.Channel); err != nil {
		return nil, err
	}
	if err := a.findMatch(); err != nil {
		return nil, err
	}
	if a.League, err = tx.League(a.Server); err != nil {
		return nil, err
	}
	if err := a.identify(); err != nil {
		return nil, err
	}
	return a, a.draft()
}

// draft starts the event, and the play that will fill it in.
func (a *Action) draft() error {
	book, err := a.book()
	if err != nil {
		return err
	}
	seal := a.channel.seal
	a.Event = &event.Event{Body: event.Body{
		V: event.Version, Channel: string(a.Channel), N: a.channel.head.N + 1, At: a.Now.UnixMilli(),
		Interaction: uint64(a.ID), Command: a.Command, Coach: a.Caller.Number,
		Seal: a.channel.commitment, Unsealed: seal.PostedBy == 0 || a.ID <= seal.PostedBy,
	}}
	source := a.engine.config.Dice
	if source == nil {
		source = seal.Seed.Stream(uint64(a.ID))
	}
	a.Play = rules.NewPlay(book, source, a.Event)
	a.Play.Leagues = a.engine.leagues
	if a.Match != nil && a.Caller.MayPlay() {
		a.StepIn(a.Caller.Side)
	}
	return nil
}

// StepIn makes the event part of the running match, with the caller on a side.
func (a *Action) StepIn(side event.Side) {
	a.Event.Match = a.Match.Number
	a.Play.Enter(a.Match, side)
	for _, s := range event.Sides() {
		*a.Play.Barred.Of(s) = a.Caller.InDoubt && !a.Caller.Past.HasAny(a.Match.Team(s).Coach)
	}
}

// OpenMatch numbers a new match and makes the event its first. If another is running
// here, the same event must end the new one.
func (a *Action) OpenMatch() error {
	number, err := a.Tx.NextMatch(a.Server)
	a.Match, a.Event.Match = nil, number
	a.Play.Enter(match.New(), event.Home)
	return err
}

// WhenLogged runs fn in the same transaction, once the event has been appended.
func (a *Action) WhenLogged(fn func(*Result) error) { a.logged = append(a.logged, fn) }

// Enrol returns a person's number in this server, giving them one if need be.
func (a *Action) Enrol(user chat.User) (event.Coach, error) {
	coach, err := a.Tx.Enrol(a.Server, user)
	if user.ID == a.User.ID {
		a.Caller.Coach, a.Event.Coach = coach, coach.Number
	}
	return coach.Number, err
}

// finish appends the event, if anything happened, and only then lets the
// engine's memory move on.
func (a *Action) finish() (*Result, error) {
	if err := a.Play.Finish(); err != nil {
		return nil, err
	}
	result := &Result{Book: a.Play.Book, Leagues: a.Play.Leagues, Match: a.Match, Unshown: a.channel.unshown, channel: a.Channel}
	if e := a.Event; len(e.Steps) > 0 || len(e.Changes) > 0 || e.Supersedes != 0 || a.reveal {
		if err := a.log(result); err != nil {
			return nil, err
		}
	}
	result.Caller = a.Caller
	if a.channel.seal.PostedBy != 0 {
		result.Seal = a.channel.commitment
	}
	if result.Event == nil {
		return result, nil
	}
	for _, fn := range a.logged {
		if err := fn(result); err != nil {
			return nil, err
		}
	}
	a.engine.memory.remember(a.Channel, a.channel, a.Play.Rulesets())
	a.engine.replies.expect(result.id)
	return result, nil
}

func (a *Action) log(result *Result) (err error) {
	if err := a.prepare(); err != nil {
		return err
	}
	result.Event = a.Event
	if err := a.postSeal(); err != nil {
		return err
	}
	if a.reveal {
		result.id, result.Reveal, err = a.channel.reveal(a.Tx, a.Server, a.Event, a.Button, a.ID)
	} else {
		result.id, a.channel.head, err = a.Tx.Append(a.Server, a.channel.head, a.Event, a.Button)
	}
	switch {
	case err != nil:
		return err
	case a.Event.Match != 0:
		return a.followMatch(result)
	}
	result.Renewal, err = a.renewLongSeal()
	return err
}

// prepare saves all that the event refers to.
func (a *Action) prepare() error {
	if a.Caller.Number == 0 || a.Caller.Name != a.User.Name {
		if _, err := a.Enrol(a.User); err != nil {
			return err
		}
	}
	if len(a.Event.Text.Items) > 0 {
		a.Event.Text.Salt = rand.Text()
	}
	switch {
	case a.Event.Match == 0:
		a.Event.Salt = rand.Text()
	case a.Match == nil:
		a.Event.M = 1
	default:
		a.Event.M = a.Match.Length + 1
	}
	a.Event.Rules = a.Play.Book.Digest()
	return a.engine.memory.save(a.Tx, a.Play.Rulesets())
}

// followMatch brings the match up to the new event.
func (a *Action) followMatch(result *Result) error {
	before := a.Match
	if before == nil {
		before = match.New()
	}
	after := before.After(a.Event)
	result.Match = after
	if after.Ended == nil {
		a.channel.match, a.channel.running = after, after.Number
	} else if a.channel.running == after.Number {
		a.channel.match, a.channel.running = nil, 0
	}
	row := store.Match{Number: after.Number, Channel: a.Channel, First: after.First}
	row.Coaches.Home, row.Coaches.Away = after.Teams.Home.Coach, after.Teams.Away.Coach
	if after.Ended != nil {
		row.Last = a.Event.N
	} else if a.Match != nil && before.Teams.Away.Coach == row.Coaches.Away {
		return nil
	}
	return a.Tx.SaveMatch(a.Server, row)
}
