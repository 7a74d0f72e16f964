package commands

import (
	"slices"
	"strconv"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules"
)

func seasonCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league season", Summary: "Close this season and start the next; old ones stay readable", Access: chat.Commissioners,
			Options: []chat.Option{typed("name", "The new season's name", maxName)}, Example: "/league season name:Spring Cup",
		},
		run: func(c *call) (chat.Reply, error) {
			if _, err := c.do(inLeague(startSeason)); err != nil {
				return chat.Reply{}, err
			}
			return chat.Reply{Message: c.show("")}, nil
		},
	}}
}

// startSeason only names a season in which nothing has been played.
func startSeason(a *engine.Action) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	switch played, err := a.Tx.HasResults(a.Server, season.Number); {
	case err != nil:
		return err
	case played:
		if err := closeSeason(a, season); err != nil {
			return err
		}
		season.Number++
	case !a.Args.Has("name"):
		return rules.Refuse("Season %d has no matches yet, so there is nothing to close. To name it, add `name`.", season.Number)
	}
	season.Name = a.Args["name"]
	if season.NamedBy, err = a.Enrol(a.User); err != nil {
		return err
	}
	step := a.Play.Announce("Season %d begins", season.Number)
	if season.Name != "" {
		step.Result = event.Phrasef("%s: %s", step.Result, a.Play.Keep(season.Name))
	}
	return a.Tx.SaveSeason(a.Server, season)
}

// closeSeason fixes its points, so that a later choice of rules cannot rescore it.
func closeSeason(a *engine.Action, season league.Season) error {
	season.Scoring = season.Scoring.Under(leagueRules(a))
	a.Play.Say("Season %d is over. `/league standings season:%d` has its table.", season.Number, season.Number)
	return a.Tx.SaveSeason(a.Server, season)
}

func seasonOption() chat.Option { return suggested("season", "An earlier season, by number or name") }

// findSeason reads the season option, and leaves a number there for buttons to
// carry. The season in play comes with the points of the league's rules.
func findSeason(a *engine.Action) (league.Season, error) {
	seasons, err := a.Tx.Seasons(a.Server)
	if err != nil {
		return league.Season{}, err
	}
	seasons[0].Scoring = seasons[0].Scoring.Under(leagueRules(a))
	asked := a.Args["season"]
	for _, fits := range []func(league.Season) bool{
		func(s league.Season) bool { return asked == "" || asked == strconv.Itoa(s.Number) },
		func(s league.Season) bool {
			return strings.EqualFold(asked, s.Name) || strings.EqualFold(asked, s.Title())
		},
	} {
		if i := slices.IndexFunc(seasons, fits); i >= 0 {
			a.Args["season"] = strconv.Itoa(seasons[i].Number)
			return seasons[i], nil
		}
	}
	return league.Season{}, rules.Refuse("There is no season “%s”. The league is in season %d: give that number or a lower one.", asked, seasons[0].Number)
}

func suggestSeasons(a *engine.Action, typed string) ([]chat.Choice, error) {
	seasons, err := a.Tx.Seasons(a.Server)
	choices := make([]chat.Choice, len(seasons))
	for i, s := range seasons {
		choices[i] = chat.Choice{Name: s.Title(), Value: strconv.Itoa(s.Number)}
	}
	return matching(choices, typed), err
}
