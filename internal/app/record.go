package app

import (
	"cmp"
	"net/url"
	"time"

	"dugout/internal/aftermath"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/team"
	"dugout/internal/text"
)

// readRecord checks an amendment's sheets, date and link, and takes from them what the result leaves out.
func readRecord(a *engine.Action, m league.Amendment, r *league.Result) error {
	for _, side := range event.Sides() {
		typed, err := rules.ReadSheet(m.Teams.Of(side).Sheet)
		if err != nil {
			return err
		}
		if t := r.Teams.Of(side); m.Teams.Of(side).Casualties == nil {
			t.Casualties = max(t.Casualties, typed.Count(event.Inflicted))
		}
	}
	if r.Short && r.Conceder == "" {
		return text.Errorf("`short` is for a concession. Add `conceded`, or leave it out.")
	}
	if link, err := url.Parse(m.Link); m.Link != "" && (err != nil || link.Host == "" || link.Scheme != "https" && link.Scheme != "http") {
		return text.Errorf("`link` must be a web address that starts with https://.")
	}
	if m.Date == "" {
		return nil
	}
	const earliestZone = 14 * time.Hour
	day, err := time.Parse(time.DateOnly, m.Date)
	if err != nil || day.Unix() <= 0 || day.After(a.Now.Add(earliestZone)) {
		return text.Errorf("`date` must be today or earlier, written as in %s.", a.Now.UTC().Format(time.DateOnly))
	}
	r.At = min(day.Add(12*time.Hour).UnixMilli(), a.Event.At) // noon is that day almost everywhere
	return nil
}

// useRecordedRules has a new result follow its teams' rules, where the league has chosen none.
func useRecordedRules(a *engine.Action, m league.Amendment) error {
	for _, side := range event.Sides() {
		given := m.Teams.Of(side)
		if m.Match != 0 || a.League.Rules != "" || given.Name == "" {
			continue
		}
		if t, err := a.Tx.TeamNamed(a.Server, given.Name, given.Coach); err != nil || t.HasRoster() {
			a.Play.Book.Ruleset = rulesOf(a, t)
			return err
		}
	}
	return nil
}

// scratch returns an action whose play is thrown away, and cannot roll.
func scratch(a *engine.Action) *engine.Action {
	b := *a
	b.Event = &event.Event{}
	b.Play = rules.NewPlay(a.Play.Book, nil, b.Event)
	return &b
}

// checkRecord refuses a new result whose teams could not be fielded, or whose sheets do not fit
// them. It reports whether there are players to keep, so that the match needs a log.
func checkRecord(a *engine.Action, m league.Amendment, r league.Result) (hasPlayers bool, err error) {
	b, recorded := scratch(a), recordedOf(m, r)
	if err := recorded.Open(b.Play); err != nil {
		return false, err
	}
	for _, side := range event.Sides() {
		t, err := teamFor(b, side, false)
		if err == nil && t.ID != 0 {
			err = cmp.Or(mayField(a, t), fieldingOf(b, side, t).Resolve(b.Play))
		}
		if err != nil {
			return false, err
		}
		hasPlayers = hasPlayers || t.ID != 0 || m.Teams.Of(side).Sheet != ""
	}
	return hasPlayers, recorded.Enter(b.Play)
}

func recordedOf(m league.Amendment, r league.Result) rules.Recorded {
	recorded := rules.Recorded{Stage: r.Stage, Conceder: r.Conceder, Short: r.Short, Shootout: r.Shootout}
	for _, side := range event.Sides() {
		t := r.Teams.Of(side)
		*recorded.Teams.Of(side) = rules.RecordedTeam{Coach: t.Coach, Name: t.Name, Touchdowns: t.Touchdowns, Casualties: t.Casualties, Sheet: m.Teams.Of(side).Sheet}
	}
	return recorded
}

// playRecord makes the action's event the whole log of a new result, with its post-match rolls.
func playRecord(a *engine.Action, m league.Amendment, r *league.Result) error {
	recorded := recordedOf(m, *r)
	if err := cmp.Or(a.OpenMatch(), recorded.Open(a.Play)); err != nil {
		return err
	}
	if err := fieldTeams(a); err != nil {
		return err
	}
	if err := recorded.Resolve(a.Play); err != nil {
		return err
	}
	for _, side := range event.Sides() {
		if t := r.Teams.Of(side); t.Name == "" && a.Play.Match.Team(side).ID != 0 {
			t.Name, t.NamedBy = a.Play.Match.Team(side).Name, t.Coach
		}
	}
	return rollAftermath(a)
}

// payWalkover makes the rolls of a team whose opponent has given a fixture up unplayed.
func payWalkover(a *engine.Action, r league.Result) error {
	winner, t := r.Conceder.Other(), team.Team{}
	if winner == "" || !rules.HasWalkovers(a.Play.Book.Ruleset) {
		return nil
	}
	defer a.Play.Leave()
	for _, side := range event.Sides() {
		fielded, err := a.Tx.Team(a.Server, r.Teams.Of(side).ID)
		if side == winner {
			t = fielded
		}
		if err != nil {
			return err
		}
		a.Play.FieldAbsent(fieldingOf(a, side, fielded))
	}
	if !t.HasRoster() {
		return nil
	}
	a.Play.Walkover(winner, r.Match)
	e := aftermath.Walkover(a.Play.Match, a.Play.Book.Ruleset, winner)
	e.Kind, e.Match = team.Played, r.Match
	return addEntries(a, &t, e)
}
