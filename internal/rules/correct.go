package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// Correct puts a match's record right. What is nil or empty stays as it is.
type Correct struct {
	Side                              event.Side // if not the caller's
	Score, Turn, Rerolls, FoulCounter *int
	Weather                           string // a row's name, as typed
	QuickRolls                        *bool
}

// Resolve implements [Input].
func (c Correct) Resolve(p *Play) error {
	ofTeam := c.Score != nil || c.Turn != nil || c.Rerolls != nil || c.FoulCounter != nil
	if !ofTeam && c.Weather == "" && c.QuickRolls == nil {
		return Refuse("say-what-to-correct")
	}
	if c.QuickRolls != nil {
		p.Say("quick-rolls", "on", *c.QuickRolls)
		p.Change(event.QuickRolls{On: *c.QuickRolls})
	}
	if c.Weather != "" {
		if err := setWeather(p, c.Weather); err != nil {
			return err
		}
	}
	if !ofTeam {
		return nil
	}
	return c.team(p)
}

func (c Correct) team(p *Play) error {
	side, err := p.Acting(c.Side)
	if err != nil {
		return err
	}
	if c.Score != nil {
		err = setScore(p, side, *c.Score)
	}
	if err == nil && c.Rerolls != nil {
		err = setRerolls(p, side, *c.Rerolls)
	}
	if err == nil && c.Turn != nil {
		err = setTurn(p, side, *c.Turn)
	}
	if err == nil && c.FoulCounter != nil {
		err = SetCounter{Side: side, Position: *c.FoulCounter}.Resolve(p)
	}
	return err
}

// setScore takes both coaches to strike off a touchdown that a kick-off has followed,
// or one coach could score, kick off again and take the score back.
func setScore(p *Play, side event.Side, score int) error {
	m := p.Match
	scored := slices.DeleteFunc(slices.Clone(m.Touchdowns), func(t match.Touchdown) bool { return t.Side != side })
	if score < len(scored) && len(m.Kickoffs) > 0 && m.Kickoffs[len(m.Kickoffs)-1].Event > scored[score].Event {
		if err := p.Agree("strike-touchdown", "team", side, "score", score); err != nil {
			return err
		}
	}
	p.Say("score-set", "score", score, "was", m.Team(side).Score).For(side, 0)
	p.Change(event.Score{Side: side, Score: score})
	return nil
}

func setTurn(p *Play, side event.Side, turn int) error {
	if err := p.checkTurn(turn); err != nil {
		return err
	}
	p.Say("turn-set", "turn", turn, "was", p.Match.Team(side).Turn).For(side, 0)
	p.Change(event.Turn{Side: side, Turn: turn, Marker: true})
	keepPace(p, side.Other(), turn-1, turn+1)
	return nil
}

func setRerolls(p *Play, side event.Side, left int) error {
	team := p.Match.Team(side)
	was, known := team.RerollsLeft()
	if known && left > was && team.Rerolls.Spent > 0 {
		if err := p.Agree("raise-rerolls", "team", side, "was", was, "left", left); err != nil {
			return err
		}
	}
	if step := p.Say("rerolls-set", "left", left).For(side, 0); known {
		step.Note("rerolls-were", "was", was)
	}
	p.Change(event.RerollsLeft{Side: side, Left: left})
	return nil
}
