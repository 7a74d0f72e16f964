package commands

import (
	"slices"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// recentSpecials is how far back a repeat is looked for, in uses of one command.
const recentSpecials = 200

// offField is an act that belongs to no match, so that nobody is there to confirm
// a second try. Instead it says if the coach has rolled it for that player before,
// in any channel.
func offField(fn act) act {
	return func(a *engine.Action) error {
		a.StepAside()
		if a.Press != chat.NotPressed { // a button acts only once
			return fn(a)
		}
		earlier, err := a.Tx.Specials(a.Server, a.Caller.Number, a.Command, recentSpecials)
		if err != nil {
			return err
		}
		earlier = slices.DeleteFunc(earlier, func(e event.Event) bool {
			return len(e.Dice) == 0 || !rules.SamePlayer(e.Option("player"), a.Args["player"])
		})
		if len(earlier) == 0 {
			return fn(a)
		}
		last, where := earlier[0], event.Phrase("another channel")
		if last.Channel == a.Event.Channel {
			where = event.Phrasef("#%d", last.N)
		}
		a.Play.Announce("A repeat").Text = event.Phrasef("This coach has rolled that %s before, last on %s, in %s.",
			text.Count(len(earlier), "time"), time.UnixMilli(last.At).UTC().Format("2 January 2006"), where)
		return fn(a)
	}
}
