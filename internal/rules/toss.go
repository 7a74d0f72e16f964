package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

func makeToss(p *Play) error {
	m := p.Match
	if !m.Made(event.TossPhase, "") && m.Begun() {
		return Refuse("toss-too-late")
	}
	return p.Once(event.TossPhase, func() {
		tossCoin(p)
		p.serveHalf()
		p.rollFirstTruants()
	})
}

// tossCoin gives heads to the home team.
func tossCoin(p *Play) {
	step, heads := p.flip("toss")
	winner := event.Away
	if heads {
		winner = event.Home
	}
	step.Set("winner", winner)
	p.Change(event.TossWon{Side: winner})
}

// Choose settles who kicks, for the team that won the toss.
type Choose struct {
	Side event.Side // if not the caller's
	Kick bool
}

// Resolve implements [Input].
func (c Choose) Resolve(p *Play) error {
	side, err := p.Acting(c.Side)
	if err != nil {
		return err
	}
	switch winner := p.Match.TossWinner; winner {
	case "":
		return Refuse("no-toss-to-settle")
	case side.Other():
		return Refuse("toss-not-yours", "winner", winner)
	}
	kicker := side.Other()
	if c.Kick {
		kicker = side
	}
	p.Say("kicker-chosen", "kicker", kicker, "receiver", kicker.Other())
	p.Change(event.Kicker{Side: kicker})
	return nil
}

// Coin flips the IGMEOY coin, which chooses the match's referee.
type Coin struct{}

// Resolve implements [Input].
func (Coin) Resolve(p *Play) error {
	if err := p.requireOrDefault("feature-igmeoy-coin", func(r *tables.Ruleset) bool { return r.Variants.HeadsReferee != "" }); err != nil {
		return err
	}
	return p.Once(event.CoinPhase, func() {
		step, heads := p.flip("igmeoy")
		p.Change(event.CoinFell{Heads: heads})
		step.Note("referee-is-" + event.ID(refereeOf(p)))
	})
}
