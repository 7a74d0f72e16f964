package app

import (
	"dugout/internal/engine"
	"dugout/internal/rules"
)

// lastMeeting looks up whose turn it is to be at home, in the action's match.
func lastMeeting(a *engine.Action) (m rules.Meeting, err error) {
	next := playedResult(a)
	if next.Stage.IsPlayoff() {
		plan, err := planFor(a, &next)
		_, m.Due = plan.Next(next)
		return m, err
	}
	history, err := historyOf(a, next)
	m.Due, m.Match = history.DueHome(next)
	return m, err
}
