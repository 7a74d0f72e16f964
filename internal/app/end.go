package app

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
)

// endCommand is what a request to end a match is filed under.
const endCommand = "match end"

// Terms name what one coach has asked the other to agree to. A use case that takes
// both coaches is given those on the Confirm button that was pressed, if one was. It
// returns the terms to put to the other coach, or none once it has been carried out.
type Terms = string

// outcome is terms that last for as long as the result would be the same. They
// outlive any erasure, so they cover the newest event that named a team, and no name.
func outcome(m *match.State) Terms {
	const digits = 20 // enough that nobody can search for another result with the same
	terms := fmt.Appendln(nil, m.Number, m.Rules, m.Stage, m.Half, m.Host.Side, m.Concession, m.Quitter(), m.Winner(), m.Renamed)
	for _, side := range event.Sides() {
		terms = fmt.Appendln(terms, m.Team(side).Coach, m.Team(side).Score, m.Casualties(side))
	}
	return string(event.DigestOf(terms)[:digits])
}

// Undo takes back the match's newest event. The match as it was is [Call.Playing].
func (c *Call) Undo(reason string, confirming Terms) (asked Terms, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		if err := (rules.Undo{}).Check(a.Play); err != nil {
			return err
		}
		earlier, err := a.Tx.Proposal(a.Channel, a.Command)
		if err != nil {
			return err
		}
		if confirming != "" || !rules.IsSlip(a.Match) || a.Match.Last.Coach != a.Caller.Number {
			if ok, err := a.Agreed(a.Match.Position(), confirming, reason); !ok {
				asked = a.Match.Position()
				return err
			}
		}
		reasons := []string{reason}
		if a.Event.Consent != 0 {
			reasons = slices.Compact([]string{earlier.Reason, reason})
		}
		return rules.Undo{Reason: strings.Join(slices.DeleteFunc(reasons, func(r string) bool { return r == "" }), "; ")}.Resolve(a.Play)
	})
	return asked, err
}

// EndMatch ends the match with its result.
func (c *Call) EndMatch(confirming Terms) (asked Terms, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		if err := (rules.End{}).Check(a.Play); err != nil {
			return err
		}
		if ok, err := a.Agreed(outcome(a.Match), confirming, ""); !ok {
			asked = outcome(a.Match)
			return err
		}
		if err := checkAccepted(a); err != nil {
			return err
		}
		if err := settleUnlisted(a); err != nil {
			return err
		}
		return c.closeMatch(a, rules.End{})
	})
	return asked, err
}

// Concede gives the match up, and asks the other coach to end it.
func (c *Call) Concede(concede rules.Concede) (asked Terms, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		// A concession that had to be agreed is run by the other coach, who has not asked to end.
		if err := concede.Resolve(a.Play); err != nil || a.Caller.Side == "" || a.Event.Consent != 0 || a.Match.SeatOpen() {
			return err
		}
		asked = outcome(a.Play.Match)
		return a.Propose(endCommand, asked, "")
	})
	return asked, err
}

// Abandon drops the match. Until there are dice or a score, either coach may.
func (c *Call) Abandon(confirming Terms) (asked Terms, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		m := a.Match
		if confirming != "" || m.Rolled || m.Teams.Home.Score+m.Teams.Away.Score > 0 || m.Concession != "" {
			if ok, err := a.Agreed(m.Position(), confirming, ""); !ok {
				asked = m.Position()
				return err
			}
		}
		return c.closeMatch(a, rules.Abandon{})
	})
	return asked, err
}

// closeMatch ends a match, reveals its seed and hands its result to the league. One
// abandoned before any die has no summary.
func (c *Call) closeMatch(a *engine.Action, ending rules.Input) error {
	if err := ending.Resolve(a.Play); err != nil {
		return err
	}
	if err := cmp.Or(rollAftermath(a), revealAtEnd(a)); err != nil {
		return err
	}
	r := playedResult(a)
	if a.Match.Host.Side == "" && a.Play.Book.Variants.HomeSwaps { // the teams take turns at home even if nobody rolled the bonus
		last, err := lastMeeting(a)
		if err != nil {
			return err
		}
		r.Host = cmp.Or(last.Due, r.Host)
	}
	if err := restoreNames(a, &r); err != nil {
		return err
	}
	if r.Counts() { // either name may have been taken or moved since the match began
		if err := cmp.Or(checkOwner(a, r, event.Home), checkOwner(a, r, event.Away)); err != nil {
			return err
		}
	}
	c.queued = !r.Abandoned || a.Match.Rolled
	return c.enterResult(a, &r, c.queued)
}

// revealAtEnd keeps the seed of a match that one person has ended, if it covers another's
// secret roll. Otherwise starting a match and dropping it would be a way to read that roll.
func revealAtEnd(a *engine.Action) error {
	secret, err := a.OthersSecret()
	if secret != 0 && a.Event.Consent == 0 {
		a.Play.Hint("seed-kept", "event", secret)
	} else {
		a.Reveal()
	}
	return err
}
