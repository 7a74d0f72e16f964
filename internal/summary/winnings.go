package summary

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// readWinnings works the winnings out again if the result is no longer as it was played.
func (s *Summary) readWinnings(tx *store.Tx, _ store.Server) error {
	a := &s.account
	if a.Match == nil || a.Match.Ended == nil || a.Result.Abandoned || !a.Match.Made(event.WinningsRite, "") {
		return nil
	}
	amended := s.amended()
	amended.Concession = amended.Conceder()
	for _, side := range event.Sides() { // the rules award a concession's score themselves
		amended.Team(side).Score = a.Result.Teams.Of(side).Touchdowns
	}
	if sameResult(a.Match, amended) {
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
	winnings := rules.WinningsOf(r, amended)
	a.Reworked = &winnings
	return nil
}

func sameResult(a, b *match.State) bool {
	return a.Stage == b.Stage && a.Concession == b.Concession && a.Teams.Home.Score == b.Teams.Home.Score && a.Teams.Away.Score == b.Teams.Away.Score
}
