package outbox

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"runtime/debug"
	"time"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/store"
)

// deliver tries a post once, and records the outcome. It retries that write
// until it succeeds, since a message whose posting is not recorded is posted again.
func (s *Sender) deliver(ctx context.Context, p store.Post) {
	message, err := s.send(ctx, p)
	if err != nil && ctx.Err() != nil {
		return
	}
	record := s.outcome(p, message, err)
	for failures := 0; ; failures++ {
		err := s.Store.Write(context.WithoutCancel(ctx), record)
		if err == nil {
			return
		}
		s.Logger.Error("record a post's delivery", "server", p.Server, "match", p.Match, "notice", p.Notice, "error", err)
		select {
		case <-ctx.Done():
			return
		case <-time.After(backoff(failures)):
		}
	}
}

func (s *Sender) words(ctx context.Context, p store.Post) render.Words {
	if s.Words == nil {
		return render.Words{}
	}
	return s.Words(ctx, p)
}

// send posts a message, edits it, or says why it cannot go. It gives no id if there was nothing to say.
func (s *Sender) send(ctx context.Context, p store.Post) (_ chat.MessageID, err error) {
	defer func() {
		if v := recover(); v != nil {
			err = fmt.Errorf("panic: %v\n%s", v, debug.Stack())
		}
	}()
	if p.Refusal != "" {
		return s.Poster.Post(ctx, p.To, nonce("refusal", p, p.Version), s.words(ctx, p).Undelivered(p.Match, p.Refusal))
	}
	m, err := s.Compose(ctx, p)
	switch {
	case err != nil:
		return "", err
	case m.Card == nil && len(m.Lines) == 0:
		return "", nil
	case p.Message != "":
		return p.Message, s.Poster.Edit(ctx, p.To, p.Message, m)
	}
	return s.Poster.Post(ctx, p.To, nonce("summary"+p.Notice.String(), p, p.Posting), m)
}

// nonce is the same for every try at one message, in this process or the next.
func nonce(kind string, p store.Post, serial int) string {
	sum := sha256.Sum256(fmt.Appendln(nil, kind, p.Server, p.Match, p.To, serial))
	return hex.EncodeToString(sum[:12])
}

// outcome is the write that records how a try ended.
func (s *Sender) outcome(p store.Post, message chat.MessageID, err error) func(*store.Tx) error {
	failure, known := errors.AsType[*chat.PostError](err)
	if err != nil && !known {
		s.Logger.Error("make a post", "server", p.Server, "match", p.Match, "notice", p.Notice, "error", err)
		failure = &chat.PostError{}
	}
	now := s.now()
	return func(tx *store.Tx) error {
		switch {
		case err != nil && !failure.Permanent:
			asked := failure.RetryAfter + time.Millisecond // the store rounds down to a millisecond
			return tx.DelayPost(p, now.Add(max(asked, backoff(p.Failures))), now.Add(asked))
		case p.Refusal != "" || err == nil && message == "":
			return tx.MarkPostSettled(p)
		case err == nil:
			return tx.MarkPostSent(p, message)
		case failure.Gone && p.Message != "":
			return tx.MarkPostLost(p)
		}
		return tx.MarkPostRefused(p, failure.Error())
	}
}

func backoff(failures int) time.Duration { return min(firstWait<<min(failures, 10), longestWait) }
