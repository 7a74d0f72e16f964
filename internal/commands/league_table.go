package commands

import (
	"fmt"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/text"
)

// How many teams and matches fit a card, with the longest names.
const (
	teamsPerPage   = 16
	matchesPerPage = 10
)

func leagueTableCommands() []*command {
	seasons := map[string]suggester{"season": suggestSeasons}
	return []*command{{
		Command: chat.Command{
			Path: "league standings", Summary: "Show the league table",
			Options: []chat.Option{seasonOption(), boolean("csv", "Attach it as a spreadsheet"), pageOption()}, Example: "/league standings",
		},
		run: standings, suggest: seasons,
	}, {
		Command: chat.Command{
			Path: "league matches", Summary: "List the season's results, newest first",
			Options: []chat.Option{seasonOption(), {Name: "coach", Summary: "Only this coach's", Kind: chat.UserRef}, pageOption()},
			Example: "/league matches",
		},
		run: listMatches, suggest: seasons,
	}}
}

func standings(c *call) (chat.Reply, error) {
	s, err := c.Standings(c.Args["season"])
	if err != nil {
		return chat.Reply{}, err
	}
	c.Args["season"] = strconv.Itoa(s.Season.Number) // for the buttons that turn the page
	page, reply := paged(c, s.Table, teamsPerPage)
	flags := append(c.words().Unsent(s.Unsent), render.Ruts(s.Ruts, s.Coaches)...)
	reply.Private, reply.Card = false, render.Standings(s.Season, page, s.Season.Playoffs(s.Results), s.Coaches, flags)
	if len(s.Table) > 0 {
		reply.Footer = text.Join("\n", render.Scoring(s.Season, s.Results), reply.Footer)
	}
	if c.Args.Bool("csv") {
		reply.Files = []chat.File{{Name: fmt.Sprintf("season-%d.csv", s.Season.Number), Data: report.Standings(s.Table, s.Coaches)}}
	}
	return reply, nil
}

func listMatches(c *call) (chat.Reply, error) {
	s, err := c.Results(c.Args["season"], chat.UserID(c.Args["coach"]))
	if err != nil {
		return chat.Reply{}, err
	}
	c.Args["season"] = strconv.Itoa(s.Season.Number) // for the buttons that turn the page
	page, reply := paged(c, s.Results, matchesPerPage)
	reply.Card = render.Results(s.Season, page, s.Coaches, c.Args.Has("coach"))
	if len(page) > 0 {
		reply.Footer = text.Join("\n", text.Format("For more about one, give its number: `/match summary match:%d`.", page[0].Match), reply.Footer)
	}
	return reply, nil
}
