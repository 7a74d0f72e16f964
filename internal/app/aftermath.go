package app

import (
	"dugout/internal/aftermath"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// A finished match is one that is over, as it was played, with its rules and the league's result.
type finished struct {
	match  *match.State // nil if it has no log
	rules  *tables.Ruleset
	result league.Result
}

// findFinished may have the act run again, so call it before rolling.
func findFinished(a *engine.Action, number int) (f finished, err error) {
	if f.match, f.rules, err = a.Finished(number); err == nil {
		f.result, err = a.Tx.Result(a.Server, number)
	}
	return f, err
}

// rollAftermath makes each roster's own rolls, as the action's match ends.
func rollAftermath(a *engine.Action) error {
	for _, side := range event.Sides() {
		id := a.Play.Match.Team(side).ID
		if id == 0 || !a.Play.Match.Ended.Confirmed {
			continue
		}
		t, err := a.Tx.Team(a.Server, id)
		if err == nil {
			err = rules.Aftermath{Side: side, Team: t}.Resolve(a.Play)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// reachTeams gives both teams whatever the action has added to its match, once that is over.
func reachTeams(a *engine.Action) error {
	result, err := a.Tx.Result(a.Server, a.Play.Match.Number)
	f := &finished{a.Play.Match, a.Play.Book.Ruleset, result}
	for _, side := range event.Sides() {
		if err == nil {
			_, err = f.reach(a, side, team.Played)
		}
	}
	return err
}

// settle changes the match from an event that need be no part of it.
func (f *finished) settle(a *engine.Action, changes ...event.Change) error {
	if len(changes) == 0 {
		return nil
	}
	settled := event.Settled{Match: f.match.Number, Changes: changes}
	a.Event.Changes = append(a.Event.Changes, settled)
	alone := *a.Event
	alone.Changes = event.Changes{settled}
	f.match = f.match.Settled([]event.Event{alone})
	return a.Tx.AddSettlement(a.Server, settled.Match, a.Channel, a.Event.N)
}

// standing is the match under its result. It rolls any dice that an amendment has made it lack.
func (f *finished) standing(a *engine.Action) (*match.State, error) {
	for {
		amended := f.result.Amended(f.match)
		if amended == nil || !f.result.Stands() {
			return f.match, nil
		}
		reworked := rules.ReworkAmended(f.rules, a.Play.Leagues, f.match, amended)
		if len(reworked.Missing) == 0 {
			return reworked.Match, nil
		}
		a.Play.Hint("since-amended")
		if err := f.settle(a, a.Play.RollSpare(reworked.Missing)...); err != nil {
			return nil, err
		}
	}
}

// reach brings one side's team into line with the match, and notes whether it still owes any roll.
func (f *finished) reach(a *engine.Action, side event.Side, kind team.Kind) (made TeamChange, err error) {
	m, err := f.standing(a)
	if err != nil || !f.result.Confirmed || f.result.Abandoned {
		return made, err
	}
	seat, id := f.result.Teams.Of(side), m.Team(side).ID
	owed := store.Owed{Match: m.Number, Side: side, Coach: seat.Coach, Team: seat.ID, Roster: id != 0}
	after := rules.Owed{Match: m, Rules: f.rules, Side: side}
	if err := a.Tx.SetOwed(a.Server, owed, f.result.Stands() && after.Any()); err != nil || id == 0 {
		return made, err
	}
	return reconcile(a, id, team.Entry{Kind: kind, Match: m.Number}, func([]team.Entry) (want team.Entry) {
		if f.result.Stands() {
			want = aftermath.Of(after.Paid(), f.rules, side)
		}
		return want
	})
}

// reconcile adds the entry, if one is needed, that makes a match's entries in a team's history
// add up to what is wanted. That entry has the kind and the match of head.
func reconcile(a *engine.Action, id roster.TeamID, head team.Entry, want func(applied []team.Entry) team.Entry) (made TeamChange, err error) {
	l, err := ledgerOf(a, id, head.Match)
	if err != nil {
		return made, err
	}
	l.Amending = head.Kind == team.Corrected
	e, differs := l.Difference(want(l.Applied))
	if !differs {
		return made, nil
	}
	e.Kind, e.Match = head.Kind, head.Match
	made.Before, made.Entries = l.Team, []team.Entry{e}
	if err := addEntries(a, &l.Team, made.Entries...); err != nil {
		return made, err
	}
	made.TeamView, err = viewOf(a, l.Team)
	return made, err
}

func ledgerOf(a *engine.Action, id roster.TeamID, number int) (l aftermath.Ledger, err error) {
	if l.Team, err = a.Tx.Team(a.Server, id); err != nil {
		return l, err
	}
	if l.Applied, err = a.Tx.MatchEntries(a.Server, id, number); err != nil {
		return l, err
	}
	l.MaxPlayers = rulesOf(a, l.Team).Draft.MaxPlayers
	l.Later, err = a.Tx.PlayedSince(a.Server, id, number)
	return l, err
}

// repost has a match's summary made again, if it has one.
func repost(a *engine.Action, number int) error {
	post, err := a.Tx.Post(a.Server, number)
	if err != nil || post.Match == 0 {
		return err
	}
	return a.Tx.RequeuePost(post)
}
