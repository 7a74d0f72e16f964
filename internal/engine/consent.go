package engine

import (
	"dugout/internal/chat"
	"dugout/internal/rules"
	"dugout/internal/store"
)

// Agreed reports whether an action that takes both coaches may go ahead. It may
// if the caller needs nobody's leave, or the other coach has already asked for
// the same command on the same terms. Otherwise the caller's wish is recorded.
//
// confirming is the terms written on a Confirm button, if one was pressed.
func (a *Action) Agreed(terms, confirming string) (bool, error) {
	if confirming != "" && confirming != terms {
		return false, rules.Refuse("The match has moved on since that was asked. Type `/%s` to ask again.", a.Command)
	}
	if a.Caller.Officiates() || a.Match.SeatOpen() {
		return true, a.Tx.DropProposals(a.Channel)
	}
	asked, err := a.Tx.Proposal(a.Channel, a.Command)
	open := asked.Terms == terms
	switch {
	case err != nil:
		return false, err
	case open && a.Match.SideOf(asked.Coach) == a.Caller.Side.Other():
		a.Event.Consent = asked.Coach
		return true, a.Tx.DropProposals(a.Channel)
	case open && a.Press != chat.NotPressed:
		return false, rules.Refuse("You have asked already. It is for the coach of %s, or a commissioner, to confirm.", a.Caller.Side.Other())
	case confirming != "":
		return false, rules.Refuse("That request has lapsed. Type `/%s` to ask again.", a.Command)
	}
	return false, a.Propose(a.Command, terms)
}

// Propose records the caller's wish for a command, for the other coach to agree to.
func (a *Action) Propose(command, terms string) error {
	return a.Tx.Propose(a.Channel, store.Proposal{Command: command, Terms: terms, Coach: a.Caller.Number})
}
