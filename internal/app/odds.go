package app

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// A Question is who would make the plays that odds are asked for. All of it is optional.
type Question struct {
	Side    event.Side
	Rerolls *int
	Loner   int
	Line    bool // it is known to be a /play line
}

// Odds are the answer to a question: of plays, unless it has Dice or a Line.
type Odds struct {
	Asked        string // without any label, which is its asker's own words
	Situation    odds.Situation
	Plays        odds.Plays
	Line         odds.Line
	Dice         *dice.Expr
	Distribution odds.Distribution
}

// AskOdds works out some odds, and keeps what was asked for [Call.ShareOdds].
func (c *Call) AskOdds(asked string, q Question) (Odds, error) {
	now, err := c.Look()
	if err != nil {
		return Odds{}, err
	}
	answer, err := c.answerOdds(q, asked, now)
	if err == nil {
		_, err = c.Do(func(a *engine.Action) error { return a.Tx.KeepQuestion(a.Server, a.Channel, a.ID, answer.Asked) })
	}
	return answer, err
}

// ShareOdds answers an earlier request again, as things stand now. It does so only once, except
// for a line, which stays until it is rolled.
func (c *Call) ShareOdds(request chat.InteractionID, q Question) (Odds, error) {
	var asked string
	now, err := c.Do(func(a *engine.Action) (err error) {
		if asked, err = a.Tx.TakeQuestion(a.Channel, request); err == nil && asked == "" {
			return text.Errorf("Those odds have been shared already, or are too old. Ask again with `/odds`.")
		} else if err == nil && q.Line {
			return a.Tx.KeepQuestion(a.Server, a.Channel, request, asked)
		}
		return err
	})
	if err != nil {
		return Odds{}, err
	}
	return c.answerOdds(q, asked, now)
}

// answerOdds may take milliseconds, so it is kept out of the writer. Whatever reads as plays or dice is that.
func (c *Call) answerOdds(q Question, asked string, now *Result) (answer Odds, err error) {
	defer c.Working()()
	m := cmp.Or(now.Match, match.New())
	s := odds.Situation{Book: now.Book, Match: m, Side: cmp.Or(q.Side, now.Caller.Side, m.Active, event.Home), Loner: q.Loner}
	if !q.Line {
		if answer, err = q.answerPlays(asked, s); err == nil {
			return answer, nil
		}
	}
	run, unread := rules.Suppose(now.Match, now.Book, s.Side, asked)
	switch {
	case unread != nil && err != nil && !odds.LooksLikeLine(asked):
		return Odds{}, err
	case unread != nil:
		return Odds{}, unread
	}
	line, err := odds.OfLine(run, *cmp.Or(q.Rerolls, new(min(run.RerollsToHand(), odds.MaxRerolls))), q.Loner)
	return Odds{Asked: run.Line.String(), Situation: s, Line: line}, err
}

func (q Question) answerPlays(asked string, s odds.Situation) (Odds, error) {
	if !odds.IsPlays(asked) {
		notation, err := dice.Parse(asked)
		if err != nil {
			return Odds{}, err
		}
		if len(notation.Parts) != 1 || notation.Parts[0].Block != 0 {
			return Odds{}, text.Errorf("Ask about one roll at a time, such as `/odds plays:2d6+1>=9`, or about plays, such as `2+ 2db pow`.")
		}
		asked = notation.String()
		if expr := notation.Parts[0].Expr; expr != nil { // or else it is tests, such as d6+1 4+
			d, err := odds.Distribute(expr)
			return Odds{Asked: asked, Dice: expr, Distribution: d}, err
		}
	}
	plays, err := odds.Calculate(asked, s, q.rerolls(s))
	return Odds{Asked: asked, Situation: s, Plays: plays}, err
}

// rerolls is how many team re-rolls to count on: at least one, if nobody has said.
func (q Question) rerolls(s odds.Situation) int {
	left, known := s.Match.Team(s.Side).RerollsLeft()
	switch {
	case q.Rerolls != nil:
		return *q.Rerolls
	case s.Play().CheckTeamReroll(s.Side) != nil: // the turn's may be spent
		return 0
	case !known:
		left = max(left, 1)
	}
	return min(left, odds.MaxRerolls)
}
