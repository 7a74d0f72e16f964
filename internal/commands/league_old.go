package commands

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// checkOwner refuses a side of a result that has the name of another coach's team.
// An open seat may have any name, since its owner may be the one to join.
func checkOwner(a *engine.Action, r league.Result, side event.Side) error {
	t := r.Teams.Of(side)
	if t.Name == "" || t.Coach == 0 {
		return nil
	}
	owner, err := a.Tx.TeamOwner(a.Server, t.Name, r.Match)
	if err != nil || owner == 0 || owner == t.Coach {
		return err
	}
	coaches, err := a.Tx.CoachesIn(a.Server, nil, owner, t.Coach)
	if err != nil {
		return err
	}
	fix := "Give another name"
	if a.Play.InMatch() && a.Match != nil {
		fix = "Give the " + string(side) + " team another name with `/match team`"
	}
	return rules.Refuse("“%s” is the team of %s, not of %s. %s, or ask a commissioner to move it with `/team transfer`.",
		t.Name, coaches.Name(owner), coaches.Name(t.Coach), event.Phrase(fix))
}

// checkFielded refuses an event that puts a coach in charge of another's team, by
// naming a side or by joining.
func checkFielded(a *engine.Action) (err error) {
	for _, change := range a.Event.Changes {
		switch c := change.(type) {
		case event.Named:
			err = cmp.Or(err, checkOwner(a, league.Of(a.Play.Match), c.Side))
		case event.Joined:
			err = cmp.Or(err, checkOwner(a, league.Of(a.Play.Match), event.Away))
		}
	}
	return err
}

// suggestTeams offers the league's teams. Those of the coach that an option names
// come first, or with none named, the caller's.
func suggestTeams(coachOption string) suggester {
	return func(a *engine.Action, typed string) ([]chat.Choice, error) {
		first := a.Caller.Coach
		if user, named := a.Args[coachOption]; named {
			var err error
			if first, err = a.Tx.CoachByUser(a.Server, chat.UserID(user)); err != nil {
				return nil, err
			}
		}
		own, others, err := a.Tx.TeamNames(a.Server, leagueViewer(a), first.Number)
		return slices.Concat(matching(choicesOf(own), typed), matching(choicesOf(others), typed)), err
	}
}

// leagueRules is the ruleset that the league has chosen, or nil.
func leagueRules(a *engine.Action) *tables.Ruleset {
	if a.League.Rules == "" {
		return nil
	}
	return a.House.Book(a.League.Rules).Ruleset
}

func leagueViewer(a *engine.Action) league.Viewer {
	return league.Viewer{Coach: a.Caller.Number, Commissioner: a.Caller.Commissioner, Past: a.Caller.Past, Channel: a.Channel}
}
