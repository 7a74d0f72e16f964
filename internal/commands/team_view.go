package commands

import (
	"slices"

	"dugout/internal/app"
	"dugout/internal/chat"
	"dugout/internal/team"
	"dugout/internal/text"
)

// How many teams and results fit a card.
const (
	listedPerPage = 20
	latestResults = 3
)

func teamViewCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "team show", Summary: "Show a team's roster, or one player's career",
			Options: []chat.Option{whichTeam(), squadPlayer()}, Example: "/team show team:Reavers",
		},
		run: showTeam,
	}, {
		Command: chat.Command{
			Path: "team list", Summary: "List the server's teams",
			Options: []chat.Option{{Name: "coach", Summary: "Only this coach's", Kind: chat.UserRef}, pageOption()}, Example: "/team list",
		},
		run: listTeams,
	}, {
		Command: chat.Command{
			Path: "team history", Summary: "List every change to a team, with its cause",
			Options: []chat.Option{whichTeam(), pageOption()}, Example: "/team history",
		},
		run: teamHistory,
	}}
}

func showTeam(c *call) (reply chat.Reply, err error) {
	if c.Args.Has("player") {
		view, entries, player, err := c.Career(c.Args["team"], c.Args["player"])
		if err == nil {
			reply.Card = forTeam(c.words(), view).Career(player, entries)
		}
		return reply, err
	}
	view, err := c.TeamWithResults(c.Args["team"], latestResults)
	if err != nil {
		return reply, err
	}
	if view.Team.Phase == team.Drafting {
		c.addDraft(&reply, view)
		return reply, nil
	}
	w := forTeam(c.words(), view)
	reply.Card, reply.Footer, reply.Rows = w.Roster(), w.Legend(), inRows(teamButtons(w, view))
	for _, r := range view.Results {
		reply.Card.Lines = append(reply.Card.Lines, w.Result(r, view.Coaches))
	}
	c.addRosterPicture(&reply, w, view)
	return reply, nil
}

func listTeams(c *call) (chat.Reply, error) {
	views, err := c.Teams(chat.UserID(c.Args["coach"]))
	if err != nil {
		return chat.Reply{}, err
	}
	page, reply := paged(c, views, listedPerPage)
	w := c.words()
	reply.Private, reply.Card = false, &chat.Card{Title: w.Say("Teams")}
	for _, view := range page {
		reply.Card.Lines = append(reply.Card.Lines, forTeam(w, view).Listing())
	}
	if len(views) == 0 {
		reply.Card.Lines = []text.Message{w.Format("None yet. `/team create` drafts one, and `/team import` brings one in.")}
	}
	return reply, nil
}

func teamHistory(c *call) (chat.Reply, error) {
	view, entries, err := c.TeamHistory(c.Args["team"])
	if err != nil {
		return chat.Reply{}, err
	}
	c.Args["team"] = app.TeamRef(view.Team.ID) // for the buttons that turn the page
	w := forTeam(c.words(), view)
	page, reply := paged(c, inCards(w.History(entries, view.Results, 0)), 1)
	reply.Private, reply.Card = false, &chat.Card{Title: w.Title(), Lines: slices.Concat(page...)}
	return reply, nil
}

// inCards groups lines so that each group can be read on one card.
func inCards(lines []text.Message) (cards [][]text.Message) {
	const cardful = 1500 // characters
	size := cardful
	for _, line := range lines {
		length := len(line.String())
		if size += length; size > cardful {
			cards, size = append(cards, nil), length
		}
		cards[len(cards)-1] = append(cards[len(cards)-1], line)
	}
	return cards
}
