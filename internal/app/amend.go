package app

import (
	"cmp"
	"slices"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/text"
)

// RequestAmendment applies a commissioner's amendment at once, unless later pairings rest
// on the result, and otherwise asks for it to be confirmed. The coaches are those of a new result.
func (c *Call) RequestAmendment(m league.Amendment, coaches event.BySide[chat.UserID]) (d league.Decision, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		asker, err := a.Enrol(a.User)
		for _, side := range event.Sides() {
			if err == nil && m.Match == 0 {
				m.Teams.Of(side).Coach, err = enrol(a, string(side), *coaches.Of(side))
			}
		}
		if err != nil {
			return err
		}
		if d, err = draftAmendment(a, m, asker); err != nil {
			return err
		}
		if err := checkAmendment(a, d, m.Match); err != nil {
			return err
		}
		if leagueViewer(a.Caller, a.Channel).Officiates(d.Now) && !d.Impact.Any() {
			return c.applyAmendment(a, &d, a.Event.N)
		}
		return awaitConfirmation(a, &d)
	})
	return d, err
}

// nextMatchOption is where a request for a new result gives the number that the next match then had.
const nextMatchOption = "next_match"

func awaitConfirmation(a *engine.Action, d *league.Decision) error {
	if d.Was.Match == 0 {
		next, err := a.Tx.NextMatch(a.Server)
		if err != nil {
			return err
		}
		a.Play.Understood(nextMatchOption, next)
	}
	by := "other-coach"
	if leagueViewer(a.Caller, a.Channel).InDoubt(d.Now) {
		if by = "remaining-coach"; d.Now.Ruled {
			by = "commissioner"
		}
		a.Play.Hint("result-asker-in-doubt")
	}
	if leagueViewer(a.Caller, a.Channel).Officiates(d.Now) {
		by = "any-commissioner"
	}
	a.Play.Say("result-asked", "by", by)
	if err := a.Tx.RequestResult(a.Server, a.Channel, a.Event.N, d.Was.Revision); err != nil {
		return err
	}
	return describeDecision(a, d)
}

// ConfirmAmendment applies what one of the channel's events asked for. It is read back
// from the log, since a button has no room for it and cannot be trusted with it.
func (c *Call) ConfirmAmendment(n int) (d league.Decision, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		asked, err := a.Tx.Event(a.Channel, n)
		if err != nil {
			return err
		}
		asker, err := askerOf(a, asked)
		if err != nil {
			return err
		}
		if d, err = draftAmendment(a, loggedAmendment(asked), asked.Coach); err != nil {
			return err
		}
		if err := takeRequest(a, d, asked.N, asker); err != nil {
			return err
		}
		if err := cmp.Or(checkAmendment(a, d, d.Was.Match), refuseRepeat(a, d, asked)); err != nil {
			return err
		}
		a.Play.Say("result-confirmed", "event", asked.N)
		if asked.Coach != a.Caller.Number {
			a.Event.Consent = asked.Coach
			if d.Change.Consent, err = a.Enrol(a.User); err != nil {
				return err
			}
		}
		return c.applyAmendment(a, &d, asked.N)
	})
	return d, err
}

func loggedAmendment(e event.Event) league.Amendment {
	args := chat.Args{}
	for name := range e.Request {
		args[name] = e.Option(name)
	}
	m, coaches := league.ReadAmendment(e.Command, args), audit.CoachOptions(&e)
	m.Teams.Home.Coach, m.Teams.Away.Coach = coaches["home"], coaches["away"]
	return m
}

// askerOf is whoever made a request. It lapses if they are forgotten, since they
// could then confirm it as someone new, or if any of its words are erased.
func askerOf(a *engine.Action, asked event.Event) (league.Viewer, error) {
	coach, err := a.Tx.CoachByNumber(a.Server, asked.Coach)
	if err != nil {
		return league.Viewer{}, err
	}
	if coach.User == "" || asked.TextSHA256 != "" && len(asked.Text.Items) == 0 {
		return league.Viewer{}, text.Errorf("That request has lapsed, as someone in it has been forgotten. Type `/%s` to ask again.", asked.Command)
	}
	past, err := a.Tx.PastOf(a.Server, coach.Number)
	// An asker with no seat must have been a commissioner. For one with a seat, the flag is ignored.
	return league.Viewer{Coach: coach.Number, Commissioner: true, Past: past}, err
}

// takeRequest closes a request, if it is still open and the caller may confirm it.
func takeRequest(a *engine.Action, d league.Decision, n int, asker league.Viewer) error {
	switch open, err := a.Tx.TakeResultRequest(a.Server, a.Channel, n, d.Was.Revision); {
	case err != nil:
		return err
	case !open:
		return text.Errorf("The result has changed since that was asked. `/league matches` shows it as it is.")
	case leagueViewer(a.Caller, a.Channel).MayConfirm(d.Now, asker):
		return nil
	case d.Now.Ruled:
		return text.Errorf("Match %d has been ruled on or its season closed, so it is for a commissioner who did not play, and is known not to have, to confirm.", d.Now.Match)
	}
	return text.Errorf("It is for the other coach, or a commissioner who did not play, to confirm.")
}

// refuseRepeat counts a match once when both of its coaches have asked to record it.
func refuseRepeat(a *engine.Action, d league.Decision, asked event.Event) error {
	if d.Was.Match != 0 {
		return nil
	}
	history, err := historyOf(a, d.Now)
	next := asked.Request.Int(nextMatchOption)
	if i := slices.IndexFunc(history, func(r league.Result) bool {
		return (r.At >= asked.At || next > 0 && r.Match >= next) && r.Recorded && r.Repeats(d.Now)
	}); i >= 0 {
		return text.Errorf("That has been recorded since it was asked, as match %d. If this was another match with the same score, use `/league record` again.", history[i].Match)
	}
	return err
}

// draftAmendment works out what an amendment would do. A result from a closed season counts as ruled on.
func draftAmendment(a *engine.Action, m league.Amendment, asker event.Coach) (d league.Decision, err error) {
	if err := useRecordedRules(a, m); err != nil {
		return d, err
	}
	terms := league.TermsOf(a.Play.Book.Ruleset)
	r := league.Result{Stage: event.League, Host: event.Home, Terms: terms, Confirmed: true, Recorded: true}
	if m.Match != 0 {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return d, err
		}
		if r, err = a.Tx.Result(a.Server, m.Match); err != nil {
			return d, err
		}
		r.Ruled = r.Ruled || r.Season < season.Number
		d.Was = r
	}
	if m.Conceder != nil && r.Terms.ConcededScore == "" { // it was saved before results kept this
		r.Terms.ConcededScore = terms.ConcededScore
	}
	d.Amendment, d.Now = m, m.Apply(r, asker)
	if err := readRecord(a, m, &d.Now); err != nil {
		return d, err
	}
	d.Change = league.Change{Coach: asker, What: m.Change(d.Was, d.Now), Reason: m.Reason}
	if viewer := leagueViewer(a.Caller, a.Channel); d.Was.Match == m.Match && (viewer.Commissioner || d.Now.SideOf(viewer.Coach) != "") {
		err = draftFixture(a, &d)
	}
	return d, err
}

// applyAmendment saves the result, brings its teams into line and queues its summary. Any link
// stays in the channel's event that asked, and is erased with that.
func (c *Call) applyAmendment(a *engine.Action, d *league.Decision, asked int) (err error) {
	if d.Was.Match == 0 {
		err = c.recordResult(a, d.Amendment, &d.Now)
	} else if err = c.fillFixture(a, d.Was, &d.Now); err == nil {
		if err = changeResult(a, &d.Now, d.Change); err == nil {
			err = c.correctTeams(a, d.Amendment)
		}
	}
	if err == nil && d.Amendment.Link != "" {
		err = a.Tx.AddSettlement(a.Server, d.Now.Match, a.Channel, asked)
	}
	if err != nil {
		return err
	}
	d.Applied, c.queued = true, true
	a.Play.Understood("match", d.Now.Match) // so that the match's history has it
	return describeDecision(a, d)
}

func (c *Call) recordResult(a *engine.Action, m league.Amendment, r *league.Result) (err error) {
	if r.Match, err = a.Tx.NextMatch(a.Server); err != nil {
		return err
	}
	hasPlayers, err := checkRecord(a, m, *r)
	a.Play.Say("result-recorded", "match", r.Match, "score", r.Score().Fact())
	if err == nil && hasPlayers {
		err = playRecord(a, m, r)
	}
	if err != nil {
		return err
	}
	return c.enterResult(a, r, true)
}

func changeResult(a *engine.Action, r *league.Result, change league.Change) error {
	r.Revision++
	r.Ruled = r.Ruled || leagueViewer(a.Caller, a.Channel).Officiates(*r)
	if r.Void {
		a.Play.Say("result-voided", "match", r.Match)
	} else {
		a.Play.Say("result-amended", "match", r.Match, "what", change.What)
	}
	if err := a.Tx.ChangeResult(a.Server, *r, change); err != nil {
		return err
	}
	post, err := a.Tx.Post(a.Server, r.Match)
	if err != nil {
		return err
	}
	return a.Tx.RequeuePost(post)
}

// describeDecision adds the coaches' names, and any ban that a new result breaks.
func describeDecision(a *engine.Action, d *league.Decision) (err error) {
	d.Coaches, err = a.Tx.CoachesIn(a.Server, []league.Result{d.Now}, d.Change.Coach, d.Change.Consent)
	if err != nil || d.Was.Match != 0 || d.Now.Terms.RematchFine == 0 {
		return err
	}
	history, err := historyOf(a, d.Now)
	d.Rematch = history.Before(d.Now.Match).Rematch(d.Now)
	return err
}
