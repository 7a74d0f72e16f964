package discord

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"dugout/internal/chat"
	"dugout/internal/text"
)

const (
	busyNotice       text.Phrase = "Dugout is busy, so nothing was rolled. Try again in a moment."
	unreadableNotice text.Phrase = "Dugout could not read that, so nothing was rolled. Try typing the command."
	panicNotice      text.Phrase = "Something went wrong in Dugout. Look at /audit history before you try again, in case the roll was made."
)

// A dispatcher takes interactions from the gateway and bounds the work that they start.
type dispatcher struct {
	*Client
	bot chat.Bot

	mu       sync.Mutex
	closed   bool
	inFlight map[chat.InteractionID]bool
	serving  quota
	refusing quota // busy notices, which are bounded too
	working  sync.WaitGroup
}

// A quota counts work in flight, in all and for each person.
type quota struct {
	total  int
	byUser map[chat.UserID]int
}

func (q *quota) add(user chat.UserID, n int) {
	q.total += n
	if q.byUser[user] += n; q.byUser[user] == 0 {
		delete(q.byUser, user)
	}
}

func newDispatcher(c *Client, bot chat.Bot) *dispatcher {
	return &dispatcher{
		Client: c, bot: bot, inFlight: map[chat.InteractionID]bool{},
		serving:  quota{byUser: map[chat.UserID]int{}},
		refusing: quota{byUser: map[chat.UserID]int{}},
	}
}

// receive starts work on an interaction, and never blocks.
func (d *dispatcher) receive(ctx context.Context, in *interaction) {
	if age := time.Since(in.made); age >= d.tuning.window {
		d.log.Warn("dropped an interaction that was replayed too late to answer", "interaction", in.ID, "age", age)
		return
	}
	user := in.caller().ID
	q := d.admit(in.id, user)
	if q == nil {
		return
	}
	go func() {
		defer d.release(q, in.id, user)
		defer recoverPanic(d.log, func() {})
		ctx, cancel := context.WithTimeout(ctx, d.tuning.finish)
		defer cancel()
		a := &answer{Client: d.Client, in: in, bot: d.bot}
		if in.Type == discordgo.InteractionApplicationCommandAutocomplete {
			a.suggest(ctx, d.suggestions(ctx, in, q))
		} else {
			d.serve(ctx, a, q)
		}
	}()
}

// admit takes a place in one of the quotas. An interaction that gets none, being
// a repeat of one in flight or part of a flood, goes unanswered.
func (d *dispatcher) admit(id chat.InteractionID, user chat.UserID) *quota {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.closed || id == 0 || d.inFlight[id] {
		return nil
	}
	for _, q := range []*quota{&d.serving, &d.refusing} {
		if q.total < d.tuning.inFlight && q.byUser[user] < d.tuning.perUser {
			q.add(user, 1)
			d.inFlight[id] = true
			d.working.Add(1)
			return q
		}
	}
	return nil
}

func (d *dispatcher) release(q *quota, id chat.InteractionID, user chat.UserID) {
	d.mu.Lock()
	defer d.mu.Unlock()
	q.add(user, -1)
	delete(d.inFlight, id)
	d.working.Done()
}

// close admits no more. Its result is closed when nothing is in flight.
func (d *dispatcher) close() <-chan struct{} {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.closed = true
	idle := make(chan struct{})
	go func() {
		d.working.Wait()
		close(idle)
	}()
	return idle
}

func (d *dispatcher) serve(ctx context.Context, a *answer, q *quota) {
	respond := func(reply chat.Reply) error { return a.respond(ctx, reply) }
	tell := func(p text.Phrase) { _ = respond(a.notice(p)) } // a loss is logged there
	if q == &d.refusing {
		tell(busyNotice)
		return
	}
	defer d.webhooks.serve(a.in.channel())()
	deferral := time.AfterFunc(d.tuning.deferAfter-time.Since(a.in.made), func() {
		defer recoverPanic(d.log, func() {})
		a.deferReply(ctx)
	})
	defer a.settle(ctx)
	defer deferral.Stop()
	defer recoverPanic(d.log, func() { tell(panicNotice) })
	if req, _, ok := a.in.request(d.rest); ok {
		req.Transport = d.Client
		d.bot.Serve(ctx, req, respond)
		if d.log.Enabled(ctx, slog.LevelDebug) {
			d.log.Debug("answered", "command", req.Command, "channel", req.Channel, "interaction", a.in.ID, "took", time.Since(a.in.made))
		}
	} else {
		d.log.Warn("could not read an interaction", "interaction", a.in.ID, "type", int(a.in.Type))
		tell(unreadableNotice)
	}
}

// suggestions is empty if anything goes wrong, since an autocomplete can show no error.
func (d *dispatcher) suggestions(ctx context.Context, in *interaction, q *quota) []chat.Choice {
	defer recoverPanic(d.log, func() {})
	req, focused, ok := in.request(d.rest)
	if !ok || q == &d.refusing {
		return nil
	}
	ctx, cancel := context.WithDeadline(ctx, in.made.Add(d.tuning.deferAfter))
	defer cancel()
	return d.bot.Suggest(ctx, req, focused)
}

// recoverPanic, when deferred, logs a panic and calls then instead of ending the process.
func recoverPanic(log *slog.Logger, then func()) {
	if cause := recover(); cause != nil {
		log.Error("recovered from a panic", "panic", cause, "stack", string(debug.Stack()))
		then()
	}
}
