package commands

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
)

func seasonCommands() []*command {
	return []*command{{
		Command: chat.Command{
			Path: "league season", Summary: "Close this season and start the next; old ones stay readable", Access: chat.Commissioners,
			Options: []chat.Option{typed("name", "The new season's name", maxName)}, Example: "/league season name:Spring Cup",
		},
		run: changeSeason, pressed: []string{confirmArg},
	}}
}

// closeWait is how long the preview's Confirm lasts, so that an old one cannot close
// a season that has moved on.
const closeWait = 15 * time.Minute

// changeSeason names a season in which nothing has been played. Otherwise it gives
// a preview, whose Confirm closes the season.
func changeSeason(c *call) (chat.Reply, error) {
	var terms string
	result, err := c.do(inLeague(func(a *engine.Action) error {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		if a.Args.Has(confirmArg) {
			return closeSeason(a, season)
		}
		played, err := a.Tx.HasResults(a.Server, season.Number)
		if err != nil {
			return err
		}
		asker, err := a.Enrol(a.User)
		switch {
		case err != nil:
			return err
		case played:
			terms = fmt.Sprintf("%d.%d", season.Number, a.ID)
			return a.Tx.Propose(a.Server, a.Channel, 0, store.Proposal{Command: a.Command, Terms: terms, Coach: asker, Reason: a.Args["name"]})
		case !a.Args.Has("name"):
			return rules.Refuse("Season %d has no matches yet, so there is nothing to close. To name it, add `name`.", season.Number)
		}
		season.Name, season.NamedBy = a.Args["name"], asker
		return beginSeason(a, season)
	}))
	switch {
	case err != nil:
		return chat.Reply{}, err
	case result.Event == nil:
		return c.previewClose(terms)
	}
	return chat.Reply{Message: c.show("")}, nil
}

// previewClose is private, since it lists matches that have not been published.
func (c *call) previewClose(terms string) (chat.Reply, error) {
	reply := chat.Reply{Private: true}
	_, err := c.viewSeason(func(tx *store.Tx, v seasonView) error {
		matches, err := tx.RunningMatches(v.server)
		if err != nil {
			return err
		}
		var running []render.RunningMatch
		var playing []event.Coach
		for _, m := range matches {
			running = append(running, render.RunningMatch{Number: m.Number, Channel: m.Channel, Coaches: m.Coaches})
			playing = append(playing, m.Coaches.Home, m.Coaches.Away)
		}
		coaches, err := tx.CoachesIn(v.server, nil, playing...)
		maps.Copy(v.coaches, coaches)
		next := league.Season{Number: v.Number + 1, Name: c.Args["name"]}
		reply.Card = render.ClosingSeason(v.Season, next, v.Standings(v.results, v.transfers), running, v.coaches)
		return err
	})
	confirm := chat.Action{Command: c.Command, Args: chat.Args{confirmArg: terms}, Press: chat.Once}
	reply.Footer = text.Format("Nothing changes until you confirm.")
	reply.Rows = [][]chat.Button{{{Label: "Confirm", Tone: chat.Bad, Action: confirm}}}
	return reply, err
}

// closeSeason fixes the season's points, so that a later choice of rules cannot
// rescore it, and begins the next under the name that was previewed.
func closeSeason(a *engine.Action, season league.Season) error {
	asked, err := a.Tx.Proposal(a.Channel, a.Command)
	if err != nil {
		return err
	}
	var number int
	var preview chat.InteractionID
	_, _ = fmt.Sscanf(asked.Terms, "%d.%d", &number, &preview) // both stay 0 if there is no request
	if asked.Terms != a.Args[confirmArg] || asked.Coach != a.Caller.Number || number != season.Number || a.ID.Time().Sub(preview.Time()) > closeWait {
		return rules.Refuse("That preview has lapsed or is not yours, so season %d is still open. Type `/league season` for a new one.", season.Number)
	}
	next := league.Season{Number: season.Number + 1, Name: asked.Reason, NamedBy: asked.Coach, Scoring: season.Scoring}
	season.Scoring = season.Scoring.Under(leagueRules(a))
	a.Play.Say("Season %d is over. `/league standings season:%d` has its table.", season.Number, season.Number)
	if err := a.Tx.SaveSeason(a.Server, season); err != nil {
		return err
	}
	return beginSeason(a, next)
}

func beginSeason(a *engine.Action, season league.Season) error {
	step := a.Play.Announce("Season %d begins", season.Number)
	if season.Name != "" {
		name := a.Play.Keep(season.Name)
		step.Result = event.Phrasef("%s: %s", step.Result, name)
		understood(a, "name", name)
	}
	return a.Tx.SaveSeason(a.Server, season)
}

func seasonOption() chat.Option { return suggested("season", "An earlier season, by number or name") }

// findSeason finds a season by its number, name or title, or with none asked for, the
// one in play. That comes with the points of the league's rules, if it has chosen any.
func findSeason(tx *store.Tx, server store.Server, asked string, chosen *tables.Ruleset) (league.Season, error) {
	seasons, err := tx.Seasons(server)
	if err != nil {
		return league.Season{}, err
	}
	seasons[0].Scoring = seasons[0].Scoring.Under(chosen)
	key := league.KeyOf(asked)
	for _, fits := range []func(league.Season) bool{
		func(s league.Season) bool { return asked == "" || asked == strconv.Itoa(s.Number) },
		func(s league.Season) bool { return key == league.KeyOf(s.Title()) },
		func(s league.Season) bool { return key == league.KeyOf(s.Name) },
	} {
		if i := slices.IndexFunc(seasons, fits); i >= 0 {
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
