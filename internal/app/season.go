package app

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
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
	SeasonView
	Terms string
}

// NewSeason names a season in which nothing has been played. Otherwise it only gives a preview,
// in which so many teams go up from each division, and as many down.
func (c *Call) NewSeason(name string, promoted int) (*SeasonPreview, error) {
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
			preview.Terms, preview.Next = fmt.Sprintf("%d.%d.%d", season.Number, a.ID, promoted), league.Season{Number: season.Number + 1, Name: name}
			season.Scoring = season.Scoring.Under(leagueRules(a))
			preview.Season = season
			return a.Tx.Propose(a.Server, a.Channel, 0, store.Proposal{Command: a.Command, Terms: preview.Terms, Coach: asker, Reason: name})
		case name == "":
			return text.Errorf("Season %d has no matches yet, so there is nothing to close. To name it, add `name`.", season.Number)
		default:
			season.Name, season.NamedBy = name, asker
			return cmp.Or(beginSeason(a, season), c.refreshStandings(a))
		}
	})
	if err != nil || preview.Terms == "" {
		return nil, err
	}
	return &preview, c.read(func(tx *store.Tx) error { return preview.fill(tx, store.ServerOf(c.Request), promoted) })
}

func (p *SeasonPreview) fill(tx *store.Tx, server store.Server, promoted int) error {
	matches, err := tx.RunningMatches(server)
	if err != nil {
		return err
	}
	var playing []event.Coach
	for _, m := range matches {
		p.Running = append(p.Running, league.RunningMatch{Number: m.Number, Channel: m.Channel, Coaches: m.Coaches})
		playing = append(playing, m.Coaches.Home, m.Coaches.Away)
	}
	p.SeasonView, err = viewSeason(tx, server, p.Season, playing...)
	_, p.Moves = p.NextSeason(promoted)
	return err
}

// CloseSeason fixes the season's points, so that a later choice of rules cannot
// rescore it, and begins the next as it was previewed.
func (c *Call) CloseSeason(terms string) (closed SeasonPreview, err error) {
	var number, promoted int
	var preview chat.InteractionID
	_, _ = fmt.Sscanf(terms, "%d.%d.%d", &number, &preview, &promoted) // they must be those of the request
	err = c.readSeason("", func(tx *store.Tx, season league.Season) (err error) {
		closed.SeasonView, err = viewSeason(tx, store.ServerOf(c.Request), season)
		return err
	})
	if err != nil {
		return closed, err
	}
	var plan league.Plan
	plan, closed.Moves = closed.NextSeason(promoted)
	return closed, c.inLeague(func(a *engine.Action) error {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		asked, err := a.Tx.Proposal(a.Channel, a.Command)
		if err == nil {
			err = checkUnmoved(a.Tx, a.Server, closed.Record)
		}
		if errors.Is(err, errPlanMoved) || err == nil && (asked.Terms != terms || asked.Coach != a.Caller.Number || number != season.Number || a.ID.Time().Sub(preview.Time()) > closeWait) {
			return text.Errorf("That preview has lapsed or is not yours, so season %d is still open. Type `/league season` for a new one.", season.Number)
		}
		next := season
		next.Number, next.Name, next.NamedBy = season.Number+1, asked.Reason, asked.Coach
		season.Scoring = season.Scoring.Under(leagueRules(a))
		a.Play.Say("season-closed", "season", season.Number)
		a.Play.Understood("promote", promoted)
		return errors.Join(err, a.Tx.SaveSeason(a.Server, season), beginSeason(a, next), handOver(a, closed.Record, plan))
	})
}

// handOver settles a season's prizes, and enters its teams in the next. A tournament's
// rosters are unlocked instead, to be checked again when they next enter.
func handOver(a *engine.Action, closed league.Record, next league.Plan) error {
	paid, number := closed.Clone(), closed.Season.Number
	err := errors.Join(returnTrophies(a.Tx, a.Server, number, a.Now), payPrizes(a.Tx, a.Server, paid, a.Now, true), a.Tx.SavePlan(a.Server, number, closed.Plan, paid))
	if err != nil {
		return err
	}
	for _, e := range closed.Entries {
		t, err := a.Tx.Team(a.Server, e.Team)
		if err == nil && (t.Locked || t.Phase == team.Retired) {
			next.Remove(e.Team)
			err = unlock(a, t)
		}
		if err != nil {
			return err
		}
		if t.HasRoster() && !t.Locked && a.House.Book(t.Rules).Redraft != (tables.Redraft{}) {
			a.Play.Hint("season-redraft")
		}
	}
	if len(next.Entries) > 0 {
		a.Play.Say("season-entered", "count", len(next.Entries))
	}
	return a.Tx.SavePlan(a.Server, number+1, league.Plan{}, next)
}

// Honours reads some seasons for the roll of honour. pick chooses them from all, the one in play first.
func (c *Call) Honours(pick func([]league.Season) []league.Season) (views []SeasonView, inPlay int, err error) {
	err = c.readSeason("", func(tx *store.Tx, current league.Season) error {
		server := store.ServerOf(c.Request)
		seasons, err := tx.Seasons(server)
		seasons[0], inPlay = current, current.Number
		for _, season := range pick(seasons) {
			view, failed := viewSeason(tx, server, season)
			views, err = append(views, view), cmp.Or(err, failed)
		}
		return err
	})
	return views, inPlay, err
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
