package commands

import (
	"slices"
	"strconv"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A page of history ends at this many events, or sooner at this many characters.
const (
	historyEvents = 10
	historyRoom   = 3000
)

func auditHistory(c *call) (chat.Reply, error) {
	view, err := c.view()
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Private: true, Replace: c.Press != chat.NotPressed}
	err = c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
		if c.Args.Has("event") {
			reply.Message, err = c.historyEvent(tx, view)
		} else {
			reply.Message, err = c.historyPage(tx, view)
		}
		return err
	})
	return reply, err
}

// historyEvent looks in this channel's log, or in that of the match named.
func (c *call) historyEvent(tx *store.Tx, view store.Filter) (chat.Message, error) {
	channel, whose := c.Channel, "This channel's"
	if c.Args.Has("match") {
		m, err := matchInView(tx, view, c.Args.Int("match"))
		if err != nil {
			return chat.Message{}, err
		}
		channel, whose = m.Channel, "That match's"
	}
	id, err := tx.EventID(channel, c.Args.Int("event"))
	if err != nil {
		return chat.Message{}, err
	}
	item, err := tx.Item(view.Server, id, c.Result.Caller.Number)
	if err == nil && item.N == 0 {
		err = rules.Refuse("%s log has no event #%d. Each channel numbers its own: `/audit history` shows the newest.", whose, c.Args.Int("event"))
	}
	return chat.Message{Card: &chat.Card{Title: "History", Lines: c.words().HistoryDetail(item, view.Channel == "")}}, err
}

func (c *call) historyFilter(tx *store.Tx, view store.Filter) (store.Filter, error) {
	filter := view
	filter.Match, filter.Mark = c.Args.Int("match"), audit.Mark(c.Args["only"])
	if filter.Match != 0 && view.Channel != "" {
		if _, err := matchInView(tx, view, filter.Match); err != nil {
			return filter, err
		}
	}
	if !c.Args.Has("coach") {
		return filter, nil
	}
	coach, err := c.coachInView(tx, view)
	filter.Coach = coach.Number
	return filter, err
}

func (c *call) historyCursor() store.Cursor {
	way := beforeArg
	if c.Args.Has(afterArg) {
		way = afterArg
	}
	from, _ := strconv.ParseInt(c.Args[way], 10, 64) // with none, 0 is the newest
	return store.Cursor{From: store.EventID(from), Newer: way == afterArg}
}

func (c *call) historyPage(tx *store.Tx, view store.Filter) (chat.Message, error) {
	filter, err := c.historyFilter(tx, view)
	if err != nil {
		return chat.Message{}, err
	}
	cursor := c.historyCursor()
	ids, err := tx.History(filter, cursor, historyEvents+1)
	if err != nil {
		return chat.Message{}, err
	}
	entries, err := c.historyEntries(tx, view, ids)
	if err != nil {
		return chat.Message{}, err
	}
	newer, older := cursor.From != 0, len(entries) < len(ids)
	if ids = ids[:len(entries)]; cursor.Newer {
		newer, older = older, newer
		slices.Reverse(ids)
		slices.Reverse(entries)
	}
	m := chat.Message{Card: &chat.Card{Title: "History of this channel"}}
	if view.Channel == "" {
		m.Card.Title = "History of this server"
	}
	if len(ids) == 0 {
		m.Card.Lines = []text.Message{text.Format("Nothing like that is in the log.")}
		return m, nil
	}
	m.Card.Lines = slices.Concat(entries...)[1:]
	m.Footer = text.Format("Newest first. Add `event` for all about one.")
	var buttons []chat.Button
	if newer {
		buttons = append(buttons, c.onward("Newer", afterArg, int64(ids[0])))
	}
	if older {
		buttons = append(buttons, c.onward("Older", beforeArg, int64(ids[len(ids)-1])))
	}
	m.Rows = inRows(buttons)
	return m, nil
}

// historyEntries tells as many of the events as fit on a page, each after a blank line.
func (c *call) historyEntries(tx *store.Tx, view store.Filter, ids []store.EventID) ([][]text.Message, error) {
	var entries [][]text.Message
	length := 0
	for _, id := range ids[:min(len(ids), historyEvents)] {
		item, err := tx.Item(view.Server, id, c.Result.Caller.Number)
		if err != nil {
			return nil, err
		}
		entry := append([]text.Message{nil}, c.words().HistoryItem(item, view.Channel == "")...)
		if length += render.Length(entry); length > historyRoom && len(entries) > 0 {
			break
		}
		entries = append(entries, entry)
	}
	return entries, nil
}
