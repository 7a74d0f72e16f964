package app

import (
	"math"

	"dugout/internal/audit"
	"dugout/internal/engine"
	"dugout/internal/store"
	"dugout/internal/summary"
	"dugout/internal/text"
)

// MaxLogSize is about the most bytes of JSON that one call reads, unless a single seal is larger.
const MaxLogSize = 24 << 20

// A Log is as much of a channel's or a match's log as has been revealed and fits in one reply.
type Log struct {
	store.Stretch
	Parts  []*audit.Export // none if it is too big
	Sealed int             // the newest event asked for, if that is under the live seal; otherwise 0
	span   store.Span
}

// IsTooBig reports whether the log is more than a verifier reads.
func (l Log) IsTooBig() bool { return l.Size > audit.MaxSize }

// A Reveal is a seed that has just been made public.
type Reveal = engine.Reveal

// RevealSeed retires the channel's seed. In a match that takes both coaches.
func (c *Call) RevealSeed(confirming Terms) (asked Terms, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		if a.SealedEvents() == 0 {
			return text.Errorf("Nothing has been rolled here since the last reveal. `/audit export` gives the log so far.")
		}
		if err := a.MayReveal(); err != nil {
			return err
		}
		if a.Match != nil {
			if err := a.MustPlay(); err != nil {
				return err
			}
			terms := a.Match.Position() + "." + a.Seal().Short()
			if ok, err := a.Agreed(terms, confirming, ""); !ok {
				asked = terms
				return err
			}
		}
		a.Play.Say("seed-revealed")
		a.Reveal()
		return nil
	})
	return asked, err
}

// JustRevealed reads what the call's own event revealed: its match, or else its seal.
func (c *Call) JustRevealed() (Log, error) {
	e, from := c.Result.Event, c.Result.Reveal.First
	if e.Match != 0 {
		from = c.Result.Match.First
	}
	return c.readLog(store.Span{Server: store.ServerOf(c.Request), Channel: c.Channel, From: from, To: e.N, Match: e.Match})
}

// Log reads the log of a match, or with 0 of this channel. If before is not 0, it stops short of that event.
func (c *Call) Log(match, before int) (Log, error) {
	if err := c.BeginLongRead(); err != nil {
		return Log{}, err
	}
	span := store.Span{Server: store.ServerOf(c.Request), Channel: c.Channel, From: 1, To: math.MaxInt}
	err := c.readView(func(tx *store.Tx, view store.Filter) error {
		if match == 0 {
			return nil
		}
		m, err := matchInView(tx, view, match)
		span = m.Span(view.Server)
		return err
	})
	if err != nil {
		return Log{}, err
	}
	if before != 0 {
		span.To = min(span.To, before-1)
	}
	log, err := c.readLog(span)
	if err == nil && log.First == 0 {
		return log, text.Errorf("The seed for those dice has not been revealed, so there is nothing to check yet. " +
			"`/audit reveal` reveals it, and so does the end of a match.")
	}
	return log, err
}

func (c *Call) readLog(span store.Span) (log Log, err error) {
	err = c.read(func(tx *store.Tx) (err error) {
		if log.Stretch, err = tx.Revealed(span, MaxLogSize); err != nil || log.First == 0 {
			return err
		}
		head, err := tx.HeadAt(span.Channel, span.To)
		if head.N > log.Last {
			log.Sealed = head.N
		}
		if span.From, span.To = log.First, log.Last; err == nil && !log.IsTooBig() {
			log.span = span
			log.Parts, err = tx.Export(span)
		}
		return err
	})
	return log, err
}

// ResultsIn reads those of a log's matches that are over, as they now stand.
func (c *Call) ResultsIn(log Log) (results []*summary.Summary, err error) {
	span := log.span
	err = c.read(func(tx *store.Tx) error {
		numbers, err := tx.MatchesEnded(span.Channel, span.From, span.To)
		if err != nil {
			return err
		}
		depth := summary.Told
		if span.Match == 0 { // the log has their play, and they may be many
			depth = summary.Score
		}
		for _, number := range numbers {
			if span.Match != 0 && number != span.Match {
				continue
			}
			s, err := summary.Read(tx, span.Server, number, depth)
			if err != nil {
				return err
			}
			results = append(results, s)
		}
		return nil
	})
	return results, err
}
