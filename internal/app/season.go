package app

import (
	"fmt"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// closeWait is how long a preview lasts, so that an old one cannot close a season
// that has moved on.
const closeWait = 15 * time.Minute

// Seasons lists the league's, the one in play first.
func (c *Call) Seasons() (seasons []league.Season, err error) {
	err = c.read(func(tx *store.Tx) (err error) {
		seasons, err = tx.Seasons(store.ServerOf(c.Request))
		return err
	})
	return seasons, err
}

// A SeasonPreview is what [Call.CloseSeason] would do, given its terms.
type SeasonPreview struct {
	league.Closing
	Terms string
}

// NewSeason names a season in which nothing has been played. Otherwise it only gives a preview.
func (c *Call) NewSeason(name string) (*SeasonPreview, error) {
	var preview SeasonPreview
	err := c.inLeague(func(a *engine.Action) error {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		played, err := a.Tx.HasResults(a.Server, season.Number)
		if err != nil {
			return err
		}
		switch asker, err := a.Enrol(a.User); {
		case err != nil:
			return err
		case played:
			preview.Terms, preview.Next = fmt.Sprintf("%d.%d", season.Number, a.ID), league.Season{Number: season.Number + 1, Name: name}
			season.Scoring = season.Scoring.Under(leagueRules(a))
			preview.Season = season
			return a.Tx.Propose(a.Server, a.Channel, 0, store.Proposal{Command: a.Command, Terms: preview.Terms, Coach: asker, Reason: name})
		case name == "":
			return text.Errorf("Season %d has no matches yet, so there is nothing to close. To name it, add `name`.", season.Number)
		default:
			season.Name, season.NamedBy = name, asker
			return beginSeason(a, season)
		}
	})
	if err != nil || preview.Terms == "" {
		return nil, err
	}
	return &preview, c.read(func(tx *store.Tx) error { return preview.fill(tx, store.ServerOf(c.Request)) })
}

func (p *SeasonPreview) fill(tx *store.Tx, server store.Server) error {
	matches, err := tx.RunningMatches(server)
	if err != nil {
		return err
	}
	var playing []event.Coach
	for _, m := range matches {
		p.Running = append(p.Running, league.RunningMatch{Number: m.Number, Channel: m.Channel, Coaches: m.Coaches})
		playing = append(playing, m.Coaches.Home, m.Coaches.Away)
	}
	standings, err := standingsOf(tx, server, p.Season, playing...)
	p.Table, p.Coaches = standings.Table, standings.Coaches
	return err
}

// CloseSeason fixes the season's points, so that a later choice of rules cannot
// rescore it, and begins the next under the name that was previewed.
func (c *Call) CloseSeason(terms string) error {
	return c.inLeague(func(a *engine.Action) error {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		asked, err := a.Tx.Proposal(a.Channel, a.Command)
		if err != nil {
			return err
		}
		var number int
		var preview chat.InteractionID
		_, _ = fmt.Sscanf(asked.Terms, "%d.%d", &number, &preview) // both stay 0 if there is no request
		if asked.Terms != terms || asked.Coach != a.Caller.Number || number != season.Number || a.ID.Time().Sub(preview.Time()) > closeWait {
			return text.Errorf("That preview has lapsed or is not yours, so season %d is still open. Type `/league season` for a new one.", season.Number)
		}
		next := league.Season{Number: season.Number + 1, Name: asked.Reason, NamedBy: asked.Coach, Scoring: season.Scoring}
		season.Scoring = season.Scoring.Under(leagueRules(a))
		a.Play.Say("season-closed", "season", season.Number)
		if err := a.Tx.SaveSeason(a.Server, season); err != nil {
			return err
		}
		return beginSeason(a, next)
	})
}

func beginSeason(a *engine.Action, season league.Season) error {
	step := a.Play.Say("season-begun", "season", season.Number)
	if season.Name != "" {
		name := a.Play.Keep(season.Name)
		step.Set("name", name)
		a.Play.Understood("name", name)
	}
	return a.Tx.SaveSeason(a.Server, season)
}
