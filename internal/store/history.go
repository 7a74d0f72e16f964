package store

import (
	"cmp"
	"math"
	"slices"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A Filter picks out some of a server's events. A zero field lets any through.
type Filter struct {
	Server  Server
	Channel chat.ChannelID
	Match   int // its own events, and the league's about it
	Coach   event.Coach
	Mark    audit.Mark
}

// A Cursor is a place between two events, and a way to go from it. The zero
// Cursor goes back from the newest.
type Cursor struct {
	From  EventID // which is not itself included
	Newer bool
}

// History returns the ids of up to limit events that pass a filter, nearest to
// the cursor first. It passes over no events but those of the filter's own
// match or coach, so its cost does not grow with anyone else's.
func (tx *Tx) History(f Filter, c Cursor, limit int) ([]EventID, error) {
	lists, err := tx.lists(f, c)
	if err != nil {
		return nil, err
	}
	var ids []EventID
	for _, l := range lists {
		found, err := l.read(tx, c.Newer, limit)
		if err != nil {
			return nil, err
		}
		ids = append(ids, found...)
	}
	if slices.Sort(ids); !c.Newer {
		slices.Reverse(ids)
	}
	ids = slices.Compact(ids)
	return ids[:min(len(ids), limit)], nil
}

// A list is a run of one index, in the order of the log.
type list struct {
	from, key    string // SQL: the table with its conditions, and what it is in order of
	args         []any
	above, below EventID // bounds on key, which are not included
}

// read gives the list's first few ids.
func (l list) read(tx *Tx, newer bool, limit int) ([]EventID, error) {
	return all(tx, column[EventID], l.query(newer), append(slices.Clip(l.args), l.above, l.below, limit)...)
}

func (l list) query(newer bool) string {
	order := ` DESC`
	if newer {
		order = ` ASC`
	}
	return `SELECT id FROM ` + l.from + ` AND ` + l.key + ` > ? AND ` + l.key + ` < ? ORDER BY ` + l.key + order + ` LIMIT ?`
}

func (c Cursor) list(key, from string, args ...any) list {
	if c.Newer {
		return list{from, key, args, c.From, math.MaxInt64}
	}
	return list{from, key, args, 0, cmp.Or(c.From, math.MaxInt64)}
}

// indexed is a list from one of the indexes of events.
func (c Cursor) indexed(index, conditions string, args ...any) list {
	return c.list("id", `events INDEXED BY `+index+` WHERE `+conditions, args...)
}

// lists chooses the indexes that hold what a filter lets through.
func (tx *Tx) lists(f Filter, c Cursor) ([]list, error) {
	switch {
	case f.Mark != "":
		return []list{c.marked(f, f.Mark)}, nil
	case f.Match != 0:
		own := c.indexed("events_by_match", `server = ? AND match = ? AND ? IN (0, coach) AND ? IN ('', channel)`, f.Server, f.Match, f.Coach, f.Channel)
		return []list{own, c.marked(f, audit.League)}, nil
	case f.Coach != 0:
		return []list{c.indexed("events_by_coach", `server = ? AND coach = ? AND ? IN ('', channel)`, f.Server, f.Coach, f.Channel)}, nil
	case f.Channel == "":
		return []list{c.indexed("events_by_server", `server = ?`, f.Server)}, nil
	}
	var err error // a channel's own index is in order of position
	c.From, err = first(tx, column[EventID], `SELECT n FROM events WHERE id = ? AND channel = ?`, c.From, f.Channel)
	return []list{c.list("n", `events WHERE channel = ? AND +server = ?`, f.Channel, f.Server)}, err
}

func (c Cursor) marked(f Filter, mark audit.Mark) list {
	listedIn := f.Channel
	if f.Match != 0 {
		listedIn = ""
	}
	return c.list("m.event", `marks m CROSS JOIN events e ON e.id = m.event
		WHERE m.server = ? AND m.mark = ? AND m.channel = ? AND m.match = ? AND m.coach = ? AND ? IN ('', e.channel)`,
		f.Server, mark, listedIn, f.Match, f.Coach, f.Channel)
}

// EventID finds the event at a position in a channel's log. It is 0 if there is none.
func (tx *Tx) EventID(channel chat.ChannelID, n int) (EventID, error) {
	return first(tx, column[EventID], `SELECT id FROM events WHERE channel = ? AND n = ?`, channel, n)
}
