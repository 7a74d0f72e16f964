package store

import (
	"slices"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A marked event is one that is being listed in the marks table.
type marked struct {
	id    EventID
	coach event.Coach
	match int
}

// mark lists a new event under each of its marks, and marks any that it acts on.
func (tx *Tx) mark(server Server, id EventID, e *event.Event) error {
	channel := chat.ChannelID(e.Channel)
	for _, mark := range audit.MarksOf(e) {
		if err := tx.list(server, channel, mark, marked{id, e.Coach, audit.MatchOf(e)}, 0); err != nil {
			return err
		}
	}
	mark, n := audit.Target(e)
	if n == 0 {
		return nil
	}
	target, err := first(tx, func(row scanner) (marked, error) {
		var m marked
		err := row.Scan(&m.id, &m.coach, &m.match)
		return m, err
	}, `SELECT id, coalesce(coach, 0), coalesce(match, 0) FROM events WHERE channel = ? AND n = ?`, channel, n)
	if err != nil {
		return err
	}
	return tx.list(server, channel, mark, target, e.N)
}

// list adds an event to every list that a [Filter] may look for it in.
func (tx *Tx) list(server Server, channel chat.ChannelID, mark audit.Mark, m marked, by int) error {
	for _, place := range slices.Compact([]Filter{{Channel: channel}, {}, {Match: m.match}}) {
		for _, coach := range slices.Compact([]event.Coach{0, m.coach}) {
			err := tx.exec(`INSERT OR REPLACE INTO marks VALUES (?, ?, ?, ?, ?, ?, ?)`, server, mark, place.Channel, place.Match, coach, m.id, by)
			if err != nil {
				return err
			}
		}
	}
	return nil
}

// markedBy is SQL for the later event that put a mark on the event called e, or 0.
func markedBy(mark audit.Mark) string {
	return `coalesce((
		SELECT by_n FROM marks m WHERE m.server = e.server AND m.mark = '` + string(mark) + `'
		AND m.channel = '' AND m.match = 0 AND m.coach = 0 AND m.event = e.id), 0)`
}

// isRevealed is SQL for whether the seed of the event called e is public.
const isRevealed = `e.n < (SELECT max(first_n) FROM seals WHERE seals.channel = e.channel)`
