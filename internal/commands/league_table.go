package commands

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/league"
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
			Options: []chat.Option{
				seasonOption(), boolean("csv", "Attach it as a spreadsheet"), pageOption(), divisionOption("Only this division"),
				boolean("picture", "Draw it too; yes unless given, once teams have entered"),
			},
			Example: "/league standings",
		},
		run: standings, suggest: map[string]suggester{"season": suggestSeasons, "division": suggestDivisions},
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
	division, err := s.FindDivision(c.Args["division"])
	if err != nil {
		return chat.Reply{}, err
	}
	if division != 0 {
		c.Args["division"] = league.DivisionRef(division)
		s.Tables = slices.DeleteFunc(s.Tables, func(t league.Table) bool { return t.Division.Number != division })
	}
	page, reply := paged(c, render.TableRows(s.Tables, math.MaxInt), teamsPerPage)
	w := c.words().OfSeason(s.Record, s.Coaches)
	reply.Private, reply.Card = false, w.Standings(page, append(w.Unsent(s.Unsent), w.Ruts(s.Ruts, s.Coaches)...), true)
	if len(page) > 0 {
		reply.Footer = text.Join("\n", w.Scoring(), reply.Footer)
	}
	if c.Args.Bool("csv") {
		reply.Files = []chat.File{{Name: fmt.Sprintf("season-%d.csv", s.Season.Number), Data: report.Standings(s.Tables, s.Coaches)}}
	}
	if c.Args.Bool("picture") || !c.Args.Has("picture") && len(w.Contested()) > 0 {
		c.bot.addTable(c.Context, &reply.Message, w, page)
		c.bot.addBrackets(c.Context, &reply.Message, w, division)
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
	reply.Card = c.ownWords().Results(s.Season, page, s.Coaches, c.Args.Has("coach"))
	if len(page) > 0 {
		reply.Footer = text.Join("\n", c.ownWords().Format("For more about one, give its number: `/match summary match:%d`.", page[0].Match), reply.Footer)
	}
	return reply, nil
}
