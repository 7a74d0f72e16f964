package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/store"
)

// join seats the caller, and shows what was done that would have needed their leave.
func join(c *call) (chat.Reply, error) {
	var server store.Server
	reply, err := withPanel(heedingHistory(func(a *engine.Action) error {
		server = a.Server
		return joinMatch(a)
	}))(c)
	if err != nil || !c.Result.Match.Rolled {
		return reply, err
	}
	var events []event.Event
	err = c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
		events, err = tx.MatchEvents(server, c.Result.Match.Number)
		return err
	})
	undone := map[int]bool{}
	for _, e := range events {
		undone[e.Supersedes] = undone[e.Supersedes] || e.Why == event.Undo
	}
	events = slices.DeleteFunc(events, func(e event.Event) bool {
		return (!undone[e.N] || len(e.Dice) == 0) && !event.Has[event.Unopposed](e.Changes)
	})
	reply.Lines = append(reply.Lines, c.words().Unopposed(events, undone)...)
	return reply, err
}

func joinMatch(a *engine.Action) error {
	if err := needMatch(a); err != nil {
		return err
	}
	coach, err := a.Enrol(a.User)
	if err != nil {
		return err
	}
	a.StepIn(event.Away)
	return a.Play.Join(coach)
}
