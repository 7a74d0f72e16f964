package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/team"
)

// A debt is a side of an earlier match that has post-match rolls still to make.
type debt struct {
	finished
	side event.Side
}

// debtsOf finds what a side of the action's match owes. t is the team that it fields, if it has a roster.
func debtsOf(a *engine.Action, side event.Side, t team.Team) (debts []debt, err error) {
	const unknown roster.TeamID = -1 // a name that has played no match
	seat, id := a.Play.Match.Team(side), t.ID
	if id == 0 && seat.Name != "" {
		if t, err = a.Tx.TeamNamed(a.Server, seat.Name, seat.Coach); err != nil {
			return nil, err
		}
		if id = t.ID; id == 0 || t.Coach != seat.Coach {
			id = unknown
		}
	}
	owed, err := a.Tx.OwedBy(a.Server, seat.Coach, id)
	if err != nil {
		return nil, err
	}
	for _, o := range owed {
		f, err := findFinished(a, o.Match)
		if err != nil {
			return nil, err
		}
		debts = append(debts, debt{f, o.Side})
	}
	return debts, nil
}

// settleUnlisted makes the rolls that sides with no roster still owe from earlier matches. A named
// opponent's wait until the match ends, as its coach may never take part, and nothing in it rests on them.
func settleUnlisted(a *engine.Action) error {
	for _, side := range event.Sides() {
		if a.Match.Team(side).ID != 0 {
			continue
		}
		debts, err := debtsOf(a, side, team.Team{})
		if err == nil {
			err = settleDebts(a, side, slices.DeleteFunc(debts, func(d debt) bool { return d.match.Number > a.Match.Number }))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// settleDebts makes the rolls, for a team that now sits on a side of the action's match.
func settleDebts(a *engine.Action, as event.Side, debts []debt) error {
	for _, d := range debts {
		m, err := d.standing(a)
		if err != nil {
			return err
		}
		changes := rules.Owed{Match: m, Rules: d.rules, Side: d.side}.Settle(a.Play, as)
		if err := d.settle(a, changes...); err != nil {
			return err
		}
		made, err := d.reach(a, d.side, team.Played)
		if err == nil && made.Entries != nil {
			err = repost(a, m.Number)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
