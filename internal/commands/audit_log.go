package commands

import (
	"math"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

// maxLogSize is about the most bytes of JSON that one reply reads, unless a single
// seal is larger. A button leads to the rest.
const maxLogSize = 24 << 20

// A revealedLog is as much of a span as has been revealed and fits in one reply.
type revealedLog struct {
	store.Span
	store.Stretch
	parts  []*audit.Export // none if it is too big to verify
	sealed int             // the span's newest event, if that is under the live seal; otherwise 0
}

// studyLog answers from the log that was asked for, unless it is too big to read.
func (c *call) studyLog(answer func(revealedLog) (chat.Reply, error)) (chat.Reply, error) {
	return c.study(func() (chat.Reply, error) {
		log, err := c.askedLog()
		switch {
		case err != nil:
			return chat.Reply{}, err
		case log.isTooBig():
			return c.tooBigReply(log), nil
		}
		return answer(log)
	})
}

// askedLog reads the log of the match named, or of this channel.
func (c *call) askedLog() (revealedLog, error) {
	view, err := c.view()
	if err != nil {
		return revealedLog{}, err
	}
	span := store.Span{Server: view.Server, Channel: c.Channel, From: 1, To: math.MaxInt}
	if c.Args.Has("match") {
		err = c.bot.Engine.Read(c.Context, func(tx *store.Tx) error {
			m, err := matchInView(tx, view, c.Args.Int("match"))
			span = m.Span(view.Server)
			return err
		})
		if err != nil {
			return revealedLog{}, err
		}
	}
	if c.Args.Has(beforeArg) {
		span.To = min(span.To, c.Args.Int(beforeArg)-1)
	}
	log, err := c.readLog(span)
	if err == nil && log.First == 0 {
		return log, rules.Refuse("The seed for those dice has not been revealed, so there is nothing to check yet. " +
			"`/audit reveal` reveals it, and so does the end of a match.")
	}
	return log, err
}

func (c *call) readLog(span store.Span) (revealedLog, error) {
	log := revealedLog{Span: span}
	err := c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
		if log.Stretch, err = tx.Revealed(span, maxLogSize); err != nil || log.First == 0 {
			return err
		}
		head, err := tx.HeadAt(span.Channel, span.To)
		if head.N > log.Last {
			log.sealed = head.N
		}
		if span.From, span.To = log.First, log.Last; err == nil && !log.isTooBig() {
			log.parts, err = tx.Export(span)
		}
		return err
	})
	return log, err
}

// logReply is a private reply with word of what the log leaves out, and a way to what came earlier.
func (c *call) logReply(log revealedLog, lines ...text.Message) chat.Reply {
	reply := private(lines...)
	if log.sealed != 0 {
		reply.Lines = append(reply.Lines, text.Format("Nothing after #%d is covered, up to the newest, #%d: that seed is still secret. `/audit reveal` reveals it.", log.Last, log.sealed))
	}
	if log.Earlier {
		reply.Lines = append(reply.Lines, text.Format("The log before #%d is too long to come in the same reply.", log.First))
		reply.Rows = [][]chat.Button{{c.onward("Earlier", beforeArg, int64(log.First))}}
	}
	return reply
}

func (l revealedLog) isTooBig() bool { return l.Size > audit.MaxSize }

func (c *call) tooBigReply(log revealedLog) chat.Reply {
	return c.logReply(log, text.Format("#%d to #%d must be checked together, and are over the limit of %d MiB. `/audit history` still shows them.",
		log.First, log.Last, audit.MaxSize>>20))
}
