package app

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/manage"
	"dugout/internal/team"
	"dugout/internal/text"
)

// A TeamChange is a team as the entries just made have left it.
type TeamChange struct {
	TeamView
	Before  team.Team
	Entries []team.Entry
}

// changeTeam finds a team, and adds the entries that an act makes under the team's rules.
func (c *Call) changeTeam(find func(*engine.Action) (team.Team, error), act func(*engine.Action, team.Team) ([]team.Entry, error)) (made TeamChange, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		a.Play.StepAside()
		t, err := find(a)
		if err != nil {
			return err
		}
		a.Play.Book.Ruleset, made.Before = rulesOf(a, t), t
		heading := a.Play.Say("team-changed")
		if made.Entries, err = act(a, t); err != nil {
			return err
		}
		if err := addEntries(a, &t, made.Entries...); err != nil {
			return err
		}
		logTeam(a, t)
		heading.Set("team", a.Play.Keep(t.Name))
		made.TeamView, err = viewOf(a, t)
		return err
	})
	return made, err
}

func named(name string) func(*engine.Action) (team.Team, error) {
	return func(a *engine.Action) (team.Team, error) { return findTeam(a, name) }
}

// carry makes the entries of some orders in turn.
func carry(a *engine.Action, t team.Team, orders ...manage.Order) (entries []team.Entry, err error) {
	for _, order := range orders {
		e, err := leagues.Carry(a.Play, t.After(entries...), order)
		if err != nil {
			return nil, err
		}
		entries = append(entries, e)
	}
	return entries, nil
}

func needRoster(t team.Team) error {
	if t.HasRoster() {
		return nil
	}
	return text.Errorf("“%s” has no roster. Give it one with `/team import`, or with `/team create` and a `race`.", t.Name)
}

// A NewTeam is a name, and may open a draft.
type NewTeam struct {
	Name, Race, Rules string
	Coach             chat.UserID // if not the caller
}

// CreateTeam founds a team, or opens a fresh draft for one of that name that has yet to play.
func (c *Call) CreateTeam(n NewTeam) (TeamChange, error) {
	var founding []team.Entry
	return c.changeTeam(func(a *engine.Action) (t team.Team, err error) {
		coach, err := a.Enrol(a.User)
		if err == nil && n.Coach != "" && n.Coach != a.User.ID {
			if !a.Caller.Commissioner {
				return t, text.Errorf("Only a commissioner can make a team for another coach. Leave out `coach`.")
			}
			coach, err = enrol(a, "coach", n.Coach)
		}
		if err == nil {
			t, founding, err = claimName(a, n.Name, coach)
		}
		return t, err
	}, func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		switch {
		case t.HasRoster() && (len(t.Players) > 0 || n.Race == ""), t.Claimed && n.Race == "":
			return nil, text.Errorf("“%s” exists already. `/team show` shows it, and `/team redraft` opens its draft again.", t.Name)
		case n.Race == "":
			return []team.Entry{{Kind: team.Created, Name: n.Name, Coach: t.Coach}}, nil
		}
		return openDraft(a, t, n, founding)
	})
}

func openDraft(a *engine.Action, t team.Team, n NewTeam, founding []team.Entry) (entries []team.Entry, err error) {
	if err := mayReplace(a, t); err != nil {
		return nil, err
	}
	if n.Rules != "" {
		if a.Play.Book.Ruleset, err = findRuleset(a, n.Rules); err != nil {
			return nil, err
		}
	}
	if entries, err = carry(a, t, manage.Draft{Race: n.Race}); err == nil && founding != nil {
		entries[0].Name, entries[0].Coach = t.Name, t.Coach
	}
	return entries, err
}

// ManageTeam carries out a coach's order for a roster.
func (c *Call) ManageTeam(name string, order manage.Order) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		if err := cmp.Or(mayChange(a, t), needRoster(t), checkTournament(a, t)); err != nil {
			return nil, err
		}
		return carry(a, t, order)
	})
}

// DraftTeam is like [Call.ManageTeam], at a draft's prices only.
func (c *Call) DraftTeam(name string, order manage.Order) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		if t.Phase != team.Drafting {
			return nil, text.Errorf("That draft is over. `/team hire` and `/team buy` still work.")
		}
		if err := mayChange(a, t); err != nil {
			return nil, err
		}
		return carry(a, t, order)
	})
}

// EditTeam changes names and numbers, which even a locked roster may. It may also name a captain.
func (c *Call) EditTeam(name string, edit manage.Edit, captain bool) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		err, orders := mustOwn(a, t), []manage.Order{edit}
		switch {
		case err != nil:
		case captain && edit == manage.Edit{Player: edit.Player}:
			err, orders = mayChange(a, t), []manage.Order{manage.Appoint{Player: edit.Player}}
		case captain:
			err, orders = mayChange(a, t), []manage.Order{manage.Appoint{Player: edit.Player}, edit}
		case edit.Player == "" && edit.Name != "":
			err = mayRename(a, t, edit.Name)
		}
		if err != nil {
			return nil, err
		}
		return carry(a, t, orders...)
	})
}

func mayRename(a *engine.Action, t team.Team, name string) error {
	other, _, err := claimName(a, name, t.Coach)
	if err == nil && other.ID != 0 && other.ID != t.ID {
		return text.Errorf("“%s” is taken. Choose another `name`.", other.Name)
	}
	return cmp.Or(err, mustBeIdle(a, t))
}

// ReadyTeam ends a team's draft, its spending after a match, or its retirement.
func (c *Call) ReadyTeam(name string) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		var err error
		if t.Phase == team.Retired {
			err = cmp.Or(mustOwn(a, t), mayRename(a, t, cmp.Or(t.Name, "?")))
		} else {
			err = cmp.Or(mustOwn(a, t), needRoster(t), mustBeIdle(a, t))
		}
		if err != nil {
			return nil, err
		}
		c.replanned = t.Phase == team.Spending // a prize may be waiting for its expensive mistakes
		return carry(a, t, manage.Ready{})
	})
}

// RetireTeam takes a team out of play. Its results stand.
func (c *Call) RetireTeam(name string) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		if err := cmp.Or(mayChange(a, t), leaveSeason(a, t)); err != nil {
			return nil, err
		}
		return carry(a, t, manage.Retire{})
	})
}

// AdjustTeam sets figures on a commissioner's word.
func (c *Call) AdjustTeam(name string, adjust manage.Adjust) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		if err := needRoster(t); err != nil {
			return nil, err
		}
		return carry(a, t, adjust)
	})
}

// RedraftTeam opens the draft for a new season, or again for a team that has never played.
func (c *Call) RedraftTeam(name string) (TeamChange, error) {
	return c.changeTeam(named(name), func(a *engine.Action, t team.Team) ([]team.Entry, error) {
		switch err := cmp.Or(mayChange(a, t), needRoster(t)); {
		case err != nil:
			return nil, err
		case t.Phase == team.Drafting:
			return nil, text.Errorf("The draft is open already. `/team show` has its menus.")
		}
		redraft, season, err := lastSeason(a, t)
		if err == nil {
			redraft.Earned, err = earnedSinceRedraft(a, t)
		}
		if err != nil {
			return nil, err
		}
		switch now, err := a.Tx.Season(a.Server); {
		case err != nil:
			return nil, err
		case t.Played == 0 && t.Redrafted == 0 && (season == 0 || season == now.Number):
			return carry(a, t, manage.Reopen{})
		case season == 0 || season == now.Number && !oversees(a, t):
			return nil, text.Errorf("A team is re-drafted once, when a season that it played in has closed, and before it plays in the next.")
		case t.Phase == team.Spending:
			return carry(a, t, manage.Ready{}, redraft)
		}
		return carry(a, t, redraft)
	})
}

// lastSeason is a team's record in the latest season that it has played in since any re-draft, and that season or 0.
func lastSeason(a *engine.Action, t team.Team) (record manage.Redraft, season int, err error) {
	results, err := a.Tx.TeamResults(a.Server, t, 0)
	results = slices.DeleteFunc(results, func(r league.Result) bool { return r.At <= t.Redrafted || !r.Stands() })
	for _, r := range results {
		if r.Counts() {
			season = r.Season
		}
	}
	for _, r := range results {
		switch winner := r.Winner(); {
		case r.Season != season, !r.Counts() && !a.Play.Book.Redraft.Friendlies:
			continue
		case !r.Counts():
		case winner == "":
			record.Drawn++
		case r.Teams.Of(winner).ID == t.ID:
			record.Won++
		}
		record.Played++
	}
	return record, season, err
}

// seasonsOf numbers a team's [lastSeason], and the season in play.
func seasonsOf(a *engine.Action, t team.Team) (last, now int, err error) {
	if _, last, err = lastSeason(a, t); err != nil {
		return 0, 0, err
	}
	season, err := a.Tx.Season(a.Server)
	return last, season.Number, err
}

// earnedSinceRedraft is the SPP that matches have brought each player since then.
func earnedSinceRedraft(a *engine.Action, t team.Team) (map[roster.PlayerID]int, error) {
	entries, err := a.Tx.Entries(a.Server, t.ID)
	earned := map[roster.PlayerID]int{}
	for _, e := range entries {
		for _, c := range e.Changes {
			if e.Match != 0 && e.At > t.Redrafted {
				earned[c.ID] += c.Earned
			}
		}
	}
	return earned, err
}
