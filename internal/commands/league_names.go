package commands

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
)

// teamMemory is how many of a server's latest matches team names are offered from.
const teamMemory = 200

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
		results, err := a.Tx.LatestResults(a.Server, teamMemory)
		return matching(choicesOf(teamNames(results, leagueViewer(a), first.Number)), typed), err
	}
}

// teamNames lists each team that the viewer coaches or may know of, once.
func teamNames(results []league.Result, viewer league.Viewer, first event.Coach) []string {
	var own, others []string
	listed := map[league.TeamKey]bool{"": true}
	for _, r := range results {
		for _, t := range []league.Team{r.Teams.Home, r.Teams.Away} {
			key := league.KeyOf(t.Name)
			if listed[key] || !viewer.SeesScore(r) && (t.Coach == 0 || t.Coach != viewer.Coach) {
				continue
			}
			if listed[key] = true; t.Coach == first {
				own = append(own, t.Name)
			} else {
				others = append(others, t.Name)
			}
		}
	}
	return slices.Concat(own, others)
}
