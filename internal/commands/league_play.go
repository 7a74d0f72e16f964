package commands

import (
	"cmp"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
)

// playedResult is the result so far of the match that the action is in.
func playedResult(a *engine.Action) league.Result {
	r := league.Of(a.Play.Match)
	r.Terms = league.TermsOf(a.Play.Book.Ruleset)
	return r
}

// closeMatch reveals the seed of a match that has just ended, and hands its result
// to the league. One abandoned before any die has no summary.
func (c *call) closeMatch(a *engine.Action) error {
	a.Reveal()
	r := playedResult(a)
	if a.Match.Host.Side == "" && a.Play.Book.Variants.HomeSwaps { // the teams take turns at home even if nobody rolled the bonus
		history, err := historyOf(a, r)
		if err != nil {
			return err
		}
		due, _ := history.DueHome(r)
		r.Host = cmp.Or(due, r.Host)
	}
	if err := restoreNames(a, &r); err != nil {
		return err
	}
	if r.Counts() { // either name may have been taken or moved since the match began
		if err := cmp.Or(checkOwner(a, r, event.Home), checkOwner(a, r, event.Away)); err != nil {
			return err
		}
	}
	c.Queued = !r.Abandoned || a.Match.Rolled
	return enterResult(a, &r, c.Queued)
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
func enterResult(a *engine.Action, r *league.Result, post bool) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	r.Season, r.At, r.Channel = season.Number, a.Event.At, a.Channel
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

// heedingHistory follows an act that settles a match's coaches, names or rules with the
// league's checks: whose the teams are, rematches, and whose turn it is to be at home.
func heedingHistory(fn act) act {
	return func(a *engine.Action) error {
		if err := fn(a); err != nil {
			return err
		}
		if err := checkFielded(a); err != nil {
			return err
		}
		next, swaps := playedResult(a), a.Play.Book.Variants.HomeSwaps
		if a.Play.Match.SeatOpen() || next.Terms.RematchFine == 0 && !swaps {
			return nil
		}
		history, err := historyOf(a, next)
		if m := history.Rematch(next); m.Side != "" {
			a.Play.Announce("Rematch").Text = render.RematchWarning(m)
		}
		if side, last := history.DueHome(next); swaps && side != "" {
			a.Play.Announce("At home: %s", side).Text = event.Phrasef("They were away in match %d.", last)
			a.Play.Hint("`/special ocbbl home` rolls the home bonus.")
		}
		return err
	}
}
