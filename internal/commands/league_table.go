package commands

import (
	"fmt"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/store"
	"dugout/internal/tables"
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

// A seasonView is a season's results, and who is looking at them.
type seasonView struct {
	league.Season
	server    store.Server
	viewer    league.Viewer
	results   league.History
	transfers []league.Transfer
	coaches   league.Coaches
}

// viewSeason reads the results beside the writer, so that no roll waits for them.
func (c *call) viewSeason(more func(*store.Tx, seasonView) error) (v seasonView, err error) {
	var chosen *tables.Ruleset
	_, err = c.do(inLeague(func(a *engine.Action) error {
		v.server, v.viewer, chosen = a.Server, leagueViewer(a), leagueRules(a)
		return nil
	}))
	if err != nil {
		return v, err
	}
	err = c.bot.Engine.Read(c.Context, func(tx *store.Tx) (err error) {
		if v.Season, err = findSeason(tx, v.server, c.Args["season"], chosen); err != nil {
			return err
		}
		c.Args["season"] = strconv.Itoa(v.Number) // for the buttons that turn the page
		if v.results, err = tx.Results(v.server, v.Number); err != nil {
			return err
		}
		if v.transfers, err = tx.Transfers(v.server, v.Number); err != nil {
			return err
		}
		var receivers []event.Coach
		for _, t := range v.transfers {
			receivers = append(receivers, t.Coach)
		}
		if v.coaches, err = tx.CoachesIn(v.server, v.results, receivers...); err != nil {
			return err
		}
		return more(tx, v)
	})
	return v, err
}

func standings(c *call) (chat.Reply, error) {
	var flags []text.Message
	v, err := c.viewSeason(func(tx *store.Tx, v seasonView) (err error) {
		if v.viewer.Commissioner {
			flags, err = unsentLines(tx, v.server)
			flags = append(flags, render.Ruts(v.results.Ruts(), v.coaches)...)
		}
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	table := v.Standings(v.results, v.transfers)
	page, reply := paged(c, table, teamsPerPage)
	reply.Private, reply.Card = false, render.Standings(v.Season, page, v.Playoffs(v.results), v.coaches, flags)
	if len(table) > 0 {
		reply.Footer = text.Join("\n", render.Scoring(v.Season, v.results), reply.Footer)
	}
	if c.Args.Bool("csv") {
		reply.Files = []chat.File{{Name: fmt.Sprintf("season-%d.csv", v.Number), Data: report.Standings(table, v.coaches)}}
	}
	return reply, nil
}

func listMatches(c *call) (chat.Reply, error) {
	var only event.Coach
	v, err := c.viewSeason(func(tx *store.Tx, v seasonView) error {
		coach, err := tx.CoachByUser(v.server, chat.UserID(c.Args["coach"]))
		only = coach.Number
		return err
	})
	if err != nil {
		return chat.Reply{}, err
	}
	results := slices.DeleteFunc(v.results, func(r league.Result) bool {
		return !v.viewer.SeesScore(r) || c.Args.Has("coach") && r.SideOf(only) == ""
	})
	slices.Reverse(results)
	page, reply := paged(c, results, matchesPerPage)
	reply.Card = render.Results(v.Season, page, v.coaches, c.Args.Has("coach"))
	if len(page) > 0 {
		reply.Footer = text.Join("\n", text.Format("For more about one, give its number: `/match summary match:%d`.", page[0].Match), reply.Footer)
	}
	return reply, nil
}
