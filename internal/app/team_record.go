package app

import (
	"slices"
	"strconv"
	"strings"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/privacy"
	"dugout/internal/roster"
	"dugout/internal/team"
	"dugout/internal/text"
)

// addEntries appends to a team's history in the caller's name, and brings t up to date. The
// action must make an event. A team with no ID is founded by its first entry's Name and Coach.
func addEntries(a *engine.Action, t *team.Team, entries ...team.Entry) error {
	by, err := a.Enrol(a.User)
	if err != nil {
		return err
	}
	for i := range entries {
		entries[i].At, entries[i].By = a.Event.At, by
	}
	return a.Tx.AddEntries(a.Server, t, entries...)
}

// logTeam says in the event which team it is about, so that its text goes with that team's coach.
func logTeam(a *engine.Action, t team.Team) {
	a.Play.Understood("team", a.Play.Keep(t.Name))
	a.Play.Understood(privacy.TeamOption, t.ID)
}

// TeamRef is how a button names a team.
func TeamRef(id roster.TeamID) string { return "#" + strconv.FormatInt(int64(id), 10) }

// findTeam finds a team by its name or [TeamRef], or with neither the caller's only one.
func findTeam(a *engine.Action, name string) (t team.Team, err error) {
	if name == "" {
		return onlyTeam(a)
	}
	if id, bad := strconv.ParseInt(strings.TrimPrefix(name, "#"), 10, 64); bad == nil && name[0] == '#' {
		t, err = a.Tx.Team(a.Server, roster.TeamID(id))
		if !t.Claimed && t.Coach != a.Caller.Number { // its name may be known only in one channel
			t = team.Team{}
		}
	}
	if err == nil && t.ID == 0 {
		t, err = a.Tx.TeamNamed(a.Server, name, a.Caller.Number)
	}
	if err == nil && t.ID == 0 {
		err = text.Errorf("No team called “%s” is known here. `/team list` has the teams, and `/team create` makes one.", name)
	}
	return t, err
}

func teamsInPlay(a *engine.Action, coach event.Coach) ([]team.Team, error) {
	if coach == 0 {
		return nil, nil
	}
	teams, err := a.Tx.Teams(a.Server, coach)
	return slices.DeleteFunc(teams, func(t team.Team) bool { return t.Phase == team.Retired }), err
}

func onlyTeam(a *engine.Action) (t team.Team, err error) {
	teams, err := teamsInPlay(a, a.Caller.Number)
	switch {
	case err != nil:
		return t, err
	case len(teams) == 0:
		return t, text.Errorf("Say which team: add `team`. You have none of your own yet, and `/team create` makes one.")
	case len(teams) > 1:
		return t, text.Errorf("Say which team: add `team`. `/team list` has yours.")
	}
	return a.Tx.Team(a.Server, teams[0].ID)
}
