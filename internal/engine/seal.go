package engine

import (
	"time"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Between matches, a seal is renewed at this many events or bytes, so that it can
// always be exported. One that covers a secret roll lasts secretGrace times as long.
const (
	maxSealEvents = 4096
	maxSealBytes  = 4 << 20
	secretGrace   = 4
	manyDice      = 20 // with no more, events reach the first limit well before the second
)

// Seal is the commitment of the channel's live seed.
func (a *Action) Seal() event.Digest { return a.channel.commitment }

// SealedEvents is how many events the live seed covers so far.
func (a *Action) SealedEvents() int { return a.Event.N - a.channel.seal.First }

// Reveal makes the event the last under the live seed, and commits to the next.
func (a *Action) Reveal() { a.reveal = true }

// MayReveal refuses if the live seed would give away another person's secret roll.
func (a *Action) MayReveal() error {
	n, err := a.OthersSecret()
	if n != 0 {
		return text.Errorf("The seed would give away the dice of #%d, which someone else rolled in secret. "+
			"Ask them to show it or to use `/audit reveal` themselves, or ask a commissioner.", n)
	}
	return err
}

// OthersSecret is the first roll under the live seed that the caller may not give away, or 0.
func (a *Action) OthersSecret() (int, error) {
	secrets, err := a.Tx.Secrets(a.Server, a.Channel, a.channel.seal.First)
	for _, secret := range secrets {
		if secret.Coach != a.Caller.Number && !a.Caller.Commissioner {
			return secret.N, nil
		}
	}
	return 0, err
}

// postSeal saves a seal that the action's reply is the first to give.
func (a *Action) postSeal() error {
	if a.channel.seal.PostedBy != 0 {
		return nil
	}
	a.channel.seal.PostedBy = a.ID
	return a.Tx.SaveSeal(a.Server, a.Channel, a.channel.seal)
}

// renewLongSeal follows a roll outside any match with a reveal, if one is due.
func (a *Action) renewLongSeal() (*Reveal, error) {
	if a.reveal || a.channel.running != 0 || len(a.Event.Dice) == 0 {
		return nil, nil
	}
	if long, err := a.sealIsLong(); err != nil || !long {
		return nil, err
	}
	e := a.channel.hostEvent(a.Channel, audit.RenewCommand, a.Now)
	e.Add(event.Step{ID: "seal-renewed"})
	_, reveal, err := a.channel.reveal(a.Tx, a.Server, e, "", a.ID)
	return reveal, err
}

func (a *Action) sealIsLong() (bool, error) {
	first, fullness := a.channel.seal.First, a.SealedEvents()/maxSealEvents
	if fullness < secretGrace && len(a.Event.Dice) > manyDice {
		size, err := a.Tx.LogBytes(a.Channel, first)
		if err != nil {
			return false, err
		}
		fullness = max(fullness, size/maxSealBytes)
	}
	if fullness == 0 || fullness >= secretGrace {
		return fullness > 0, nil
	}
	secret, err := a.Tx.HasSecrets(a.Server, a.Channel, first)
	return !secret, err
}

// hostEvent starts the channel's next event, as one that no request made.
func (c *channel) hostEvent(id chat.ChannelID, command string, now time.Time) *event.Event {
	return &event.Event{Body: event.Body{
		V: event.Version, Channel: string(id), N: c.head.N + 1, At: now.UnixMilli(), Command: command, Seal: c.commitment,
	}}
}

// reveal appends the last event under the live seal, and begins another seal.
// postedBy is the interaction whose reply will give it, if any.
func (c *channel) reveal(tx *store.Tx, server store.Server, e *event.Event, button string, postedBy chat.InteractionID) (store.EventID, *Reveal, error) {
	log := chat.ChannelID(e.Channel)
	secrets, err := tx.Secrets(server, log, c.seal.First)
	if err != nil {
		return 0, nil, err
	}
	for _, secret := range secrets {
		e.Withholds = append(e.Withholds, secret.N)
	}
	old, next := c.seal, store.Seal{First: e.N + 1, Seed: audit.NewSeed(), PostedBy: postedBy}
	old.Last, e.NextSeal = e.N, audit.Commit(next.Seed)
	id, head, err := tx.Append(server, c.head, e, button)
	for _, seal := range []store.Seal{old, next} {
		if err == nil {
			err = tx.SaveSeal(server, log, seal)
		}
	}
	c.head, c.seal, c.commitment = head, next, e.NextSeal
	return id, &Reveal{old.Seed, old.First, head, e.NextSeal}, err
}
