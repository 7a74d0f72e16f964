package app

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules/malta"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
	"dugout/internal/text"
)

func entrant(t team.Team) league.Entrant {
	return league.Entrant{Team: t.ID, Name: t.Name, Coach: t.Coach}
}

// Entered is a team's place, or its request for one.
type Entered struct {
	league.Entry
	Division league.Division
	Check    league.RosterCheck
	Late     bool // its division has a schedule, which will not take it in by itself
}

// Enter puts a team in a division for a commissioner, and asks for its own coach. A new name
// makes a team: for the coach that is given, or else for the caller.
func (c *Call) Enter(name, division string, coach chat.UserID) (e Entered, err error) {
	err = c.editPlan(func(a *engine.Action, p *league.Plan) error {
		t, err := teamToEnter(a, name, coach)
		if err == nil {
			e, err = enter(a, p, t, division)
		}
		return err
	})
	return e, err
}

func teamToEnter(a *engine.Action, name string, user chat.UserID) (t team.Team, err error) {
	coach, err := a.Enrol(a.User)
	if err == nil && user != "" {
		coach, err = enrol(a, "coach", user)
	}
	if err == nil {
		t, err = a.Tx.TeamNamed(a.Server, name, coach)
	}
	switch {
	case err != nil:
		return t, err
	case !a.Caller.Commissioner && cmp.Or(t.Coach, coach) != a.Caller.Number:
		return t, text.Errorf("Only a commissioner can enter another coach's team.")
	case t.ID != 0 && user != "" && t.Coach != coach:
		return t, text.Errorf("“%s” is another coach's team. Leave out `coach`, or move it with `/team transfer`.", t.Name)
	case t.ID == 0 && user == "" && a.Caller.Commissioner:
		return t, text.Errorf("No team called “%s” is known here. To make it, add its `coach`.", name)
	case t.ID == 0:
		err = addEntries(a, &t, team.Entry{Kind: team.Created, Name: name, Coach: coach})
	}
	return t, err
}

func enter(a *engine.Action, p *league.Plan, t team.Team, division string) (e Entered, err error) {
	if e.Entry, err = p.Enter(entrant(t), division, a.Caller.Number, !a.Caller.Commissioner); err != nil {
		return e, err
	}
	e.Division, e.Check = p.Division(e.Entry.Division), checkRoster(t, a.House, leagueRules(a))
	first := p.Round(league.RoundID{Division: e.Division.Number, Round: 1})
	e.Late = first.Drawn && first.Format != league.Swiss
	logTeam(a, t)
	a.Play.Understood("division", e.Division.Number) // its name is kept in one place, with who typed it
	if name := a.Play.Keep(t.Name); e.Asked {
		a.Play.Say("entry-asked", "team", name)
	} else {
		a.Play.Say("entry-made", "team", name)
	}
	return e, admit(a, t, e.Asked)
}

// admit gives a team its place, which keeps its name for it and locks a tournament's roster.
func admit(a *engine.Action, t team.Team, asked bool) error {
	locks := t.HasRoster() && (rulesOf(a, t).HasTournament() || a.Play.Book.HasTournament())
	switch {
	case t.Phase == team.Retired:
		return text.Errorf("“%s” has retired.", t.Name)
	case locks && t.Phase == team.Drafting:
		return text.Errorf("A tournament's roster locks when it is entered, and “%s” is still being drafted. Its coach ends that with `/team ready`.", t.Name)
	case locks && !asked && !t.Locked:
		a.Play.Say("roster-locked")
		return addEntries(a, &t, team.Entry{Kind: team.League, Cause: event.NewFact("league-locked"), Locked: new(true)})
	case !t.Claimed:
		return addEntries(a, &t, team.Entry{Kind: team.League, Cause: event.NewFact("league-entered")})
	}
	return nil
}

// leaveSeason takes a team that is retiring out of a season that has no schedule. It
// refuses one that others may yet have to play.
func leaveSeason(a *engine.Action, t team.Team) error {
	season, was, err := planInPlay(a.Tx, a.Server)
	switch e := was.Entry(t.ID); {
	case err != nil || e == nil || e.Withdrawn != "":
		return err
	case e.Asked || len(was.Rounds) == 0:
		now := was.Clone()
		now.Remove(t.ID)
		return a.Tx.SavePlan(a.Server, season, was, now)
	case len(was.Open(was.Fixtures)) > 0:
		return text.Errorf("“%s” is in this season. A commissioner takes it out first, with `/league withdraw`.", t.Name)
	}
	return nil
}

// unlock frees the roster of a team that has left a tournament.
func unlock(a *engine.Action, t team.Team) error {
	if !t.Locked {
		return nil
	}
	return addEntries(a, &t, team.Entry{Kind: team.League, Cause: event.NewFact("league-unlocked"), Locked: new(false)})
}

func checkRoster(t team.Team, house *engine.House, official *tables.Ruleset) league.RosterCheck {
	if !t.HasRoster() {
		return league.RosterCheck{Team: t}
	}
	r := house.Book(t.Rules).Ruleset
	check := league.RosterCheck{Team: t, Foreign: official != nil && !playsUnder(r, official)}
	if official != nil && !check.Foreign {
		r = official
	}
	switch check.Rules = r; {
	case r.HasTournament():
		check.Broken, check.Skills = malta.Check(r, t)
	case t.Played > 0:
		check.Broken = t.Check(r)
	default:
		if check.Broken = t.CheckDraft(r); r.Draft.Budget > 0 {
			check.Overspent = t.Values(r).TV + t.Treasury - r.Draft.Budget.Gold()
		}
	}
	return check
}

// Withdraw takes a team out of the season, and gives any replacement its remaining fixtures.
func (c *Call) Withdraw(name string, results league.Withdrawal, replacement string) error {
	return c.editPlan(func(a *engine.Action, p *league.Plan) error {
		var other team.Team
		t, err := findTeam(a, name)
		if err == nil && replacement != "" {
			other, err = findTeam(a, replacement)
		}
		if err != nil {
			return err
		}
		forfeited, err := p.Withdraw(entrant(t), results, entrant(other))
		if err != nil {
			return err
		}
		logTeam(a, t)
		if other.ID != 0 {
			a.Play.Understood("replacement", a.Play.Keep(other.Name))
		}
		a.Play.Say("team-withdrawn", "team", a.Play.Keep(t.Name), "results", results, "replacement", a.Play.Keep(other.Name))
		for _, f := range forfeited {
			if _, err := forfeit(a, *p, f.FixtureID, f.SideOf(t.ID)); err != nil {
				return err
			}
		}
		if err := unlock(a, t); err != nil || other.ID == 0 {
			return err
		}
		return admit(a, other, false)
	})
}

// AdjustPoints adds points to a team's line of the table, or docks them.
func (c *Call) AdjustPoints(name string, points int, reason string) error {
	return c.editPlan(func(a *engine.Action, p *league.Plan) error {
		t, err := findTeam(a, name)
		if err != nil {
			return err
		}
		by, err := a.Enrol(a.User)
		if err != nil {
			return err
		}
		switch tabled, err := inTable(a.Tx, a.Server, *p, t); {
		case err != nil:
			return err
		case !tabled:
			return league.ErrNotEntered(t.Name)
		case points == 0:
			return text.Errorf("Give the `points` to add, such as `1`, or to dock, such as `-3`.")
		}
		p.Adjustments = append(p.Adjustments, league.Adjustment{Number: len(p.Adjustments) + 1, Entrant: entrant(t), Points: points, By: by, Reason: reason})
		logTeam(a, t)
		a.Play.Say("points-adjusted", "team", a.Play.Keep(t.Name), "count", max(points, -points), "docked", points < 0, "reason", a.Play.Keep(reason))
		return nil
	})
}

func inTable(tx *store.Tx, server store.Server, p league.Plan, t team.Team) (bool, error) {
	if e := p.Entry(t.ID); e != nil && !e.Asked {
		return e.Withdrawn != league.VoidResults, nil
	}
	season, err := tx.Season(server)
	if err != nil {
		return false, err
	}
	results, err := tx.TeamResults(server, t, season.Number)
	return len(season.Tabled(results)) > 0, err
}

// Divisions lists those of the season in play.
func (c *Call) Divisions() (divisions []league.Division, err error) {
	err = c.readSeason("", func(tx *store.Tx, season league.Season) error {
		plan, err := tx.Plan(store.ServerOf(c.Request), season.Number)
		divisions = plan.Contested()
		return err
	})
	return divisions, err
}
