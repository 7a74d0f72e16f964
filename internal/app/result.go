package app

import (
	"cmp"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
)

// playedResult is the result so far of the match that the action is in.
func playedResult(a *engine.Action) league.Result {
	r := league.Of(a.Play.Match)
	r.Terms = league.TermsOf(a.Play.Book.Ruleset)
	return r
}

// restoreNames gives back any name that a team lost when someone else was forgotten.
func restoreNames(a *engine.Action, r *league.Result) (err error) {
	for _, side := range event.Sides() {
		if t := r.Teams.Of(side); err == nil && t.Name == "" && t.NamedBy != 0 {
			t.Name, err = a.Tx.SparedName(a.Server, r.Match, t.Coach)
		}
	}
	return err
}

// enterResult adds a result to the season in play, and may queue its summary.
func (c *Call) enterResult(a *engine.Action, r *league.Result, post bool) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	r.Season, r.At, r.Channel = season.Number, cmp.Or(r.At, a.Event.At), a.Channel
	if err := c.fillFixture(a, league.Result{}, r); err != nil {
		return err
	}
	if err := a.Tx.SaveResult(a.Server, *r); err != nil || !post {
		return err
	}
	return a.Tx.QueuePost(a.Server, r.Match, a.Channel)
}

// historyOf is this season's recent results for the coaches of a match.
func historyOf(a *engine.Action, r league.Result) (league.History, error) {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return nil, err
	}
	return a.Tx.RecentResultsOf(a.Server, season.Number, r.Teams.Home.Coach, r.Teams.Away.Coach)
}
