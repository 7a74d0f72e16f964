package engine

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/store"
)

// Agreed reports whether an action that takes both coaches may go ahead. It may
// if the caller needs nobody's leave, or someone else has already asked for the
// same command on the same terms, whom the event then names. Otherwise the
// caller's wish is recorded, with its reason.
//
// confirming is the terms written on a Confirm button, if one was pressed.
func (a *Action) Agreed(terms, confirming, reason string) (bool, error) {
	if confirming != "" && confirming != terms {
		return false, rules.Refuse("The match has moved on since that was asked. Type `/%s` to ask again.", a.Command)
	}
	asked, err := a.Tx.Proposal(a.Channel, a.Command)
	open := asked.Terms == terms
	switch {
	case err != nil:
		return false, err
	case open && asked.Coach != a.Caller.Number: // forgetting withdraws a proposal, so this is another person
		a.Event.Consent = asked.Coach
		return true, a.Tx.DropProposals(a.Channel)
	case a.Caller.Officiates() || a.Match.SeatOpen():
		return true, a.Tx.DropProposals(a.Channel)
	case open && a.Press != chat.NotPressed && a.Caller.InDoubt:
		return false, rules.Refuse("You have asked already. It is for a coach of this match, or another commissioner, to confirm.")
	case open && a.Press != chat.NotPressed:
		return false, rules.Refuse("You have asked already. It is for the coach of %s, or a commissioner, to confirm.", a.Caller.Side.Other())
	case confirming != "":
		return false, rules.Refuse("That request has lapsed. Type `/%s` to ask again.", a.Command)
	}
	return false, a.Propose(a.Command, terms, reason)
}

// Propose records the caller's wish for a command, for someone else to agree to.
func (a *Action) Propose(command, terms, reason string) error {
	coach, err := a.Enrol(a.User)
	if err != nil {
		return err
	}
	return a.Tx.Propose(a.Server, a.Channel, a.Match.Number, store.Proposal{Command: command, Terms: terms, Coach: coach, Reason: reason})
}
