package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// invitedSide is the side whose team the other coach has fielded, if nobody else has taken part.
func invitedSide(a *engine.Action) event.Side {
	for _, side := range event.Sides() {
		if a.Play.Match.Team(side).Invited.By != 0 {
			return side
		}
	}
	return ""
}

// invitedTeam finds that side's team as it now is.
func invitedTeam(a *engine.Action, side event.Side) (arrival, error) {
	seat := a.Play.Match.Team(side)
	t, err := a.Tx.Team(a.Server, seat.ID)
	// A team that has never played can swap a player for nothing, and so would shed an injury.
	swapped := t.Played == 0 && slices.ContainsFunc(a.Play.Match.PlayersIn(side, match.Hurt), func(p *match.Player) bool {
		_, kept := t.Player(p.ID)
		return p.Hired == "" && !kept
	})
	switch {
	case err != nil:
		return arrival{}, err
	case swapped || t.Coach != seat.Coach || rulesOf(a, t).Edition != a.Play.Book.Edition:
		return arrival{}, text.Errorf("“%s” is no longer the team that this match began with. `/match abandon` and start again.", t.Name)
	}
	return arrive(a, side, t)
}

// accept makes that team's rolls, and brings the match's copy of it up to date.
func accept(a *engine.Action, side event.Side) error {
	in, err := invitedTeam(a, side)
	if err != nil {
		return err
	}
	return in.field(a, true)
}

// checkAccepted refuses to hold an invited team to the match until it has nothing to [accept]. That
// is an event of its own, so that no refusal, fix or re-roll of another can take back its dice.
func checkAccepted(a *engine.Action) error {
	side := invitedSide(a)
	if side == "" {
		return nil
	}
	in, err := invitedTeam(a, side)
	if err == nil && (in.owes() || in.team.Entries != a.Play.Match.Team(side).Invited.Entries) {
		return rules.Refuse(rules.JoinFirst, "team", side)
	}
	return err
}

// checkTakingPart is [checkAccepted], for an action that would end an invitation.
func checkTakingPart(a *engine.Action) error {
	side, m := invitedSide(a), a.Play.Match
	if side == "" || m.Team(side).Invited.By == a.Caller.Number || m.Ended != nil || !a.Play.Acted() {
		return nil
	}
	return checkAccepted(a)
}
