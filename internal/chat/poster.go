package chat

import (
	"context"
	"time"

	"dugout/internal/text"
)

// A Poster sends messages that answer no request. No call waits to try again,
// and a failure is a [*PostError].
type Poster interface {
	// Post sends a message. Repeating a nonce (at most 25 characters) within a
	// few minutes returns the first message instead of posting again.
	Post(ctx context.Context, to ChannelID, nonce string, m Message) (MessageID, error)
	// Edit replaces the whole of a posted message, its files too.
	Edit(ctx context.Context, in ChannelID, id MessageID, m Message) error
}

// A Transport can also open threads.
type Transport interface {
	Poster
	// OpenThread makes a public thread in a channel. It fails with a [*PostError], which
	// is permanent without the permission, or where the channel is itself a thread.
	OpenThread(ctx context.Context, in ChannelID, name string) (ChannelID, error)
}

// A PostError says why a message was not delivered, and whether to try again.
type PostError struct {
	Reason     text.Phrase   // safe to show and to log, such as "the bot may not post there"
	Permanent  bool          // trying again cannot help until someone acts
	Gone       bool          // the message to edit no longer exists, or is out of reach
	RetryAfter time.Duration // the least wait that was asked for, if any
}

func (e *PostError) Error() string { return string(e.Reason) }
