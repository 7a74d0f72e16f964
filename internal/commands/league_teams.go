package commands

import (
	"slices"

	"dugout/internal/chat"
)

func transferCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "team transfer", Summary: "Move a team to another coach; it keeps its results", Access: chat.Commissioners,
			Options: []chat.Option{
				{Name: "coach", Summary: "Its new coach", Kind: chat.UserRef, Required: true},
				teamNameOption("team", "The team's name; yours, if you have only one"),
			},
			Example: "/team transfer coach:@Cat team:Reavers",
		},
		run: transferTeam, suggest: map[string]suggester{"team": suggestTeams("")},
	}}
}

func transferTeam(c *call) (chat.Reply, error) {
	moved, err := c.TransferTeam(c.Args["team"], chat.UserID(c.Args["coach"]))
	if err != nil {
		return chat.Reply{}, err
	}
	reply := chat.Reply{Message: c.show("")}
	reply.Card = c.words().Transfer(moved.From, moved.To, moved.Coaches)
	return reply, nil
}

func teamNameOption(name, summary string) chat.Option {
	o := typed(name, summary, maxName)
	o.Suggests = true
	return o
}

// suggestTeams offers the league's teams. Those of the coach that an option names
// come first, or with none named, the caller's.
func suggestTeams(coachOption string) suggester {
	return func(c *call, typed string) ([]chat.Choice, error) {
		own, others, err := c.TeamNames(chat.UserID(c.Args[coachOption]))
		return slices.Concat(matching(choicesOf(own), typed), matching(choicesOf(others), typed)), err
	}
}
