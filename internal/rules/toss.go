package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

func (p *Play) toss() error {
	m := p.Match
	if !m.Made(event.TossRite, "") && m.Begun() {
		return Refuse("The match has kicked off, so there is no toss.")
	}
	return p.Once(event.TossRite, p.tossCoin)
}

// tossCoin gives heads to the home team.
func (p *Play) tossCoin() {
	step, heads := p.flip("Toss")
	winner := event.Away
	if heads {
		winner = event.Home
	}
	step.Text = event.Phrasef("%s choose: kick or receive.", winner)
	p.Change(event.TossWon{Side: winner})
}

// Choose settles who kicks, for the team that won the toss.
func (p *Play) Choose(side event.Side, kick bool) error {
	switch winner := p.Match.TossWinner; winner {
	case "":
		return Refuse("Nobody has a toss to settle. `/pregame` makes one, and `/kickoff kicker:home` does without.")
	case side.Other():
		return Refuse("%s won the toss, so the choice is theirs.", winner)
	}
	kicker := side.Other()
	if kick {
		kicker = side
	}
	p.Announce("%s kick to %s", kicker, kicker.Other())
	p.Change(event.Kicker{Side: kicker})
	return nil
}

// Coin flips the IGMEOY coin, which chooses the match's referee.
func (p *Play) Coin() error {
	if err := p.requireOrDefault("feature-igmeoy-coin", func(r *tables.Ruleset) bool { return r.Variants.HeadsReferee != "" }); err != nil {
		return err
	}
	return p.Once(event.CoinRite, func() {
		step, heads := p.flip("IGMEOY")
		p.Change(event.CoinFell{Heads: heads})
		step.Text = describeReferee(p.Referee())
	})
}
