package app

import (
	"cmp"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// Pending is all that waits for a commissioner.
type Pending struct {
	SeasonView
	Matters []league.Matter
	Unsent  []league.Unsent
}

// Pending gathers disputes and unconfirmed results, entries, overdue fixtures and forbidden rematches.
func (c *Call) Pending() (p Pending, err error) {
	var house *engine.House
	var official *tables.Ruleset
	if err := c.inLeague(func(a *engine.Action) error { house, official = a.House, leagueRules(a); return nil }); err != nil {
		return p, err
	}
	server := store.ServerOf(c.Request)
	err = c.readSeason("", func(tx *store.Tx, season league.Season) error {
		unconfirmed, coaches, err := unconfirmedMatters(tx, server)
		if err != nil {
			return err
		}
		if p.SeasonView, err = viewSeason(tx, server, season, coaches...); err != nil {
			return err
		}
		for _, u := range unconfirmed {
			if u.Result.Match == 0 { // to show the teams and the stage that it would get
				_, _ = p.Clone().Fit(league.Result{}, &u.Result) // Confirm reports any refusal
			}
			p.Matters = append(p.Matters, u)
		}
		for _, e := range p.Entries {
			if e.Asked {
				t, err := tx.Team(server, e.Team)
				if err != nil {
					return err
				}
				p.Matters = append(p.Matters, league.Application{Entry: e, Check: checkRoster(t, house, official)})
			}
		}
		for _, f := range p.Overdue(c.app.engine.Now().UnixMilli()) {
			p.Matters = append(p.Matters, league.Overdue{Fixture: f})
		}
		for _, r := range p.Results.Rematches() {
			p.Matters = append(p.Matters, league.BackToBack{Result: r})
		}
		p.Unsent, err = unsent(tx, server)
		return err
	})
	return p, err
}

func unconfirmedMatters(tx *store.Tx, server store.Server) (matters []league.Unconfirmed, coaches []event.Coach, err error) {
	all, err := tx.Unconfirmed(server)
	for _, u := range all {
		matter, open, err := readUnconfirmed(tx, server, u)
		if err != nil {
			return nil, nil, err
		}
		if open {
			matters, coaches = append(matters, matter), append(coaches, matter.Asker, matter.Result.Teams.Home.Coach, matter.Result.Teams.Away.Coach)
		}
	}
	return matters, coaches, err
}

// readUnconfirmed also reports whether it still waits for anyone.
func readUnconfirmed(tx *store.Tx, server store.Server, u store.Unconfirmed) (m league.Unconfirmed, open bool, err error) {
	m = league.Unconfirmed{Channel: u.Channel, Running: u.Match, Request: u.N, Disputer: u.Disputer}
	if u.Match == 0 {
		asked, err := tx.Event(u.Channel, u.N)
		if err != nil {
			return m, false, err
		}
		amendment := loggedAmendment(asked)
		was, err := tx.Result(server, amendment.Match)
		if was.Match == 0 {
			was = league.Result{Stage: event.League, Confirmed: true, Recorded: true}
		}
		m.Asker, m.Reason, m.Result = asked.Coach, amendment.Reason, amendment.Apply(was, asked.Coach)
		return m, was.Revision == u.Revision, err
	}
	asked, err := tx.Proposal(u.Channel, endCommand)
	if err != nil || asked.Coach == 0 && u.Disputer == 0 {
		return m, false, err
	}
	events, err := tx.MatchEvents(server, u.Match)
	state := match.Fold(events)
	if m.Result = league.Of(state); asked.Terms == outcome(state) {
		m.Asker, m.Terms = asked.Coach, asked.Terms
	}
	m.Result.Confirmed = true // as it would be
	return m, cmp.Or(m.Asker, m.Disputer) != 0, err
}
