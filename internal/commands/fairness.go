package commands

import (
	"context"
	"time"

	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A command counts once against its user's rate limit, and once more for each of
// these that it uses up. An ordinary roll uses a small part of one.
const (
	timePerCommand  = 25 * time.Millisecond // in the writer, or in a quick read
	bytesPerCommand = 8 << 10
)

// timePerLongRead is the same for long reads. They have an allowance of their own,
// so that someone who has used it up can still roll.
const timePerLongRead = 125 * time.Millisecond

// suggestionsPerCommand scales a user's rate limit for the keystrokes of autocomplete.
const suggestionsPerCommand = 5

// limited runs a user's commands one at a time, and charges for each before the
// next is let in. So a burst waits behind itself, and stops when it has cost too much.
//
// The caller must call replied. A costly command keeps the user's turn until then,
// since its reply is costly to send too.
func (c *call) limited(work func() (chat.Reply, error)) (reply chat.Reply, replied func(), err error) {
	limit, user, nothing := c.bot.limiter, c.User.ID, func() {}
	done, err := limit.queue(c.Context, user)
	if err != nil {
		return reply, nothing, rules.Refuse("Your earlier commands are still running, so nothing was rolled. Try again once they have answered.")
	}
	if wait := limit.wait(user, time.Now()); wait > 0 {
		done()
		return reply, nothing, rules.Refuse(
			"That is more than %d commands a minute, so nothing was rolled. Try again in %s. A very large command counts as several.",
			c.bot.RateLimit, secondsUntil(wait))
	}
	cost := store.CostOf(c.Context)
	c.Context = store.WithCost(c.Context, cost)
	reply, err = work()
	extra := int((cost.Writing+cost.Reading)/timePerCommand) + cost.Bytes/bytesPerCommand
	if extra == 0 {
		done()
		return reply, nothing, err
	}
	limit.charge(user, time.Now(), extra)
	return reply, done, err
}

// limitedTyping is like [call.limited], for suggestions. Over the limit, it skips the work.
func (b *Bot) limitedTyping(ctx context.Context, user chat.UserID, work func(context.Context)) {
	done, err := b.typing.queue(ctx, user)
	if err != nil {
		return
	}
	defer done()
	if b.typing.wait(user, time.Now()) > 0 {
		return
	}
	var cost store.Cost
	work(store.WithCost(ctx, &cost))
	b.typing.charge(user, time.Now(), int((cost.Writing+cost.Reading)*suggestionsPerCommand/timePerCommand))
}

// study runs a long read, such as a summary or an export, and charges its time to the caller.
func (c *call) study(work func() (chat.Reply, error)) (chat.Reply, error) {
	if wait := c.bot.reading.wait(c.User.ID, time.Now()); wait > 0 {
		return chat.Reply{}, rules.Refuse("That is a lot of summaries, exports and checks at once. Try again in %s. You can still roll.", secondsUntil(wait))
	}
	done, err := c.bot.beginLongRead(c.Context)
	if err != nil {
		return chat.Reply{}, rules.Refuse("Dugout is busy reading other logs. Try again in a minute.")
	}
	defer done()
	cost := store.CostOf(c.Context)
	began, quickReads := time.Now(), cost.Reading
	defer func() {
		cost.Reading = quickReads
		c.bot.reading.charge(c.User.ID, time.Now(), int(time.Since(began)/timePerLongRead))
	}()
	return work()
}

// beginLongRead waits until no other is running. With one at a time, memory is
// bounded, and quick commands always have a reader and a core.
func (b *Bot) beginLongRead(ctx context.Context) (done func(), err error) {
	select {
	case b.longRead <- struct{}{}:
		return func() { <-b.longRead }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

func secondsUntil(wait time.Duration) string { return text.Count(int(wait.Seconds())+1, "second") }
