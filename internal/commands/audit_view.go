package commands

import (
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/store"
)

// On buttons that turn a page of the log: where the last page ended.
const (
	beforeArg = "before"
	afterArg  = "after"
)

// view is as much of the log as the caller may read: this channel's, or for a
// commissioner the whole server's.
func (c *call) view() (store.Filter, error) {
	var view store.Filter
	_, err := c.do(func(a *engine.Action) error {
		if view.Server = a.Server; !a.Caller.Commissioner {
			view.Channel = a.Channel
		}
		return nil
	})
	return view, err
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
	case r.Recorded && viewer.SeesScore(r):
		return m, rules.Refuse("Match %d was played in person, so it has no dice log. `/match summary match:%d` shows its result.", number, number)
	case view.Channel != "" && m.Channel != view.Channel:
		return store.Match{}, rules.Refuse("Match %d was not played in this channel. Ask where it was played, or ask a commissioner.", number)
	case m.Number == 0:
		return m, rules.Refuse("No match %d has been played through Dugout in this server. `/league matches` lists the results.", number)
	}
	return m, nil
}

// coachInView finds the person that the coach option names.
func (c *call) coachInView(tx *store.Tx, view store.Filter) (store.Coach, error) {
	coach, err := tx.CoachByUser(view.Server, chat.UserID(c.Args["coach"]))
	if err == nil && coach.Number == 0 {
		return coach, rules.Refuse("That person is not in the log here. Leave out `coach` to see everyone.")
	}
	return coach, err
}

// onward is a button that repeats the call from another place in the log.
func (c *call) onward(label, way string, from int64) chat.Button {
	args := chat.Args{way: strconv.FormatInt(from, 10)}
	for _, filter := range []string{"match", "coach", "only"} {
		if c.Args.Has(filter) {
			args[filter] = c.Args[filter]
		}
	}
	return chat.Button{Label: label, Action: chat.Action{Command: c.Command, Args: args, Press: chat.Repeatable}}
}
