package app

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/sheet"
	"dugout/internal/store"
	"dugout/internal/team"
)

// Leaders are a season's players, and every season's coaches.
type Leaders struct {
	SeasonView
	Players []league.Scorer
	Unseen  int // matches whose typed names are not for the whole server
	Careers []league.Career
}

// Leaders adds up a season, given by its number or name, or else the one in play.
func (c *Call) Leaders(season string) (l Leaders, err error) {
	seasons, _, err := c.Honours(func(all []league.Season) []league.Season { return all })
	if err != nil {
		return l, err
	}
	var records []league.Record
	coaches := league.Coaches{}
	for _, s := range seasons {
		records = append(records, s.Record)
		maps.Copy(coaches, s.Coaches)
	}
	l, err = c.readPlayers(season, func(*store.Tx, *Leaders) error { return nil })
	l.Coaches = coaches
	l.Careers = slices.DeleteFunc(league.Careers(records), func(career league.Career) bool { return coaches[career.Coach].ID == "" })
	return l, err
}

// WholeSeason is like [Call.Leaders] without the careers, and has the changes to each match.
func (c *Call) WholeSeason(season string) (Leaders, map[int][]league.Change, error) {
	changes, server := map[int][]league.Change{}, store.ServerOf(c.Request)
	l, err := c.readPlayers(season, func(tx *store.Tx, l *Leaders) (err error) {
		var by []event.Coach
		for _, r := range l.Results {
			if r.Revision > 0 && r.Official() && err == nil {
				changes[r.Match], err = tx.ResultChanges(server, r.Match)
			}
			for _, change := range changes[r.Match] {
				by = append(by, change.Coach)
			}
		}
		more, failed := tx.CoachesIn(server, nil, by...)
		maps.Copy(l.Coaches, more)
		return cmp.Or(err, failed)
	})
	return l, changes, err
}

// readPlayers takes a roster's deeds from its history, and a typed name's from its match.
func (c *Call) readPlayers(season string, more func(*store.Tx, *Leaders) error) (l Leaders, err error) {
	err = c.readSeason(season, func(tx *store.Tx, found league.Season) (err error) {
		t := tally{tx: tx, server: store.ServerOf(c.Request), index: map[scorerKey]int{}, histories: map[roster.TeamID]history{}}
		if l.SeasonView, err = viewSeason(tx, t.server, found); err != nil {
			return err
		}
		for _, r := range l.Identified() {
			var typed []event.Side
			for _, side := range event.Sides() {
				if listed, err := t.addListed(r.Match, r.Teams.Of(side).Entrant()); err != nil {
					return err
				} else if !listed {
					typed = append(typed, side)
				}
			}
			switch {
			case typed == nil || r.Unplayed:
			case (league.Viewer{Channel: c.Channel}).SeesPlay(r):
				if err := t.addTyped(c.app, r, typed); err != nil {
					return err
				}
			case !r.Recorded:
				l.Unseen++
			}
		}
		l.Players = slices.DeleteFunc(t.players, func(p league.Scorer) bool { return p == league.Scorer{Name: p.Name, Of: p.Of} })
		slices.SortStableFunc(l.Players, func(a, b league.Scorer) int { return b.SPP - a.SPP })
		return more(tx, &l)
	})
	return l, err
}

// A tally is a season's players, being added up.
type tally struct {
	tx        *store.Tx
	server    store.Server
	players   []league.Scorer
	index     map[scorerKey]int
	histories map[roster.TeamID]history
}

type scorerKey struct {
	team   league.Entrant
	player roster.PlayerID
	typed  match.TeamKey
}

// A history is what each match did to a team's players, and what all who ever played for it are called.
type history struct {
	changes map[int][]team.PlayerChange
	names   map[roster.PlayerID]string
}

func (t *tally) add(key scorerKey, name string, counts team.Counts, spp int) {
	of := key.team
	if key.team.Team != 0 { // whoever has coached it
		key.team.Coach = 0
	}
	if _, ok := t.index[key]; !ok {
		t.index[key], t.players = len(t.players), append(t.players, league.Scorer{Name: name, Of: of})
	}
	p := &t.players[t.index[key]]
	p.Touchdowns, p.Casualties, p.MVPs = p.Touchdowns+counts[team.Touchdowns], p.Casualties+counts[team.Casualties], p.MVPs+counts[team.MVPs]
	p.Completions, p.Interceptions, p.SPP = p.Completions+counts[team.Completions], p.Interceptions+counts[team.Interceptions], p.SPP+spp
}

// addListed reports whether the match reached the team's roster.
func (t *tally) addListed(number int, of league.Entrant) (bool, error) {
	h, read := t.histories[of.Team]
	if !read {
		entries, err := t.tx.Entries(t.server, of.Team)
		if err != nil {
			return false, err
		}
		h = history{map[int][]team.PlayerChange{}, map[roster.PlayerID]string{}}
		for _, e := range entries {
			h.changes[e.Match] = append(h.changes[e.Match], e.Changes...)
			for _, p := range e.Joins {
				h.names[p.ID] = cmp.Or(p.Name, fmt.Sprint("#", p.Number))
			}
		}
		t.histories[of.Team] = h
	}
	for _, change := range h.changes[number] {
		t.add(scorerKey{team: of, player: change.ID}, h.names[change.ID], change.Counts, change.Earned)
	}
	return len(h.changes[number]) > 0, nil
}

func (t *tally) addTyped(a *App, r league.Result, sides []event.Side) error {
	events, err := t.tx.MatchEvents(t.server, r.Match)
	if err != nil || len(events) == 0 {
		return err
	}
	settlements, err := t.tx.Settlements(t.server, r.Match)
	if err != nil {
		return err
	}
	m := match.Fold(events).Settled(settlements)
	m = cmp.Or(r.Amended(m), m)
	rules := a.Ruleset(m.Rules)
	if rules == nil {
		return fmt.Errorf("read the rules of match %d", r.Match)
	}
	for _, side := range sides {
		for _, line := range sheet.Of(m, rules, side) {
			if key := match.KeyOf(strings.TrimPrefix(line.Name, "#")); key != "" {
				t.add(scorerKey{team: r.Teams.Of(side).Entrant(), typed: key}, line.Name, team.Counts{
					team.Touchdowns: line.Deeds[event.Scored], team.Casualties: line.Deeds[event.Inflicted], team.MVPs: line.Deeds[event.MVP],
					team.Completions: line.Deeds[event.Completion], team.Interceptions: line.Deeds[event.Interception],
				}, line.SPP)
			}
		}
	}
	return nil
}
