package commands

import (
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/report"
	"dugout/internal/store"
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
	server  store.Server
	viewer  league.Viewer
	results league.History
	coaches league.Coaches
}

// viewSeason reads the results beside the writer, so that no roll waits for them.
func (c *call) viewSeason(more func(*store.Tx, seasonView) error) (v seasonView, err error) {
	_, err = c.do(inLeague(func(a *engine.Action) (err error) {
		v.server, v.viewer = a.Server, leagueViewer(a)
		v.Season, err = findSeason(a)
		return err
	}))
	if err != nil {
		return v, err
	}
	err = c.bot.Engine.Read(c.ctx, func(tx *store.Tx) (err error) {
		if v.results, err = tx.Results(v.server, v.Number); err != nil {
			return err
		}
		if v.coaches, err = tx.CoachesIn(v.server, v.results); err != nil {
			return err
		}
		return more(tx, v)
	})
	return v, err
}

func standings(c *call) (chat.Reply, error) {
	var flags []chat.Text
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
	table := league.Standings(v.results, v.Scoring)
	page, reply := paged(c, table, teamsPerPage)
	reply.Private, reply.Card = false, render.Standings(v.Season, page, v.coaches, flags)
	if len(table) > 0 {
		reply.Footer = chat.Join("\n", render.Scoring(v.Scoring, v.results), reply.Footer)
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
		reply.Footer = chat.Join("\n", chat.Textf("For more about one, give its number: `/match summary match:%d`.", page[0].Match), reply.Footer)
	}
	return reply, nil
}
