package app

import (
	"dugout/internal/engine"
	"dugout/internal/rules"
)

// lastMeeting looks up whose turn it is to be at home, in the action's match.
func lastMeeting(a *engine.Action) (m rules.Meeting, err error) {
	next := playedResult(a)
	history, err := historyOf(a, next)
	m.Due, m.Match = history.DueHome(next)
	return m, err
}
