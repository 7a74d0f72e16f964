package commands

import (
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/league"
	"dugout/internal/text"
)

func seasonCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league season", Summary: "Close this season and start the next; old ones stay readable", Access: chat.Commissioners,
			Options: []chat.Option{
				typed("name", "The new season's name", maxName), integer("promote", "How many teams go up from each division, and as many down", 0, 32),
			},
			Example: "/league season name:Spring Cup",
		},
		run: changeSeason, pressed: []string{confirmArg},
	}, {
		Command: chat.Command{Path: "league honours", Summary: "Show each season's champions", Options: []chat.Option{pageOption()}, Example: "/league honours"},
		run:     listHonours,
	}}
}

func changeSeason(c *call) (chat.Reply, error) {
	if c.Args.Has(confirmArg) {
		closed, err := c.CloseSeason(c.Args[confirmArg])
		reply, err := c.announced(err)
		if lines := c.words().OfSeason(closed.Record, closed.Coaches).Outcome(closed.Moves, true); len(closed.Entries) > 0 && len(lines) > 0 {
			reply.Card = &chat.Card{Tone: chat.Good, Lines: lines}
		}
		return reply, err
	}
	p, err := c.NewSeason(c.Args["name"], c.Args.Int("promote"))
	if err != nil || p == nil {
		return c.announced(err)
	}
	return c.preview(c.ownWords().OfSeason(p.Record, p.Coaches).Closing(p.Closing), chat.Args{confirmArg: p.Terms}, chat.Bad), nil
}

func listHonours(c *call) (reply chat.Reply, err error) {
	const seasonsPerPage = 5
	views, inPlay, err := c.Honours(func(seasons []league.Season) []league.Season {
		seasons, reply = paged(c, seasons, seasonsPerPage)
		return seasons
	})
	w := c.words()
	reply.Private, reply.Card = false, &chat.Card{Title: w.Sprintf("Roll of honour"), Tone: chat.Good}
	for _, v := range views {
		lines := w.OfSeason(v.Record, v.Coaches).Outcome(nil, v.Season.Number != inPlay)
		if len(lines) == 0 {
			lines = []text.Message{w.Format("There is no champion yet.")}
		}
		reply.Card.Lines = slices.Concat(reply.Card.Lines, []text.Message{text.Styled(text.Bold, w.SeasonTitle(v.Season))}, lines)
	}
	return reply, err
}

func seasonOption() chat.Option { return suggested("season", "An earlier season, by number or name") }

func suggestSeasons(c *call, typed string) ([]chat.Choice, error) {
	seasons, err := c.Seasons()
	choices := make([]chat.Choice, len(seasons))
	for i, s := range seasons {
		choices[i] = chat.Choice{Name: c.ownWords().SeasonTitle(s), Value: strconv.Itoa(s.Number)}
	}
	return matching(choices, typed), err
}
