package commands

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/rules"
)

func transferCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "team transfer", Summary: "Move a team to another coach; it keeps its results", Access: chat.Commissioners,
			Options: []chat.Option{
				{Name: "coach", Summary: "Its new coach", Kind: chat.UserRef, Required: true},
				required(teamNameOption("team", "The team's name")),
			},
			Example: "/team transfer coach:@Cat team:Reavers",
		},
		run: transferTeam, suggest: map[string]suggester{"team": suggestTeams("")},
	}}
}

func transferTeam(c *call) (chat.Reply, error) {
	var card *chat.Card
	_, err := c.do(inLeague(func(a *engine.Action) error {
		name := a.Args["team"]
		from, err := a.Tx.TeamOwner(a.Server, name, 0)
		if err != nil {
			return err
		}
		to, err := enrolOption(a, "coach")
		switch {
		case err != nil:
			return err
		case from == 0:
			return rules.Refuse("No team called “%s” has a result that counts, so any coach may use that name. `/league standings` lists the teams.", name)
		case from == to:
			return rules.Refuse("“%s” is that coach's team already.", name)
		}
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		coaches, err := a.Tx.CoachesIn(a.Server, nil, from, to)
		if err != nil {
			return err
		}
		card = render.Transfer(from, to, coaches)
		a.Play.Announce("%s have a new coach", a.Play.Keep(name))
		return a.Tx.TransferTeam(a.Server, season.Number, a.Event.At, name, to)
	}))
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Card = card
	return reply, nil
}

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

func teamNameOption(name, summary string) chat.Option {
	o := typed(name, summary, maxName)
	o.Suggests = true
	return o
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

// offerTeams offers the league's teams. Those of the coach that an option names
// come first, or with none named, the caller's.
func offerTeams(coachOption string) offerer {
	return func(c *call, typed string) ([]chat.Choice, error) {
		own, others, err := c.TeamNames(chat.UserID(c.Args[coachOption]))
		return slices.Concat(matching(choicesOf(own), typed), matching(choicesOf(others), typed)), err
	}
}
