package app

import (
	"cmp"
	"math"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/rules/manage"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// A TeamView is a team, with its rules and the coaches that it names.
type TeamView struct {
	Team    team.Team
	Rules   *tables.Ruleset
	Coaches league.Coaches
	Results []league.Result // newest first, where they were asked for
}

func viewOf(a *engine.Action, t team.Team) (TeamView, error) {
	coaches, err := a.Tx.CoachesIn(a.Server, nil, t.Coach)
	return TeamView{Team: t, Rules: rulesOf(a, t), Coaches: coaches}, err
}

// Team finds a team by name, or the caller's only one. It reads none of its history.
func (c *Call) Team(name string) (view TeamView, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		t, err := findTeam(a, name)
		if err == nil {
			view, err = viewOf(a, t)
		}
		return err
	})
	return view, err
}

// TeamWithResults is like [Call.Team], with some of its newest results.
func (c *Call) TeamWithResults(name string, most int) (view TeamView, err error) {
	if view, err = c.Team(name); err != nil {
		return view, err
	}
	err = c.read(func(tx *store.Tx) (err error) {
		server := store.ServerOf(c.Request)
		if view.Results, err = tx.LatestResults(server, view.Team.ID, most); err == nil {
			view.Coaches, err = tx.CoachesIn(server, view.Results, view.Team.Coach)
		}
		return err
	})
	return view, err
}

// TeamHistory is a team with all its results, and all its entries, oldest first.
func (c *Call) TeamHistory(name string) (view TeamView, entries []team.Entry, err error) {
	if view, err = c.TeamWithResults(name, math.MaxInt32); err != nil {
		return view, nil, err
	}
	err = c.read(func(tx *store.Tx) (err error) {
		server := store.ServerOf(c.Request)
		if entries, err = tx.Entries(server, view.Team.ID); err != nil {
			return err
		}
		coaches := []event.Coach{view.Team.Coach}
		for _, e := range entries {
			coaches = append(coaches, e.By, e.Coach)
		}
		view.Coaches, err = tx.CoachesIn(server, view.Results, coaches...)
		return err
	})
	return view, entries, err
}

// Career is like [Call.TeamHistory], and finds one of the team's players, or else one who has left.
func (c *Call) Career(name, player string) (TeamView, []team.Entry, team.Player, error) {
	view, entries, err := c.TeamHistory(name)
	if err != nil {
		return view, nil, team.Player{}, err
	}
	found, err := manage.FindPlayer(view.Team.Players, player)
	for _, e := range slices.Backward(entries) {
		if gone, missing := manage.FindPlayer(e.Leaves, player); err != nil && missing == nil {
			return view, entries, gone, nil
		}
	}
	return view, entries, found, err
}

// Teams lists a coach's teams, or everyone's, by name and with the retired last.
func (c *Call) Teams(coach chat.UserID) (views []TeamView, err error) {
	found, err := c.Look()
	if err != nil {
		return nil, err
	}
	err = c.read(func(tx *store.Tx) error {
		server := store.ServerOf(c.Request)
		only, err := tx.CoachByUser(server, coach)
		if err != nil || coach != "" && only.Number == 0 {
			return err
		}
		teams, err := tx.Teams(server, only.Number)
		var owners []event.Coach
		for _, t := range teams {
			owners = append(owners, t.Coach)
		}
		coaches, unnamed := tx.CoachesIn(server, nil, owners...)
		for _, t := range teams {
			rules, ok := found.Book.Library.Ruleset(t.Rules)
			if !ok {
				rules = found.Book.Ruleset
			}
			views = append(views, TeamView{Team: t, Rules: rules, Coaches: coaches})
		}
		return cmp.Or(err, unnamed)
	})
	slices.SortFunc(views, func(a, b TeamView) int {
		return cmp.Or(cmp.Compare(retired(a.Team), retired(b.Team)), cmp.Compare(match.KeyOf(a.Team.Name), match.KeyOf(b.Team.Name)))
	})
	return views, err
}

func retired(t team.Team) int {
	if t.Phase == team.Retired {
		return 1
	}
	return 0
}
