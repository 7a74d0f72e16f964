package rules

import "dugout/internal/event"

// Concede gives the match up for a side.
func (p *Play) Concede(side event.Side) error {
	if conceder := p.Match.Concession; conceder != "" {
		return Refuse("%s have conceded already. Finish with `/match end`.", conceder)
	}
	p.Announce("%s concede", side)
	p.Change(event.Concession{Side: side})
	return nil
}

// End closes the match with its result. It counts only if confirmed.
func (p *Play) End(confirmed bool) {
	ended := event.Ended{How: event.FullTime, Conceder: p.Match.Concession, Confirmed: confirmed}
	if ended.Conceder == "" {
		p.Announce("Full time: %s", p.score())
	} else {
		ended.How = event.Conceded
		p.Announce("Conceded: %s", p.score()).Text = event.Phrasef("%s win.", p.Match.Winner())
	}
	p.Change(ended)
}

// Abandon closes the match with no result.
func (p *Play) Abandon() {
	p.Announce("Abandoned: %s", p.score()).Text = "It does not count."
	p.Change(event.Ended{How: event.Abandoned})
}

func (p *Play) score() event.Phrase {
	return event.Phrasef("%s %d-%d %s", event.Home, p.Match.Teams.Home.Score, p.Match.Teams.Away.Score, event.Away)
}
