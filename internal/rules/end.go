package rules

import (
	"dugout/internal/event"
	"dugout/internal/match"
)

// Concede gives the match up for a side.
func (p *Play) Concede(side event.Side) error {
	if conceder := p.Match.Concession; conceder != "" {
		return Refuse("%s have conceded already. Finish with `/match end`.", conceder)
	}
	p.Announce("%s concede", side)
	p.Change(event.Concession{Side: side})
	return nil
}

// CheckEnd refuses to end a knock-out match that is level and has play left in it.
func (p *Play) CheckEnd() error {
	switch m := p.Match; {
	case !m.NeedsWinner():
		return nil
	case m.Half < match.Overtime:
		return Refuse("A knock-out match needs a winner, and this one is level. `/match half` goes on to the next half, and then to overtime.")
	case p.suddenDeath():
		return Refuse("A knock-out match needs a winner. In these rules overtime goes on until someone scores.")
	}
	return nil
}

// End closes the match with its result, after a shoot-out if it needs one. It
// counts only if confirmed.
func (p *Play) End(confirmed bool) {
	ended := event.Ended{How: event.FullTime, Conceder: p.Match.Concession, Confirmed: confirmed}
	if ended.Conceder == "" {
		p.Announce("Full time: %s", p.score())
	} else {
		ended.How = event.Conceded
		p.Announce("Conceded: %s", p.score()).Text = event.Phrasef("%s win.", p.Match.Winner())
	}
	if p.Match.NeedsWinner() {
		ended.Shootout = p.shootOut()
	}
	p.Change(ended)
}

// Abandon closes the match with no result.
func (p *Play) Abandon() {
	p.Announce("Abandoned: %s", p.score()).Text = "It does not count."
	p.Change(event.Ended{How: event.Abandoned})
}

func (p *Play) score() event.Phrase {
	score := p.FinalScore()
	return event.Phrasef("%s %d-%d %s", event.Home, score.Home, score.Away, event.Away)
}
