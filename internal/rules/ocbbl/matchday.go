package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Suspension rolls the ban of a star who was sent off for a secret weapon.
type Suspension struct {
	Side event.Side
	Star string
}

// Resolve implements [rules.Input].
func (s Suspension) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, s.Side)
	if err != nil {
		return err
	}
	star, err := p.NamePlayer(side, "player", s.Star)
	if err == nil {
		c.suspend(side, star)
	}
	return err
}

// HeisOrc finds whether a player turns professional.
type HeisOrc struct {
	Player     string
	SPP        *int // checked if given
	SeasonOver bool
}

// Resolve implements [rules.Input].
func (h HeisOrc) Resolve(p *rules.Play) error {
	c, err := open(p)
	switch {
	case err != nil:
		return err
	case h.SPP != nil && *h.SPP < c.figures.ProSPP:
		return c.Forbid("heis-orc", "ocbbl-too-few-spp", "spp", *h.SPP)
	case h.SeasonOver:
		p.Say("ocbbl-turns-pro").For("", p.Keep(h.Player))
	default:
		_, step := c.rollOn("ocbbl-heis-orc", tables.HeisOrcTable)
		step.For("", p.Keep(h.Player))
	}
	p.Hint("ocbbl-roll-departures")
	return nil
}

// Fund puts gold from a team's winnings in its Athletic Fund.
type Fund struct {
	Side     event.Side
	Winnings *int // in gold; nil for the match's
	Amount   *int // nil for the most allowed
}

// Resolve implements [rules.Input].
func (f Fund) Resolve(p *rules.Play) error {
	c, side, err := openFor(p, f.Side)
	if err != nil {
		return err
	}
	t := p.Match.Team(side)
	switch {
	case !t.HasRoster():
	case f.Winnings != nil:
		return rules.Refuse("ocbbl-fund-from-match")
	case t.Closed:
		return rules.Refuse("rolls-closed", "team", side)
	}
	if rolled := t.Winnings; f.Winnings == nil && rolled != nil {
		f.Winnings = new(*rolled * 1000)
	}
	if f.Winnings == nil {
		return rules.Refuse("ocbbl-no-winnings")
	}
	winnings := *f.Winnings
	saved := winnings * c.figures.FundPercent / 100
	if f.Amount != nil {
		if *f.Amount > saved {
			return c.Forbid("athletic-fund", "ocbbl-over-fund", "winnings", winnings, "most", saved)
		}
		saved = *f.Amount
	}
	p.Say("ocbbl-fund", "gold", saved, "left", winnings-saved, "winnings", winnings).For(side, 0)
	p.Carries(event.Carried{Side: side, Phase: event.FundPhase, Counts: team.Counts{team.AthleticFund: saved}})
	return nil
}

// Prizes rolls those of the final, once.
type Prizes struct{}

// Resolve implements [rules.Input].
func (Prizes) Resolve(p *rules.Play) error {
	c, err := open(p)
	winner := p.Match.Winner()
	switch {
	case err != nil:
		return err
	case !p.InMatch():
	case p.Match.Stage != event.Final:
		return c.Forbid("prizes", "ocbbl-not-the-final")
	case winner == "" && !p.Match.Made(event.PrizesPhase, ""):
		return rules.Refuse("ocbbl-final-level")
	}
	return p.Once(event.PrizesPhase, func() {
		p.FromQueue(event.PrizesPhase.Queue(""), func() {
			award(p, p.Roll("ocbbl-champions", c.figures.WinnerFans).For(winner, 0), c.figures.WinnerPrize)
			if p.Match.Concession != "" {
				p.Say("ocbbl-forfeited").For(winner.Other(), 0)
			} else {
				award(p, p.Roll("ocbbl-runners-up", c.figures.LoserFans).For(winner.Other(), 0), c.figures.LoserPrize)
			}
		})
	})
}

// award gives a finalist a prize, and the fans that a step rolled.
func award(p *rules.Play, step *event.Step, thousands int) {
	step.Set("gold", thousands*1000)
	p.Carries(event.Carried{Side: step.Side, Phase: event.PrizesPhase, Gold: tables.Price(thousands).Gold(), Fans: step.Total})
}
