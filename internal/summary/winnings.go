package summary

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// readWinnings works the winnings out again if the result is no longer as it was played.
func (s *Summary) readWinnings(tx *store.Tx, _ store.Server) error {
	a := &s.account
	if a.Match == nil || !a.Match.Made(event.WinningsPhase, "") {
		return nil
	}
	amended := a.Result.Amended(a.Match)
	if amended == nil {
		return nil
	}
	stored, err := tx.Ruleset(a.Match.Rules)
	if err != nil {
		return err
	}
	r, err := tables.Restore(stored)
	if err != nil {
		return fmt.Errorf("restore ruleset %s: %w", a.Match.Rules.Short(), err)
	}
	winnings := rules.ReworkAmended(r, nil, a.Match, amended).Winnings
	a.Reworked = &winnings
	return nil
}
