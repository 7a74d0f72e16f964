package commands

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/tables"
)

// rescoring returns the points of the season in play if the league took other
// rules, and whether any result that counts is now scored by different ones.
func rescoring(a *engine.Action, next *tables.Ruleset) (points tables.Points, rescored bool, err error) {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return points, false, err
	}
	inUse, err := a.Tx.PointsInUse(a.Server, season.Number)
	points, now := season.Scoring.Over(next.Points), season.Scoring.Under(leagueRules(a))
	return points, slices.ContainsFunc(inUse, func(p tables.Points) bool { return now.Over(p) != points }), err
}
