package app

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/store"
	"dugout/internal/team"
	"dugout/internal/text"
)

func errSettled() error {
	return text.Errorf("That has been settled since. `/league pending` shows what is still waiting.")
}

func errOwnMatch() error {
	return text.Errorf("That is for a commissioner who has no team in the match.")
}

// Approve gives a team the place that it asked for, or declines.
func (c *Call) Approve(id roster.TeamID, approved bool) (e Entered, err error) {
	err = c.editPlan(func(a *engine.Action, p *league.Plan) error {
		t, err := a.Tx.Team(a.Server, id)
		switch asked := p.Entry(id); {
		case err != nil:
		case asked == nil || !asked.Asked:
			err = errSettled()
		case approved:
			e, err = enter(a, p, t, "")
		default:
			p.Remove(id)
			logTeam(a, t)
			a.Play.Say("entry-declined", "team", a.Play.Keep(t.Name))
		}
		return err
	})
	return e, err
}

// ruleOverdue runs a ruling on a fixture, if it is still overdue.
func (c *Call) ruleOverdue(season int, id league.FixtureID, rule func(*engine.Action, league.Plan, *league.Fixture) error) error {
	return c.editPlan(func(a *engine.Action, p *league.Plan) error {
		inPlay, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		if inPlay.Number != season || !slices.ContainsFunc(p.Overdue(a.Event.At), func(f league.Fixture) bool { return f.FixtureID == id }) {
			return errSettled()
		}
		return rule(a, *p, p.Fixture(id))
	})
}

// Extend gives an overdue fixture a round's length from now.
func (c *Call) Extend(season int, id league.FixtureID) (until int64, err error) {
	err = c.ruleOverdue(season, id, func(a *engine.Action, p league.Plan, f *league.Fixture) error {
		days := p.Round(id.RoundID).Days
		until = a.Event.At + int64(days)*league.Day
		f.Extended = until
		a.Play.Say("fixture-extended", "home", a.Play.Keep(p.Entry(f.Teams.Home).Name), "away", a.Play.Keep(p.Entry(f.Teams.Away).Name), "count", days)
		return nil
	})
	return until, err
}

// Forfeit rules that one side has given up an overdue fixture, or with none that both have lost it.
func (c *Call) Forfeit(season int, id league.FixtureID, conceder event.Side) (d league.Decision, err error) {
	err = c.ruleOverdue(season, id, func(a *engine.Action, p league.Plan, f *league.Fixture) (err error) {
		if f.Playing != 0 {
			return league.ErrRunning(f.Playing)
		}
		if d.Now, err = forfeit(a, p, id, conceder); err != nil {
			return err
		}
		if !leagueViewer(a.Caller, a.Channel).Officiates(d.Now) {
			return errOwnMatch()
		}
		a.Play.Understood("match", d.Now.Match)
		d.Applied = true
		d.Coaches, err = a.Tx.CoachesIn(a.Server, []league.Result{d.Now})
		return err
	})
	return d, err
}

// RuleOnRematch strikes a forbidden rematch and fines both teams, or lets it stand.
func (c *Call) RuleOnRematch(number int, strike bool) (d league.Decision, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		by, err := a.Enrol(a.User)
		if err == nil {
			d, err = draftAmendment(a, league.Amendment{Match: number, Void: strike}, by)
		}
		switch {
		case err != nil:
			return err
		case !d.Was.Counts() || d.Was.Excused || d.Was.Terms.RematchFine == 0:
			return errSettled()
		case !leagueViewer(a.Caller, a.Channel).Officiates(d.Was):
			return errOwnMatch()
		case !strike:
			d.Now.Excused = true
			a.Play.Say("rematch-excused", "match", number)
			a.Play.Understood("match", number)
			return a.Tx.SaveResult(a.Server, d.Now)
		}
		d.Now.Excused = true // so that restoring it does not bring a second fine
		d.Change.What = append(d.Change.What, event.NewFact("amended-fined", "fine", d.Was.Terms.RematchFine))
		if err := c.applyAmendment(a, &d, a.Event.N); err != nil {
			return err
		}
		return fineTeams(a, d.Was)
	})
	return d, err
}

// fineTeams takes as much of the fine as each roster's treasury has.
func fineTeams(a *engine.Action, r league.Result) error {
	for _, side := range event.Sides() {
		t, err := a.Tx.Team(a.Server, r.Teams.Of(side).ID)
		fine := roster.Gold(r.Terms.RematchFine * 1000)
		if err == nil && t.HasRoster() {
			fine = min(fine, max(t.Treasury, 0))
			err = addEntries(a, &t, team.Entry{Kind: team.League, Cause: event.NewFact("league-fine", "match", r.Match), Gold: -fine})
		}
		if err != nil {
			return err
		}
		a.Play.Say("team-fined", "team", a.Play.Keep(t.Name), "gold", int(fine), "roster", t.HasRoster())
	}
	return nil
}

// findUnconfirmed finds one of the server's by its channel, and its running match or its request.
func findUnconfirmed(tx *store.Tx, server store.Server, wanted league.Unconfirmed) (store.Unconfirmed, league.Unconfirmed, error) {
	all, err := tx.Unconfirmed(server)
	for _, u := range all {
		if u.Channel == wanted.Channel && u.Match == wanted.Running && u.N == wanted.Request {
			if matter, open, err := readUnconfirmed(tx, server, u); open || err != nil {
				return u, matter, err
			}
		}
	}
	return store.Unconfirmed{}, wanted, cmp.Or[error](err, text.Errorf("That is no longer waiting to be confirmed."))
}

// Dispute puts before the commissioners the end of the channel's match, or else one of its requests.
func (c *Call) Dispute(running, request int) error {
	var u store.Unconfirmed
	var matter league.Unconfirmed
	err := c.read(func(tx *store.Tx) (err error) {
		u, matter, err = findUnconfirmed(tx, store.ServerOf(c.Request), league.Unconfirmed{Channel: c.Channel, Running: running, Request: request})
		return err
	})
	if err != nil {
		return err
	}
	return c.inLeague(func(a *engine.Action) error {
		switch caller := a.Caller.Number; {
		case matter.Result.SideOf(caller) == "" || caller == matter.Asker:
			return text.Errorf("Only the other coach of the match can dispute that.")
		case u.Disputer != 0:
			return text.Errorf("That has been disputed already, and is waiting for a commissioner.")
		}
		u.Disputer = a.Caller.Number
		a.Play.Say("result-disputed", "match", matter.Result.Match, "event", request)
		return a.Tx.Dispute(a.Server, u)
	})
}

// MaySettle checks that something is still unconfirmed, and that the caller has no team in it.
func (c *Call) MaySettle(wanted league.Unconfirmed) error {
	_, err := c.unconfirmed(wanted)
	return err
}

// ChannelToAbandon is where a match is running. It is empty if the match is over, or the
// caller is not a commissioner with no team in it.
func (c *Call) ChannelToAbandon(number int) (channel chat.ChannelID, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		m, err := a.Tx.Match(a.Server, number)
		var seats league.Result
		seats.Teams.Home.Coach, seats.Teams.Away.Coach = m.Coaches.Home, m.Coaches.Away
		if m.Last == 0 && leagueViewer(a.Caller, a.Channel).Officiates(seats) {
			channel = m.Channel
		}
		return err
	})
	return channel, err
}

func (c *Call) unconfirmed(wanted league.Unconfirmed) (u store.Unconfirmed, err error) {
	if _, err := c.Look(); err != nil {
		return u, err
	}
	err = c.read(func(tx *store.Tx) (err error) {
		u, wanted, err = findUnconfirmed(tx, store.ServerOf(c.Request), wanted)
		return err
	})
	if err == nil && wanted.Result.SideOf(c.Result.Caller.Number) != "" {
		err = errOwnMatch()
	}
	return u, err
}

// Dismiss drops a request, and any dispute about it. A match plays on.
func (c *Call) Dismiss(wanted league.Unconfirmed) error {
	u, err := c.unconfirmed(wanted)
	if err != nil {
		return err
	}
	return c.inLeague(func(a *engine.Action) (err error) {
		a.Play.Say("request-dismissed", "match", u.Match, "event", u.N)
		if u.Match != 0 {
			err = a.Tx.DropProposal(u.Channel, endCommand)
		} else {
			_, err = a.Tx.TakeResultRequest(a.Server, u.Channel, u.N, u.Revision)
		}
		return cmp.Or(err, a.Tx.DropDispute(a.Server, u))
	})
}
