package app

import (
	"cmp"

	"dugout/internal/aftermath"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/team"
	"dugout/internal/text"
)

// A Correction is what an amendment has done to a team, and what the team had spent by then.
type Correction struct {
	TeamChange
	Spent aftermath.Spent
}

// checkCorrection refuses an amendment that a match's rosters cannot follow.
func checkCorrection(a *engine.Action, d league.Decision) error {
	m := d.Amendment
	f, err := findFinished(a, d.Was.Match)
	if err != nil {
		return err
	}
	for _, side := range event.Sides() {
		was, now := d.Was.Teams.Of(side), d.Now.Teams.Of(side)
		switch {
		case f.match == nil && m.Teams.Of(side).Sheet != "":
			return text.Errorf("Match %d was saved with no players, so it takes no sheet. Void it, and use `/league record` again.", d.Was.Match)
		case f.match != nil && f.match.Team(side).ID != 0 && match.KeyOf(was.Name) != match.KeyOf(now.Name):
			return text.Errorf("“%s” played match %d with its roster. `/team edit` renames it. If another team played, void the match and record it again.", was.Name, d.Was.Match)
		}
	}
	b := scratch(a)
	f.result, b.Play.Book.Ruleset = d.Now, cmp.Or(f.rules, a.Play.Book.Ruleset)
	_, err = f.reports(b, m)
	return cmp.Or(err, rules.CheckShort(b.Play, d.Now.Short && !d.Was.Short))
}

// reports reads an amendment's sheets against the result as amended.
func (f *finished) reports(a *engine.Action, m league.Amendment) (changes []event.Change, err error) {
	for _, side := range event.Sides() {
		typed, err := rules.ReadSheet(m.Teams.Of(side).Sheet)
		if err != nil {
			return nil, err
		}
		if typed == nil {
			continue
		}
		reported, err := a.Play.Report(f.owed(side), typed)
		if err != nil {
			return nil, err
		}
		changes = append(changes, reported)
	}
	return changes, nil
}

// correctTeams puts both teams right after a result has been changed.
func (c *Call) correctTeams(a *engine.Action, m league.Amendment) error {
	f, err := findFinished(a, m.Match)
	if err == nil && f.match != nil {
		err = f.amend(a, m)
	}
	c.Corrections = nil
	for _, side := range event.Sides() {
		var made TeamChange
		if err == nil {
			made, err = f.correct(a, side)
		}
		if err == nil && made.Entries != nil {
			var since []team.Entry
			since, err = a.Tx.EntriesAfterMatch(a.Server, made.Team.ID, m.Match)
			c.Corrections = append(c.Corrections, Correction{made, aftermath.SpentIn(since)})
		}
	}
	return err
}

// amend gives the match an amendment's sheets, and whatever follows from them and from its new result.
func (f *finished) amend(a *engine.Action, m league.Amendment) error {
	reports, err := f.reports(a, m)
	if err == nil {
		err = f.settle(a, reports...)
	}
	if err != nil || !f.result.Stands() {
		return err
	}
	var rolls []event.Change
	for _, side := range event.Sides() {
		o := f.owed(side)
		t, err := a.Tx.Team(a.Server, o.Match.Team(side).ID)
		if err != nil {
			return err
		}
		rolls = append(rolls, o.CatchUp(a.Play, t)...)
	}
	return f.settle(a, rolls...)
}

// owed is one side of the match, under its result.
func (f *finished) owed(side event.Side) rules.Owed {
	return rules.Owed{Match: cmp.Or(f.result.Amended(f.match), f.match), Rules: f.rules, Side: side}
}

// correct keeps the rolls of a fixture that was given up for as long as that is its result.
func (f *finished) correct(a *engine.Action, side event.Side) (TeamChange, error) {
	if f.match != nil {
		return f.reach(a, side, team.Corrected)
	}
	return reconcile(a, f.result.Teams.Of(side).ID, team.Entry{Kind: team.Corrected, Match: f.result.Match}, func(applied []team.Entry) (want team.Entry) {
		if len(applied) > 0 && f.result.Stands() && f.result.Conceder == side.Other() {
			want = applied[0]
		}
		return want
	})
}
