package commands

import (
	"cmp"
	"maps"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/render"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// A decision is what came of an amendment.
type decision struct {
	amendment
	applied bool // otherwise it awaits confirmation
}

// withAmendment answers with what came of an amendment, for the whole channel to see.
func withAmendment(decide func(*engine.Action) (decision, error)) handler {
	return func(c *call) (chat.Reply, error) {
		var d decision
		var lines []text.Message
		result, err := c.do(inLeague(func(a *engine.Action) (err error) {
			if d, err = decide(a); err == nil {
				lines, err = d.describe(c.words(), a)
			}
			return err
		}))
		if err != nil {
			return chat.Reply{}, err
		}
		m := c.show("")
		m.Card, c.Queued = &chat.Card{Tone: chat.Good, Lines: lines}, d.applied
		if !d.applied {
			confirm := chat.Action{Command: "league confirm", Press: chat.Once, Event: result.Event.N}
			m.Card.Tone, m.Rows = chat.Neutral, [][]chat.Button{{{Label: "Confirm", Tone: chat.Good, Action: confirm}}}
		}
		return chat.Reply{Message: m}, nil
	}
}

func (d decision) describe(words render.Words, a *engine.Action) ([]text.Message, error) {
	coaches, err := a.Tx.CoachesIn(a.Server, []league.Result{d.now}, d.change.Coach, d.change.Consent)
	if err != nil {
		return nil, err
	}
	lines := render.ResultInFull(d.now, coaches)
	if d.was.Match != 0 {
		return append(lines, render.ResultChange(d.change, coaches)), nil
	}
	if d.now.Terms.RematchFine == 0 {
		return lines, nil
	}
	history, err := historyOf(a, d.now)
	if m := history.Before(d.now.Match).Rematch(d.now); m.Side != "" {
		lines = append(lines, words.Rematch(m, d.now, coaches))
	}
	return lines, err
}

// requestAmendment applies a commissioner's amendment at once, and asks for a coach's to be confirmed.
func requestAmendment(a *engine.Action) (d decision, err error) {
	asker, err := a.Enrol(a.User)
	if err != nil {
		return d, err
	}
	args := maps.Clone(a.Args)
	for _, option := range []string{"home", "away"} {
		if !args.Has(option) {
			continue
		}
		if _, err := enrolOption(a, option); err != nil {
			return d, err
		}
		args[option] = a.Event.Option(option)
	}
	if d.amendment, err = readAmendment(a, a.Command, args, asker); err != nil {
		return d, err
	}
	viewer := leagueViewer(a)
	if err := d.check(a, args.Int("match")); err != nil {
		return d, err
	}
	if viewer.Officiates(d.now) {
		return applyAmendment(a, d.amendment)
	}
	by := "the other coach, or a commissioner who did not play"
	if viewer.InDoubt(d.now) {
		by = "the remaining coach, or another commissioner"
		if d.now.Ruled {
			by = "another commissioner who did not play"
		}
		a.Play.Hint("%s", doubtNote)
	}
	a.Play.Announce("To be confirmed").Text = event.Phrasef("by %s. Until then nothing changes.", by)
	return d, a.Tx.RequestResult(a.Server, a.Channel, a.Event.N, d.was.Revision)
}

// confirmAmendment reads the amendment back from the event that asked for it, since a
// button has no room for it and cannot be trusted with it.
func confirmAmendment(a *engine.Action) (d decision, err error) {
	asked, err := a.Tx.Event(a.Channel, a.Order.Event)
	if err != nil {
		return d, err
	}
	asker, err := askerOf(a, asked)
	if err != nil {
		return d, err
	}
	m, err := readAmendment(a, asked.Command, loggedArgs(asked), asked.Coach)
	if err != nil {
		return d, err
	}
	switch open, err := a.Tx.TakeResultRequest(a.Server, a.Channel, asked.N, m.was.Revision); {
	case err != nil:
		return d, err
	case !open:
		return d, rules.Refuse("The result has changed since that was asked. `/league matches` shows it as it is.")
	case leagueViewer(a).MayConfirm(m.now, asker):
	case m.now.Ruled:
		return d, rules.Refuse("Match %d has been ruled on or its season closed, so it is for a commissioner who did not play, and is known not to have, to confirm.", m.now.Match)
	default:
		return d, rules.Refuse("It is for the other coach, or a commissioner who did not play, to confirm.")
	}
	if err := cmp.Or(m.check(a, m.was.Match), m.refuseRepeat(a, asked.At)); err != nil {
		return d, err
	}
	a.Event.Consent = asked.Coach
	a.Play.Say("#%d is confirmed.", asked.N)
	if m.change.Consent, err = a.Enrol(a.User); err != nil {
		return d, err
	}
	return applyAmendment(a, m)
}

// askerOf is whoever made a request. It lapses if they are forgotten, since they
// could then confirm it as someone new, or if any of its words are erased.
func askerOf(a *engine.Action, asked event.Event) (league.Viewer, error) {
	coach, err := a.Tx.CoachByNumber(a.Server, asked.Coach)
	if err != nil {
		return league.Viewer{}, err
	}
	if coach.User == "" || asked.TextSHA256 != "" && len(asked.Text.Items) == 0 {
		return league.Viewer{}, rules.Refuse("That request has lapsed, as someone in it has been forgotten. Type `/%s` to ask again.", asked.Command)
	}
	past, err := a.Tx.PastOf(a.Server, coach.Number)
	// An asker with no seat must have been a commissioner. For one with a seat, the flag is ignored.
	return league.Viewer{Coach: coach.Number, Commissioner: true, Past: past}, err
}

// loggedArgs is an event's options.
func loggedArgs(e event.Event) chat.Args {
	args := chat.Args{}
	for name := range e.Request {
		args[name] = e.Option(name)
	}
	return args
}

// refuseRepeat counts a match once when both of its coaches have asked to record it.
func (m amendment) refuseRepeat(a *engine.Action, askedAt int64) error {
	if m.was.Match != 0 {
		return nil
	}
	history, err := historyOf(a, m.now)
	if i := slices.IndexFunc(history, func(r league.Result) bool { return r.At >= askedAt && r.Recorded && r.Repeats(m.now) }); i >= 0 {
		return rules.Refuse("That has been recorded since it was asked, as match %d. If this was another match with the same score, use `/league record` again.", history[i].Match)
	}
	return err
}

// applyAmendment saves the result and queues its summary. Its event holds no typed
// text, so that erasing the request's text is enough.
func applyAmendment(a *engine.Action, m amendment) (d decision, err error) {
	d = decision{m, true}
	r := &d.now
	defer func() { understood(a, "match", r.Match) }() // so that the match's history has it
	if m.was.Match == 0 {
		if r.Match, err = a.Tx.NextMatch(a.Server); err != nil {
			return d, err
		}
		a.Play.Announce("Match %d is recorded", r.Match).Text = event.Phrasef("at %s, with no dice log.", r.Score())
		return d, enterResult(a, r, true)
	}
	r.Revision++
	r.Ruled = r.Ruled || leagueViewer(a).Officiates(*r)
	if r.Void {
		a.Play.Announce("Match %d is void", r.Match)
	} else {
		a.Play.Announce("Match %d is amended", r.Match).Text = event.Phrasef("as follows: %s.", m.change.What)
	}
	if err := a.Tx.ChangeResult(a.Server, *r, m.change); err != nil {
		return d, err
	}
	post, err := a.Tx.Post(a.Server, r.Match)
	if err != nil {
		return d, err
	}
	return d, a.Tx.RequeuePost(post)
}
