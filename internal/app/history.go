package app

import (
	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A HistoryQuery picks out events. A zero field lets any through.
type HistoryQuery struct {
	Match int
	Coach chat.UserID
	Only  audit.Mark
	From  int64 // a place in an earlier [History], which is left out; 0 to go back from the newest
	Newer bool
	Limit int
}

// History is some events, nearest to where the query began first.
type History struct {
	Items  []audit.Item
	Places []int64 // one for each item
	More   bool
}

// History lists events from as much of the log as the caller may read.
func (c *Call) History(q HistoryQuery) (h History, err error) {
	err = c.readView(func(tx *store.Tx, view store.Filter) error {
		filter := view
		filter.Match, filter.Mark = q.Match, q.Only
		if q.Match != 0 && view.Channel != "" {
			if _, err := matchInView(tx, view, q.Match); err != nil {
				return err
			}
		}
		if q.Coach != "" {
			coach, err := coachInView(tx, view, q.Coach)
			if err != nil {
				return err
			}
			filter.Coach = coach.Number
		}
		ids, err := tx.History(filter, store.Cursor{From: store.EventID(q.From), Newer: q.Newer}, q.Limit+1)
		h.More = len(ids) > q.Limit
		for _, id := range ids[:min(len(ids), q.Limit)] {
			item, err := c.item(tx, view, id)
			if err != nil {
				return err
			}
			h.Items, h.Places = append(h.Items, item), append(h.Places, int64(id))
		}
		return err
	})
	return h, err
}

// HistoryItem finds an event in this channel's log, or in that of a match.
func (c *Call) HistoryItem(n, match int) (item audit.Item, err error) {
	err = c.readView(func(tx *store.Tx, view store.Filter) error {
		channel := c.Channel
		if match != 0 {
			m, err := matchInView(tx, view, match)
			if err != nil {
				return err
			}
			channel = m.Channel
		}
		id, err := tx.EventID(channel, n)
		if err != nil {
			return err
		}
		if item, err = c.item(tx, view, id); err == nil && item.N == 0 {
			return text.Errorf("That log has no event #%d. Each channel numbers its own: `/audit history` shows the newest.", n)
		}
		return err
	})
	return item, err
}

// item reads an event, and any that it fixes, as the caller may see them.
func (c *Call) item(tx *store.Tx, view store.Filter, id store.EventID) (audit.Item, error) {
	reader := c.Result.Caller.Number
	item, err := tx.Item(view.Server, id, reader)
	if err != nil || item.Why != event.Fix {
		return item, err
	}
	if id, err = tx.EventID(chat.ChannelID(item.Channel), item.Supersedes); err != nil {
		return item, err
	}
	before, err := tx.Item(view.Server, id, reader)
	item.Before = &before.Event
	return item, err
}

// readView reads as much of the log as the caller may: this channel's, or for a
// commissioner the whole server's.
func (c *Call) readView(fn func(tx *store.Tx, view store.Filter) error) error {
	found, err := c.Look()
	if err != nil {
		return err
	}
	view := store.Filter{Server: store.ServerOf(c.Request)}
	if !found.Caller.Commissioner {
		view.Channel = c.Channel
	}
	return c.read(func(tx *store.Tx) error { return fn(tx, view) })
}

// matchInView finds a match that was played through the bot, if the caller may read its log.
func matchInView(tx *store.Tx, view store.Filter, number int) (store.Match, error) {
	m, err := tx.Match(view.Server, number)
	if err != nil {
		return m, err
	}
	viewer := league.Viewer{Commissioner: view.Channel == "", Channel: view.Channel}
	switch r, err := tx.Result(view.Server, number); {
	case err != nil:
		return m, err
	case m.Number == 0 && r.Recorded && viewer.SeesScore(r):
		return m, text.Errorf("Match %d was played in person, so it has no dice log. `/match summary match:%d` shows its result.", number, number)
	case view.Channel != "" && m.Channel != view.Channel:
		return store.Match{}, text.Errorf("Match %d was not played in this channel. Ask where it was played, or ask a commissioner.", number)
	case m.Number == 0:
		return m, text.Errorf("No match %d has been played through Dugout in this server. `/league matches` lists the results.", number)
	}
	return m, nil
}

func coachInView(tx *store.Tx, view store.Filter, user chat.UserID) (store.Coach, error) {
	coach, err := tx.CoachByUser(view.Server, user)
	if err == nil && coach.Number == 0 {
		return coach, text.Errorf("That person is not in the log here. Leave out `coach` to see everyone.")
	}
	return coach, err
}
