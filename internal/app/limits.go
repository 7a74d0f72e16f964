package app

import (
	"context"
	"time"

	"dugout/internal/store"
	"dugout/internal/text"
)

// A command counts once against its user's rate limit, and once more for each of
// these that it uses up. An ordinary roll uses a small part of one.
const (
	timePerCommand  = 25 * time.Millisecond // in the writer, in a quick read, or working
	bytesPerCommand = 8 << 10
)

// timePerLongRead is the same for long reads. They have an allowance of their own,
// so that someone who has used it up can still roll.
const timePerLongRead = 125 * time.Millisecond

// suggestionsPerCommand scales a user's rate limit for the keystrokes of autocomplete.
const suggestionsPerCommand = 5

// forgetsPerMinute is low because every roll waits for an erasure.
const forgetsPerMinute = 3

// limits keeps any one user from holding up the rest.
type limits struct {
	commands, typing, reading, erasing *limiter

	longRead chan struct{} // full while one runs
}

func newLimits(perMinute int) limits {
	return limits{
		commands: newLimiter(perMinute), typing: newLimiter(suggestionsPerCommand * perMinute),
		reading: newLimiter(perMinute), erasing: newLimiter(min(perMinute, forgetsPerMinute)),
		longRead: make(chan struct{}, 1),
	}
}

// Admit waits for the user's earlier commands, so that a burst waits behind itself, and
// stops when it has cost too much. The caller must then call [Call.Charge] once the reply
// is made, and [Call.Release] once it is sent.
func (c *Call) Admit() (err error) {
	limit := c.app.commands
	if c.endTurn, err = limit.queue(c.Context, c.User.ID); err != nil {
		return text.Errorf("Your earlier commands are still running, so nothing was rolled. Try again once they have answered.")
	}
	if wait := limit.wait(c.User.ID, time.Now()); wait > 0 {
		c.Release()
		return text.Errorf(
			"That is more than %d commands a minute, so nothing was rolled. Try again in %d s. A very large command counts as several.",
			limit.perMinute, secondsUntil(wait))
	}
	c.Context = store.WithCost(c.Context, store.CostOf(c.Context))
	return nil
}

// Charge counts what the call cost against its user. A costly one keeps their turn,
// since its reply is costly to send too.
func (c *Call) Charge() {
	if c.endLongRead != nil {
		c.endLongRead()
	}
	cost := store.CostOf(c.Context)
	extra := int((cost.Writing+cost.Reading)/timePerCommand) + cost.Bytes/bytesPerCommand
	if c.app.commands.charge(c.User.ID, time.Now(), extra); extra == 0 {
		c.Release()
	}
}

// Release lets the user's next command in, if the call still has their turn.
func (c *Call) Release() {
	if c.endTurn != nil {
		c.endTurn()
		c.endTurn = nil
	}
}

// AdmitTyping is like [Call.Admit], for suggestions. Unless the user is over the limit,
// the caller must call charge.
func (c *Call) AdmitTyping() (charge func(), ok bool) {
	limit, user := c.app.typing, c.User.ID
	done, err := limit.queue(c.Context, user)
	if err != nil {
		return nil, false
	}
	if limit.wait(user, time.Now()) > 0 {
		done()
		return nil, false
	}
	var cost store.Cost
	c.Context = store.WithCost(c.Context, &cost)
	return func() {
		limit.charge(user, time.Now(), int((cost.Writing+cost.Reading)*suggestionsPerCommand/timePerCommand))
		done()
	}, true
}

// Working charges the user for the time until done. That must include no read or write.
func (c *Call) Working() (done func()) { return store.Working(c.Context) }

// BeginLongRead makes the rest of an admitted call a long read, such as a summary or an
// export. That lasts until the call is charged, so it covers the making of any files.
func (c *Call) BeginLongRead() error {
	if wait := c.app.reading.wait(c.User.ID, time.Now()); wait > 0 {
		return text.Errorf("That is a lot of summaries, exports and checks at once. Try again in %d s. You can still roll.", secondsUntil(wait))
	}
	done, err := c.app.QueueLongRead(c.Context)
	if err != nil {
		return text.Errorf("Dugout is busy reading other logs. Try again in a minute.")
	}
	cost := store.CostOf(c.Context)
	began, quickReads := time.Now(), cost.Reading
	c.endLongRead = func() {
		cost.Reading = quickReads
		c.app.reading.charge(c.User.ID, time.Now(), int(time.Since(began)/timePerLongRead))
		done()
	}
	return nil
}

// QueueLongRead waits until no other is running. With one at a time, memory is
// bounded, and quick commands always have a reader and a core.
func (a *App) QueueLongRead(ctx context.Context) (done func(), err error) {
	select {
	case a.longRead <- struct{}{}:
		return func() { <-a.longRead }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func secondsUntil(wait time.Duration) int { return int(wait.Seconds()) + 1 }
