package commands

import (
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/text"
)

func pageOption() chat.Option { return integer("page", "Which page", 1, 100_000) }

// paged returns the page of items that a call asks for, or else the last, and a
// private reply whose buttons turn the page.
func paged[T any](c *call, items []T, perPage int) ([]T, chat.Reply) {
	pages := max((len(items)+perPage-1)/perPage, 1)
	page := min(c.Args.IntOr("page", 1), pages)
	reply := chat.Reply{Private: true, Replace: c.Press != chat.NotPressed}
	var buttons []chat.Button
	turn := func(label text.Phrase, to int) {
		if to >= 1 && to <= pages {
			action := chat.Action{Command: c.Command, Args: with(c.Args, "page", strconv.Itoa(to)), Press: chat.Repeatable}
			buttons = append(buttons, chat.Button{Label: c.ownWords().Say(label), Action: action})
		}
	}
	turn("Previous", page-1)
	turn("Next", page+1)
	if pages > 1 {
		reply.Footer, reply.Rows = c.ownWords().Format("Page %d of %d", page, pages), inRows(buttons)
	}
	return items[(page-1)*perPage : min(page*perPage, len(items))], reply
}
