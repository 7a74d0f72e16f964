package summary

import (
	"fmt"

	"dugout/internal/audit"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// readPostMatch adds what has come since the match's own log: late rolls, amendments, and who can now advance.
func (s *Summary) readPostMatch(tx *store.Tx, server store.Server) error {
	a := &s.account
	if s.depth == Score {
		return nil
	}
	settlements, err := tx.Settlements(server, a.Result.Match)
	if err != nil {
		return err
	}
	for i, e := range settlements {
		if s.depth == Bare {
			settlements[i].Text = event.Text{}
		} else if link := e.Option("link"); link != "" && audit.MatchOf(&e) == a.Result.Match { // and not a later one that rolled what was owed
			a.Link = link
		}
	}
	if a.Match == nil {
		return nil
	}
	ruleset, err := rulesetOf(tx, a.Match.Rules)
	if err != nil {
		return err
	}
	a.Standing = a.Match.Settled(settlements)
	if amended := a.Result.Amended(a.Standing); amended != nil {
		reworked := rules.ReworkAmended(ruleset, nil, a.Standing, amended)
		if a.Standing = amended; len(reworked.Missing) == 0 {
			a.Standing = reworked.Match
		}
		if a.Match.Made(event.WinningsPhase, "") {
			a.Reworked = &reworked.Winnings
		}
	}
	return s.readAdvancing(tx, server, ruleset)
}

func rulesetOf(tx *store.Tx, digest event.Digest) (*tables.Ruleset, error) {
	stored, err := tx.Ruleset(digest)
	if err != nil {
		return nil, err
	}
	r, err := tables.Restore(stored)
	if err != nil {
		return nil, fmt.Errorf("restore ruleset %s: %w", digest.Short(), err)
	}
	return r, nil
}

// readAdvancing leaves out a team that has played since, whose players' SPP are no longer this match's news.
func (s *Summary) readAdvancing(tx *store.Tx, server store.Server, ruleset *tables.Ruleset) error {
	a := &s.account
	for _, side := range event.Sides() {
		id := a.Match.Team(side).ID
		if id == 0 || !a.Result.Confirmed || a.Result.Void || s.depth == Bare {
			continue
		}
		t, err := tx.Team(server, id)
		if err != nil {
			return err
		}
		switch later, err := tx.PlayedSince(server, id, a.Result.Match); {
		case err != nil:
			return err
		case !later && !t.Locked:
			*a.Advancing.Of(side) = t.Those(func(p team.Player) bool { return p.MayAdvance(ruleset) })
		}
	}
	return nil
}
