package app

import (
	"cmp"
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

// fieldTeams gives a roster to each side whose coach, name or rules the event has settled.
// It refuses a side that has the name of another coach's team.
func fieldTeams(a *engine.Action) error {
	if err := checkFielded(a); err != nil {
		return err
	}
	var arrivals []arrival
	newRules := event.Has[event.RulesChosen](a.Event.Changes)
	for _, side := range event.Sides() {
		touched := slices.ContainsFunc(a.Event.Changes, func(c event.Change) bool {
			named, _ := c.(event.Named)
			_, joined := c.(event.Joined)
			return named.Side == side || joined && side == event.Away
		})
		if !touched && !newRules {
			continue
		}
		t, err := teamFor(a, side, newRules && a.Match != nil)
		if err != nil {
			return err
		}
		in, err := arrive(a, side, t)
		if err != nil {
			return err
		}
		arrivals = append(arrivals, in)
	}
	for _, in := range arrivals { // only now, so that no refusal can follow a die
		if err := in.field(a, newRules); err != nil {
			return err
		}
	}
	return nil
}

// An arrival is a team on its way to a side of the action's match. The zero team has no roster.
type arrival struct {
	side    event.Side
	team    team.Team
	debts   []debt
	unasked bool // only the other coach wants it there, so nothing may be done to it
}

// arrive refuses a team that cannot take the side. It changes nothing.
func arrive(a *engine.Action, side event.Side, t team.Team) (in arrival, err error) {
	seat := a.Play.Match.Team(side)
	seated := t.ID != 0 && t.ID == seat.ID && seat.Invited.By == 0
	byOpponent := seat.Coach != 0 && a.Event.Consent == 0 && a.Play.Match.SideOf(a.Caller.Number) == side.Other()
	in = arrival{side: side, team: t, unasked: byOpponent && !seated}
	if t.ID != 0 && !seated {
		err = mayField(a, t)
	}
	if err == nil {
		in.debts, err = debtsOf(a, side, t)
	}
	return in, err
}

// owes reports whether the team has rolls to make before it plays.
func (in arrival) owes() bool { return in.team.Phase == team.Spending || in.debts != nil }

// field makes any rolls that the team owes, unless it comes unasked. The side gets a copy of
// the team if that is new to it, if its coach is accepting it, or if again is set.
func (in arrival) field(a *engine.Action, again bool) (err error) {
	t, seat := in.team, a.Play.Match.Team(in.side)
	if !in.unasked {
		if t, err = in.settle(a); err != nil {
			return err
		}
	}
	if !again && t.ID == seat.ID && (in.unasked || seat.Invited.By == 0) {
		return nil
	}
	f := fieldingOf(a, in.side, t)
	if in.unasked && t.ID != 0 {
		if f.Unasked = t.Entries; in.owes() {
			a.Play.Hint(rules.JoinFirst, "team", in.side)
		}
	}
	return f.Resolve(a.Play)
}

// settle makes the team's rolls, and returns it as they leave it.
func (in arrival) settle(a *engine.Action) (t team.Team, err error) {
	if t = in.team; t.ID != 0 {
		err = readyTeam(a, &t)
	}
	if err == nil {
		err = settleDebts(a, in.side, in.debts)
	}
	if err == nil && t.ID != 0 && in.debts != nil {
		return a.Tx.Team(a.Server, t.ID)
	}
	return t, err
}

// mayField refuses a team that cannot begin a match now. It changes nothing.
func mayField(a *engine.Action, t team.Team) error {
	if number, err := runningMatchOf(a, t); number != 0 || err != nil {
		return cmp.Or[error](err, text.Errorf("“%s” is still playing match %d. End or abandon that first.", t.Name, number))
	}
	err := manage.CheckAdvances(rulesOf(a, t), t)
	if t.Phase == team.Spending {
		t.Phase = team.Ready
	}
	return cmp.Or(readyTeam(a, &t), err)
}

// teamFor finds the team of a side's name, or with no name its coach's only one under the
// match's rules. It is zero if there is none. Only a switch of rules may leave a named team out.
func teamFor(a *engine.Action, side event.Side, switched bool) (team.Team, error) {
	m := a.Play.Match
	coach, name := m.Team(side).Coach, m.Team(side).Name
	if name == "" {
		return onlyTeamUnder(a, coach)
	}
	if coach == 0 { // until someone joins, the home coach plays both
		coach = m.Teams.Home.Coach
	}
	t, err := a.Tx.TeamNamed(a.Server, name, coach)
	switch {
	case err != nil || t.Coach != coach || !t.HasRoster():
		return team.Team{}, err
	case rulesOf(a, t).Edition == a.Play.Book.Edition:
		return t, nil
	case switched:
		return onlyTeamUnder(a, m.Team(side).Coach)
	}
	return t, text.Errorf("“%s” is a `%s` team, and this match is under `%s`. Name another team, or choose its rules with `rules:%s`.", t.Name, t.Rules, a.Play.Book.Name, t.Rules)
}

// onlyTeamUnder counts a team of the rules in force, or of those that they amend, if it is fit to play.
func onlyTeamUnder(a *engine.Action, coach event.Coach) (team.Team, error) {
	teams, err := teamsInPlay(a, coach)
	fit := slices.DeleteFunc(teams, func(t team.Team) bool { return t.Name == "" || t.Phase == team.Drafting || !t.HasRoster() })
	teams = slices.DeleteFunc(slices.Clone(fit), func(t team.Team) bool { return !playsUnder(rulesOf(a, t), a.Play.Book.Ruleset) })
	if len(teams) > 1 {
		a.Play.Hint("several-teams")
	} else if len(teams) == 0 && len(fit) > 0 {
		a.Play.Hint("team-has-other-rules", "rules", rulesOf(a, fit[0]).Name)
	}
	if len(teams) != 1 || err != nil {
		return team.Team{}, err
	}
	return a.Tx.Team(a.Server, teams[0].ID)
}

func playsUnder(own, inForce *tables.Ruleset) bool {
	return own.Name == inForce.Name || own.Name == inForce.Extends && own.Edition == inForce.Edition
}

func fieldingOf(a *engine.Action, side event.Side, t team.Team) rules.Field {
	values := t.Values(a.Play.Book.Ruleset)
	return rules.Field{Side: side, Team: t.ID, Name: t.Name, Roster: t.Roster(), Value: values.CTV, Rating: values.Rating}
}

// useTeamRules has a match follow its named home team, where nobody has chosen any rules.
func useTeamRules(a *engine.Action, name string, coach event.Coach) error {
	if name == "" || a.RulesChosen() {
		return nil
	}
	t, err := a.Tx.TeamNamed(a.Server, name, coach)
	if t.Coach == coach {
		a.Play.Book.Ruleset = rulesOf(a, t)
	}
	return err
}
