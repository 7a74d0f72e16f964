package app

import (
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

// maxTeams is the most that one coach may have in play.
const maxTeams = 50

// rulesOf is the ruleset that a team was drafted under, as it now is, or else the one in force.
func rulesOf(a *engine.Action, t team.Team) *tables.Ruleset {
	if !t.HasRoster() {
		return a.Play.Book.Ruleset
	}
	return a.House.Book(t.Rules).Ruleset
}

// oversees reports whether the caller is a commissioner, and the team is someone else's.
func oversees(a *engine.Action, t team.Team) bool {
	return a.Caller.Commissioner && t.Coach != a.Caller.Number
}

// mustOwn refuses anyone but a team's coach and the commissioners.
func mustOwn(a *engine.Action, t team.Team) error {
	if t.Coach == a.Caller.Number || a.Caller.Commissioner {
		return nil
	}
	return text.Errorf("“%s” is another coach's team. Only its coach and the commissioners can change it.", t.Name)
}

// mayChange refuses to let the caller change a team's roster now.
func mayChange(a *engine.Action, t team.Team) error {
	switch err := mustOwn(a, t); {
	case err != nil:
		return err
	case t.Phase == team.Retired:
		return text.Errorf("“%s” has retired. `/team ready` brings it back.", t.Name)
	case t.Locked && !oversees(a, t):
		return lockedError(t)
	}
	return mustBeIdle(a, t)
}

// checkTournament holds a roster whose skills are free from its first match until the season closes, even if it was never entered.
func checkTournament(a *engine.Action, t team.Team) error {
	if t.Played == 0 || !rulesOf(a, t).HasTournament() || oversees(a, t) {
		return nil
	}
	if last, now, err := seasonsOf(a, t); err != nil || last != now {
		return err
	}
	return lockedError(t)
}

func lockedError(t team.Team) error {
	return text.Errorf("The roster of “%s” is locked for the tournament. Ask a commissioner.", t.Name)
}

// mustBeIdle refuses a team whose roster is in a running match, since that match's result is yet to reach it.
func mustBeIdle(a *engine.Action, t team.Team) error {
	number, err := runningMatchOf(a, t)
	if number != 0 {
		return text.Errorf("“%s” is playing match %d. Its roster can change once that has ended.", t.Name, number)
	}
	return err
}

// runningMatchOf is the number of the match that has a team's roster, or 0. One that has only invited it does not count.
func runningMatchOf(a *engine.Action, t team.Team) (int, error) {
	if !t.HasRoster() {
		return 0, nil
	}
	running, err := a.Tx.RunningMatchesOf(a.Server, t.Coach)
	if err != nil {
		return 0, err
	}
	for _, row := range running {
		m, err := a.Running(row)
		if err != nil {
			return 0, err
		}
		for _, side := range event.Sides() {
			if seat := m.Team(side); seat.ID == t.ID && seat.Invited.By == 0 {
				return m.Number, nil
			}
		}
	}
	return 0, nil
}

// mayReplace refuses to let the caller give a team a whole new roster.
func mayReplace(a *engine.Action, t team.Team) error {
	if err := mayChange(a, t); err != nil || t.Played == 0 || oversees(a, t) {
		return err
	}
	return text.Errorf("“%s” has played in the league, so only play and a commissioner change its figures.", t.Name)
}

// claimName finds a coach's team of some name, and refuses another's. If the name is free,
// it returns a team with no ID and the entry to begin its history with.
func claimName(a *engine.Action, name string, coach event.Coach) (team.Team, []team.Entry, error) {
	t, err := a.Tx.TeamNamed(a.Server, name, coach)
	var owner event.Coach
	if err == nil {
		owner, err = a.Tx.TeamOwner(a.Server, name, 0)
	}
	switch {
	case err != nil:
		return t, nil, err
	case match.KeyOf(name) == "" || name[0] == '#':
		return t, nil, text.Errorf("A team's name needs a letter or a digit, and cannot start with #.")
	case t.ID != 0 && t.Coach != coach:
		return t, nil, text.Errorf("“%s” is another coach's team. Choose another `name`.", t.Name)
	case t.ID != 0 && (owner != 0 || t.Phase != team.Retired):
		return t, nil, nil
	}
	teams, err := teamsInPlay(a, coach)
	if len(teams) >= maxTeams {
		err = text.Errorf("A coach may have %d teams. Make room with `/team retire`.", maxTeams)
	}
	return team.Team{Name: name, Coach: coach}, []team.Entry{{Kind: team.Created, Name: name, Coach: coach}}, err
}

// readyTeam settles what a team owes before its next match. It rolls any expensive mistakes
// and lets unhired journeymen go, or refuses if only the team's coach can do what is left.
func readyTeam(a *engine.Action, t *team.Team) error {
	if err := checkOffSeason(a, *t); err != nil {
		return err
	}
	switch t.Phase {
	case team.Drafting:
		return text.Errorf("“%s” is still being drafted. Its coach finishes that with `/team ready`.", t.Name)
	case team.Retired:
		return text.Errorf("“%s” has retired. `/team ready` brings it back.", t.Name)
	case team.Ready, "":
		return manage.CheckAdvances(rulesOf(a, *t), *t)
	case team.Spending:
	}
	var e team.Entry
	err := a.Play.ForTeam(t.Name, rulesOf(a, *t), func() (err error) {
		e, err = leagues.Carry(a.Play, *t, manage.Ready{})
		return err
	})
	if err != nil {
		return err
	}
	return addEntries(a, t, e)
}
