package engine

import (
	"encoding/json"
	"fmt"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/store"
	"dugout/internal/text"
)

// Agreed reports whether an action that takes both coaches may go ahead. It may
// if the caller needs nobody's leave, or someone else has already asked for the
// same command on the same terms, whom the event then names. Otherwise the
// caller's wish is recorded, with its reason.
//
// confirming is the terms written on a Confirm button, if one was pressed.
func (a *Action) Agreed(terms, confirming, reason string) (bool, error) {
	if confirming != "" && confirming != terms {
		return false, text.Errorf("The match has moved on since that was asked. Type `/%s` to ask again.", a.Command)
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
	case open && a.Press != chat.NotPressed:
		return false, a.askedAlready()
	case confirming != "":
		return false, text.Errorf("That request has lapsed. Type `/%s` to ask again.", a.Command)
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

func (a *Action) askedAlready() error {
	if a.Caller.InDoubt {
		return text.Errorf("You have asked already. It is for a coach of this match, or another commissioner, to confirm.")
	}
	return text.Errorf("You have asked already. It is for the other coach, or a commissioner, to confirm.")
}

// A Wish is a command that is waiting for the other coach's Confirm. A channel has
// one at a time, beside one for each coach that gives details.
type Wish struct {
	Command string    `json:"command"`
	Args    chat.Args `json:"args"`
	// Details marks a wish that gives a team's details. It stands while play goes on.
	Details bool `json:"details,omitempty"`
}

// wishKey is what a wish is filed under among a channel's proposals.
const wishKey = "confirm"

// Ask records a wish, and returns the terms for its Confirm button. They name this
// one request, and lapse as soon as anything else happens in the match.
func (a *Action) Ask(wish Wish) (string, error) {
	stored, err := json.Marshal(wish)
	if err != nil {
		return "", err
	}
	terms := fmt.Sprintf("%s%d", a.position(), a.ID)
	if wish.Details {
		terms = fmt.Sprintf("%d-%d", a.Caller.Number, a.ID)
	}
	return terms, a.Propose(keyOf(terms), terms, string(stored))
}

// keyOf is what the wish with these terms is filed under.
func keyOf(terms string) string {
	if coach, _, details := strings.Cut(terms, "-"); details {
		return store.DetailsProposal + coach
	}
	return wishKey
}

func (a *Action) position() string { return a.Match.Position() + "." }

// Grant confirms the wish made on these terms. From then on the action is for the
// side of whoever asked, and has the leave of both coaches.
func (a *Action) Grant(terms string) (wish Wish, err error) {
	key := keyOf(terms)
	asked, err := a.Tx.Proposal(a.Channel, key)
	switch {
	case err != nil:
		return wish, err
	case asked.Coach == 0 || asked.Terms != terms || key == wishKey && !strings.HasPrefix(terms, a.position()):
		return wish, text.Errorf("The match has moved on since that was asked. Type the command to ask again.")
	case asked.Coach == a.Caller.Number:
		return wish, a.askedAlready()
	}
	a.Event.Consent = asked.Coach
	a.Caller.Side, a.Caller.InDoubt = a.Match.SideOf(asked.Coach), false
	a.StepIn(a.Caller.Side)
	a.WhenLogged(func(*Result) error {
		if key != wishKey {
			return a.Tx.DropProposal(a.Channel, key)
		}
		return a.Tx.DropProposals(a.Channel)
	})
	err = json.Unmarshal([]byte(asked.Reason), &wish)
	return wish, err
}
