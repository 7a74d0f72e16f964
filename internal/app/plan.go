package app

import (
	"context"
	"errors"

	"dugout/internal/engine"
	"dugout/internal/league"
	"dugout/internal/store"
)

// planInPlay reads the number and the whole plan of the season in play.
func planInPlay(tx *store.Tx, server store.Server) (int, league.Plan, error) {
	season, err := tx.Season(server)
	if err != nil {
		return 0, league.Plan{}, err
	}
	plan, err := tx.Plan(server, season.Number)
	return season.Number, plan, err
}

// editPlan runs a change to the plan of the season in play, in the writer.
func (c *Call) editPlan(change func(*engine.Action, *league.Plan) error) error {
	return c.inLeague(func(a *engine.Action) error {
		season, was, err := planInPlay(a.Tx, a.Server)
		if err != nil {
			return err
		}
		now := was.Clone()
		if err := change(a, &now); err != nil {
			return err
		}
		return c.savePlan(a, season, was, now)
	})
}

// savePlan saves a change, and has the call work out what follows once it is committed.
func (c *Call) savePlan(a *engine.Action, season int, was, now league.Plan) error {
	if len(now.Rounds) > 0 {
		c.queued, c.replanned = true, true
	}
	return savePlan(a.Tx, a.Server, season, was, now)
}

// savePlan also queues the notices that a change calls for. The standings are always one.
func savePlan(tx *store.Tx, server store.Server, season int, was, now league.Plan) error {
	if err := tx.SavePlan(server, season, was, now); err != nil || len(now.Rounds) == 0 {
		return err
	}
	for _, n := range now.NoticesSince(was, season) {
		if err := tx.QueueNotice(server, n, now.Round(n.RoundID).Channel); err != nil {
			return err
		}
	}
	standings := league.Notice{Kind: league.StandingsNotice, Season: season}
	return tx.QueueNotice(server, league.DueNotice{Notice: standings}, now.Rounds[0].Channel)
}

// refreshStandings brings the standings post up to date, if the season has one.
func (c *Call) refreshStandings(a *engine.Action) error {
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return err
	}
	rounds, err := a.Tx.PlanFor(a.Server, season.Number, 0, 0, 0)
	if err != nil {
		return err
	}
	return c.savePlan(a, season.Number, rounds, rounds)
}

// errPlanMoved means that a plan has changed since something was worked out from it.
var errPlanMoved = errors.New("the season's plan has changed")

// checkUnmoved fails unless a record's season is still in play, with the same plan.
func checkUnmoved(tx *store.Tx, server store.Server, was league.Record) error {
	season, now, err := planInPlay(tx, server)
	if err == nil && (season != was.Season.Number || !now.Equal(was.Plan)) {
		return errPlanMoved
	}
	return err
}

// followPlan advances the season if the call has changed it, so that the next command finds it done.
func (c *Call) followPlan() {
	if c.replanned {
		c.replanned = false
		_ = c.app.advance(c.Context, store.ServerOf(c.Request)) // the standings post tries again, and reports the failure
	}
}

// advance saves all that follows from a season's results. It pairs beside the writer.
func (a *App) advance(ctx context.Context, server store.Server) error {
	for {
		was, err := a.readToAdvance(ctx, server)
		if err != nil {
			return err
		}
		now := was
		now.Plan = was.Clone()
		paired := store.Working(ctx)
		now.Advance(a.engine.Now().UnixMilli())
		paired()
		if now.Equal(was.Plan) && len(prizesOwed(now.Plan)) == 0 {
			return nil
		}
		err = a.engine.Write(ctx, func(tx *store.Tx) error {
			if err := checkUnmoved(tx, server, was); err != nil {
				return err
			}
			if err := payPrizes(tx, server, now.Plan, a.engine.Now(), false); err != nil || now.Equal(was.Plan) {
				return err
			}
			return savePlan(tx, server, was.Season.Number, was.Plan, now.Plan)
		})
		if !errors.Is(err, errPlanMoved) {
			return err
		}
	}
}

// readToAdvance reads the season in play, with its results only if a round is to be paired from them.
func (a *App) readToAdvance(ctx context.Context, server store.Server) (r league.Record, err error) {
	err = a.engine.Read(ctx, func(tx *store.Tx) (err error) {
		r.Season.Number, r.Plan, err = planInPlay(tx, server)
		return err
	})
	if err != nil || !r.NeedsTables() {
		return r, err
	}
	err = a.readSeasons(ctx, server, func(tx *store.Tx, seasons []league.Season) (err error) {
		r, err = tx.Record(server, seasons[0])
		return err
	})
	return r, err
}

// readSeasons reads outside any call. The first season is the one in play, and has the points of the league's rules.
func (a *App) readSeasons(ctx context.Context, server store.Server, fn func(*store.Tx, []league.Season) error) error {
	rules, err := a.engine.LeagueRules(ctx, server)
	if err != nil {
		return err
	}
	return a.engine.Read(ctx, func(tx *store.Tx) error {
		seasons, err := tx.Seasons(server)
		if err != nil {
			return err
		}
		seasons[0].Scoring = seasons[0].Scoring.Under(rules)
		return fn(tx, seasons)
	})
}

// A Notice is what a queued notice is made from.
type Notice struct {
	league.Notice
	SeasonView
	News bool // it is worth posting now
}

// NoticeToPost reads a queued notice's season as it now stands. The standings first make
// up for any advance that a stop has cut short.
func (a *App) NoticeToPost(ctx context.Context, p Post) (n Notice, err error) {
	if n.Notice = p.Notice; n.Kind == league.StandingsNotice {
		if err := a.advance(ctx, p.Server); err != nil {
			return n, err
		}
	}
	err = a.readSeasons(ctx, p.Server, func(tx *store.Tx, seasons []league.Season) (err error) {
		for i, season := range seasons {
			if season.Number == p.Notice.Season {
				n.SeasonView, err = viewSeason(tx, p.Server, season)
				n.News = n.IsNews(n.Notice, a.engine.Now().UnixMilli(), i > 0)
			}
		}
		return err
	})
	return n, err
}
