package store

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"dugout/internal/audit"
	"dugout/internal/event"
)

// The most that one look at luck reads, so that its time is bounded.
const (
	maxLuckEvents = 25_000
	maxLuckBytes  = 32 << 20
)

// A Sample is the events that [Tx.Rolls] looked at.
type Sample struct {
	Events  int
	Since   int64 // when the oldest was made, in Unix milliseconds
	Partial bool  // there are older ones
	Running bool  // some are from a match that is not over
}

// errEnough ends a scan early.
var errEnough = errors.New("enough")

// Rolls calls visit with each step, and whose luck it is, of the newest events of a server,
// a match or a coach, holding one at a time. It leaves out secret rolls that are still secret.
//
// With a channel, it sees only what anyone there may: that channel's events, and
// those of matches whose summaries have been published.
func (tx *Tx) Rolls(f Filter, visit func(event.Coach, event.Step)) (Sample, error) {
	return tx.rollsUpTo(maxLuckEvents, maxLuckBytes, f, visit)
}

func (tx *Tx) rollsUpTo(maxEvents, maxBytes int, f Filter, visit func(event.Coach, event.Step)) (Sample, error) {
	var sample Sample
	read, size := 0, 0
	err := each(tx, func(row scanner) error {
		if read++; read > maxEvents || size > maxBytes {
			sample.Partial = true
			return errEnough
		}
		var body []byte
		var running, open bool
		var seats event.BySide[event.Coach]
		if err := row.Scan(new(EventID), &body, &running, &seats.Home, &seats.Away, &open); err != nil || body == nil {
			return err
		}
		size += len(body)
		var e rolled
		if err := json.Unmarshal(body, &e); err != nil {
			return fmt.Errorf("read an event's dice: %w", err)
		}
		sample.Events, sample.Since, sample.Running = sample.Events+1, e.At, sample.Running || running
		if !e.Secret || open {
			for _, step := range e.Steps {
				visit(step.LuckOf(cmp.Or(e.Action.Coach, e.Consent, e.Coach), seats), step)
			}
		}
		return nil
	}, rollsQuery(f), f.Server, f.Channel, f.Match, f.Coach)
	if errors.Is(err, errEnough) {
		err = nil
	}
	return sample, err
}

// rolled is as much of an event as luck needs.
type rolled struct {
	At      int64                       `json:"at"`
	Coach   event.Coach                 `json:"coach"`
	Consent event.Coach                 `json:"consent"`
	Action  struct{ Coach event.Coach } `json:"action"`
	Secret  bool                        `json:"secret"`
	Steps   []event.Step                `json:"steps"`
}

// rollsQuery reads the whole of a coach's matches, since either coach may roll for the other.
func rollsQuery(f Filter) string {
	columns := `
		iif(?2 IN ('', e.channel) OR EXISTS (
			SELECT 1 FROM results r WHERE r.server = e.server AND r.match = e.match AND published), body, NULL),
		EXISTS (SELECT 1 FROM matches m WHERE m.server = e.server AND m.number = e.match AND last_n IS NULL),
		coalesce((SELECT home FROM matches m WHERE m.server = e.server AND m.number = e.match), 0),
		coalesce((SELECT away FROM matches m WHERE m.server = e.server AND m.number = e.match), 0),
		e.match IS NOT NULL AND ` + isRevealed + ` OR ` + markedBy(audit.Secret) + ` <> 0`
	from := `INDEXED BY events_by_server WHERE server = ?1 AND ?3 = 0 AND ?4 = 0`
	switch {
	case f.Match != 0:
		from = `INDEXED BY events_by_match WHERE server = ?1 AND match = ?3 AND ?4 = ?4`
	case f.Coach != 0:
		from = `WHERE id IN (
			SELECT id FROM events INDEXED BY events_by_coach WHERE server = ?1 AND coach = ?4
			UNION ALL SELECT x.id FROM matches m CROSS JOIN events x INDEXED BY events_by_match ON x.server = ?1 AND x.match = m.number
			WHERE m.server = ?1 AND ?4 IN (m.home, m.away))`
	}
	return `SELECT id, ` + columns + ` FROM events e ` + from + ` ORDER BY 1 DESC`
}

// each calls visit for every row of a query, and keeps none.
func each(tx *Tx, visit func(scanner) error, query string, args ...any) error {
	_, err := all(tx, func(row scanner) (struct{}, error) { return struct{}{}, visit(row) }, query, args...)
	return err
}
