package app

import (
	"dugout/internal/aftermath"
	"dugout/internal/engine"
	"dugout/internal/event"
)

// reworkMistakes keeps winnings that the action has paid late from escaping a team's expensive mistakes.
func reworkMistakes(a *engine.Action, side event.Side) error {
	was, now := a.Match.Team(side), a.Play.Match.Team(side)
	if now.ID == 0 || now.Winnings == nil || was.Winnings != nil && *was.Winnings >= *now.Winnings {
		return nil
	}
	history, err := a.Tx.Entries(a.Server, now.ID)
	stake, lost := aftermath.Staked(history, a.Match.Number)
	if err != nil || stake == nil {
		return err
	}
	t, err := a.Tx.Team(a.Server, now.ID)
	if err != nil {
		return err
	}
	return a.Play.ForTeam(t.Name, rulesOf(a, t), func() error {
		if entries := a.Play.MistakesAgain(*stake, lost); entries != nil {
			return addEntries(a, &t, entries...)
		}
		return nil
	})
}
