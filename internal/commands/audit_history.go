package commands

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/app"
	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/text"
)

// historyEvents is the most that a page lists.
const historyEvents = 10

func auditHistory(c *call) (chat.Reply, error) {
	reply := chat.Reply{Private: true, Replace: c.Press != chat.NotPressed}
	if c.Args.Has("event") {
		item, err := c.HistoryItem(c.Args.Int("event"), c.Args.Int("match"))
		if err == nil {
			reply.Card = &chat.Card{Title: c.ownWords().Say("History"), Lines: c.ownWords().HistoryDetail(item, c.Result.Caller.Commissioner)}
		}
		return reply, err
	}
	from, _ := strconv.ParseInt(cmp.Or(c.Args[afterArg], c.Args[beforeArg]), 10, 64)
	query := app.HistoryQuery{
		Match: c.Args.Int("match"), Coach: chat.UserID(c.Args["coach"]), Only: audit.Mark(c.Args["only"]),
		From: from, Newer: c.Args.Has(afterArg), Limit: historyEvents,
	}
	history, err := c.History(query)
	if err == nil {
		reply.Message = c.historyPage(query, history)
	}
	return reply, err
}

func (c *call) historyPage(query app.HistoryQuery, history app.History) chat.Message {
	m, wholeServer := chat.Message{Card: &chat.Card{Title: c.ownWords().Say("History of this channel")}}, c.Result.Caller.Commissioner
	if wholeServer {
		m.Card.Title = c.ownWords().Say("History of this server")
	}
	entries := c.ownWords().HistoryPage(history.Items, wholeServer)
	if len(entries) == 0 {
		m.Card.Lines = []text.Message{c.ownWords().Format("Nothing like that is in the log.")}
		return m
	}
	places := history.Places[:len(entries)]
	newer, older := query.From != 0, history.More || len(entries) < len(history.Items)
	if query.Newer {
		newer, older = older, newer
		slices.Reverse(places)
		slices.Reverse(entries)
	}
	m.Card.Lines = slices.Concat(entries...)[1:]
	m.Footer = c.ownWords().Format("Newest first. Add `event` for all about one.")
	var buttons []chat.Button
	if newer {
		buttons = append(buttons, c.onward("Newer", afterArg, places[0]))
	}
	if older {
		buttons = append(buttons, c.onward("Older", beforeArg, places[len(places)-1]))
	}
	m.Rows = inRows(buttons)
	return m
}
