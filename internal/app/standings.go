package app

import (
	"regexp"
	"slices"
	"strconv"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// SeasonResults are a season's results, and who played them.
type SeasonResults struct {
	Season  league.Season
	Results league.History
	Coaches league.Coaches
}

// A SeasonView is a season's record, with its tables and who its coaches are.
type SeasonView struct {
	league.Record
	Tables  []league.Table
	Coaches league.Coaches
}

// Standings are a season's tables, with what a commissioner should know if the caller is one.
type Standings struct {
	SeasonView
	Unsent []league.Unsent
	Ruts   []league.Rut
}

// Standings adds up a season, given by its number or name, or else the one in play.
func (c *Call) Standings(season string) (s Standings, err error) {
	err = c.readSeason(season, func(tx *store.Tx, found league.Season) (err error) {
		server := store.ServerOf(c.Request)
		if s.SeasonView, err = viewSeason(tx, server, found); err != nil || !c.Result.Caller.Commissioner {
			return err
		}
		s.Ruts = s.Results.Ruts()
		s.Unsent, err = unsent(tx, server)
		return err
	})
	return s, err
}

// viewSeason also names some coaches who may not be in the tables.
func viewSeason(tx *store.Tx, server store.Server, season league.Season, others ...event.Coach) (v SeasonView, err error) {
	if v.Record, err = tx.Record(server, season); err != nil {
		return v, err
	}
	for _, t := range v.Transfers {
		others = append(others, t.Coach)
	}
	v.Tables = v.Record.Tables()
	v.Coaches, err = tx.CoachesIn(server, v.Results, append(others, v.Plan.Coaches()...)...)
	return v, err
}

// Results lists those of a season's that the caller may see, newest first: one coach's, or everyone's.
func (c *Call) Results(season string, coach chat.UserID) (s SeasonResults, err error) {
	err = c.readSeason(season, func(tx *store.Tx, found league.Season) error {
		server, viewer := store.ServerOf(c.Request), leagueViewer(c.Result.Caller, c.Channel)
		only, err := tx.CoachByUser(server, coach)
		if err != nil {
			return err
		}
		all, err := tx.Results(server, found.Number)
		if err != nil {
			return err
		}
		s.Season, s.Results = found, slices.DeleteFunc(all, func(r league.Result) bool {
			return !viewer.SeesScore(r) || coach != "" && r.SideOf(only.Number) == ""
		})
		slices.Reverse(s.Results)
		s.Coaches, err = tx.CoachesIn(server, s.Results)
		return err
	})
	return s, err
}

// readSeason finds a season and reads beside the writer, so that no roll waits for its results.
func (c *Call) readSeason(asked string, fn func(*store.Tx, league.Season) error) error {
	var chosen *tables.Ruleset
	if err := c.inLeague(func(a *engine.Action) error { chosen = leagueRules(a); return nil }); err != nil {
		return err
	}
	return c.read(func(tx *store.Tx) error {
		seasons, err := tx.Seasons(store.ServerOf(c.Request))
		if err != nil {
			return err
		}
		seasons[0].Scoring = seasons[0].Scoring.Under(chosen)
		season, err := findSeason(seasons, asked)
		if err != nil {
			return err
		}
		return fn(tx, season)
	})
}

// numberInTitle finds a season's number in its title, in any language.
var numberInTitle = regexp.MustCompile(`^\pL+ ?(\d+)(?:\s?:.*)?$`)

// findSeason finds a season by its number, title or name, or with none asked for, the first.
func findSeason(seasons []league.Season, asked string) (league.Season, error) {
	key := match.KeyOf(asked)
	for _, fits := range []func(league.Season) bool{
		func(s league.Season) bool { return asked == "" || asked == strconv.Itoa(s.Number) },
		func(s league.Season) bool { return key == match.KeyOf(s.Name) },
		func(s league.Season) bool {
			return numberInTitle.ReplaceAllString(asked, "$1") == strconv.Itoa(s.Number)
		},
	} {
		if i := slices.IndexFunc(seasons, fits); i >= 0 {
			return seasons[i], nil
		}
	}
	return league.Season{}, text.Errorf("There is no season “%s”. The league is in season %d: give that number or a lower one.", asked, seasons[0].Number)
}
