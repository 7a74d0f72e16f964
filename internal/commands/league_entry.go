package commands

import (
	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/league"
)

func leagueEntryCommands() []*command {
	team := required(teamNameOption("team", "The team's name"))
	suggest := map[string]suggester{"team": suggestTeams("")}
	return []*command{{
		Command: chat.Command{
			Path: "league enter", Summary: "Ask to enter a team in the season, or as a commissioner enter it",
			Options: []chat.Option{
				team, divisionOption("Its division; a new name makes one"),
				{Name: "coach", Summary: "For a commissioner: the coach of a team that is new", Kind: chat.UserRef},
			},
			Example: "/league enter team:Reavers division:Premier",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.entered(c.Enter(c.Args["team"], c.Args["division"], chat.UserID(c.Args["coach"])))
		},
		suggest: map[string]suggester{"team": suggestTeams("coach"), "division": suggestDivisions},
	}, {
		Command: chat.Command{
			Path: "league withdraw", Summary: "Take a team out of the season, or replace it", Access: chat.Commissioners,
			Options: []chat.Option{
				team,
				required(oneOf("results", "Keep its results, void them, or keep them and forfeit the rest", league.KeepResults, league.VoidResults, league.ForfeitTheRest)),
				teamNameOption("replacement", "A team to play its remaining fixtures"),
			},
			Example: "/league withdraw team:Reavers results:forfeit",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.announced(c.Withdraw(c.Args["team"], league.Withdrawal(c.Args["results"]), c.Args["replacement"]))
		},
		suggest: map[string]suggester{"team": suggestTeams(""), "replacement": suggestTeams("")},
	}, {
		Command: chat.Command{
			Path: "league adjust", Summary: "Add points to a team, or dock them", Access: chat.Commissioners,
			Options: []chat.Option{team, required(integer("points", "How many; below 0 to dock", -999, 999)), required(typed("reason", "Why, for all to see", maxLabel))},
			Example: "/league adjust team:Reavers points:-1 reason:An illegal roster",
		},
		run: func(c *call) (chat.Reply, error) {
			return c.announced(c.AdjustPoints(c.Args["team"], c.Args.Int("points"), c.Args["reason"]))
		},
		suggest: suggest,
	}}
}

// announced answers with the call's event, unless it failed.
func (c *call) announced(err error) (chat.Reply, error) {
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: c.show("")}, nil
}

func (c *call) entered(e app.Entered, err error) (chat.Reply, error) {
	reply, err := c.announced(err)
	if err != nil || e.Team == 0 {
		return reply, err
	}
	w := c.words()
	if e.Division.Name != "" {
		reply.Lines = append(reply.Lines, w.Format("Division: **%s**", e.Division.Name))
	}
	if e.Late {
		reply.Lines = append(reply.Lines, w.Format("The fixtures have been drawn. It has none until `/league schedule` draws them again, or it replaces a team that withdraws."))
	}
	if e.Check.Rules != nil {
		reply.Card = &chat.Card{Lines: w.RosterCheck(e.Check)}
	}
	return reply, nil
}

func divisionOption(summary string) chat.Option { return teamNameOption("division", summary) }

func suggestDivisions(c *call, typed string) ([]chat.Choice, error) {
	divisions, err := c.Divisions()
	choices := make([]chat.Choice, len(divisions))
	for i, d := range divisions {
		choices[i] = chat.Choice{Name: d.Label(), Value: d.Label()}
	}
	return matching(choices, typed), err
}
