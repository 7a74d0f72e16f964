package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// rework follows every act in a match. Once that is over, it keeps the teams and the summary up to date.
func (c *Call) rework(a *engine.Action) error {
	if !a.Play.InMatch() {
		return nil
	}
	if a.Match != nil {
		if err := a.Play.Rework(a.Match); err != nil {
			return err
		}
	}
	c.queued = c.queued || event.Has[event.Settled](a.Event.Changes)
	if a.Play.Match.Ended == nil || a.Play.Match == a.Match {
		return nil
	}
	if err := reachTeams(a); err != nil || a.Match == nil || a.Match.Ended == nil {
		return err
	}
	for _, side := range event.Sides() {
		if err := reworkMistakes(a, side); err != nil {
			return err
		}
	}
	amended, err := amendedMatch(a)
	if err != nil {
		return err
	}
	if amended != nil {
		a.Play.Hint("since-amended")
	}
	c.queued = true
	return repost(a, a.Match.Number)
}

// amendedMatch is the action's match under the league's result, or nil if that is as played.
func amendedMatch(a *engine.Action) (*match.State, error) {
	result, err := a.Tx.Result(a.Server, a.Match.Number)
	return result.Amended(a.Match), err
}

// followAmendment replaces what earlier events worked out from a result that has since been amended.
func followAmendment(a *engine.Action, played *Played) error {
	amended, err := amendedMatch(a)
	if amended == nil {
		return err
	}
	reworked := rules.ReworkAmended(a.Play.Book.Ruleset, a.Play.Leagues, a.Match, amended)
	stale := func(r event.Phase) bool { return slices.Contains(reworked.Phases, r) }
	shown := slices.IndexFunc(played.Phases, stale)
	if shown < 0 {
		return err
	}
	for i := range played.Earlier {
		e := &played.Earlier[i]
		e.Steps = slices.DeleteFunc(e.Steps, func(s event.Step) bool { return stale(s.Phase) })
	}
	again := played.Earlier[0]
	again.Steps = append([]event.Step{{ID: "as-amended", Phase: played.Phases[shown]}}, reworked.Steps...)
	again.Text = reworked.Text
	played.Earlier = slices.Insert(played.Earlier, 0, again)
	return err
}
