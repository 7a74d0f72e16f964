package rules

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Concede gives the match up for a side. It stays open for its post-match rolls.
type Concede struct {
	Side  event.Side
	Short bool // the team cannot set up three players; a roster shows that itself
}

// Resolve implements [Input].
func (c Concede) Resolve(p *Play) error {
	side, err := p.Acting(c.Side)
	if err != nil {
		return err
	}
	if conceder := p.Match.Concession; conceder != "" {
		return Refuse("conceded-already", "team", conceder)
	}
	const fewest = 3
	fit := len(p.Match.PlayersIn(side, match.OnHand)) + len(p.Match.PlayersIn(side, match.InReserve))
	if err := CheckShort(p, c.Short); err != nil {
		return err
	}
	short := c.Short || p.Book.Variants.ShortConcession && p.Match.Team(side).HasRoster() && fit < fewest
	if step := p.Say("concession").For(side, 0); short {
		step.Note("without-penalty")
	}
	p.Change(event.Concession{Side: side, Short: short})
	return nil
}

// CheckShort refuses a concession without penalty where the rules have none.
func CheckShort(p *Play, short bool) error {
	if !short {
		return nil
	}
	return p.Require("feature-concession-without-penalty", func(r *tables.Ruleset) bool { return r.Variants.ShortConcession })
}

// End closes the match with its result, after a shoot-out if it needs one, and makes
// the post-match rolls that are owed. With the away seat open, it does not count.
type End struct{}

// Check refuses to end a knock-out match that is level and has play left in it.
func (End) Check(p *Play) error {
	switch m := p.Match; {
	case !m.NeedsWinner():
		return nil
	case m.Half < match.Overtime:
		return Refuse("needs-overtime")
	case p.suddenDeath():
		return Refuse("needs-sudden-death")
	}
	return nil
}

// Resolve implements [Input].
func (End) Resolve(p *Play) error {
	ended := event.Ended{How: event.FullTime, Conceder: p.Match.Concession, Confirmed: !p.Match.SeatOpen()}
	if ended.Conceder == "" {
		p.Say("full-time", "score", p.score())
	} else {
		ended.How = event.Conceded
		p.Say("conceded", "score", p.score(), "winner", p.Match.Winner())
	}
	if p.Match.NeedsWinner() {
		ended.Shootout = shootOut(p)
	}
	p.Change(ended)
	_ = Postgame{}.Resolve(p) // all may have been made, or have to wait
	return nil
}

// Abandon closes the match with no result.
type Abandon struct{}

// Resolve implements [Input].
func (Abandon) Resolve(p *Play) error {
	p.Say("abandoned", "score", p.score())
	p.Change(event.Ended{How: event.Abandoned})
	return nil
}

func (p *Play) score() event.Fact {
	score := p.FinalScore()
	return event.NewFact("score", "home_score", score.Home, "away_score", score.Away)
}
