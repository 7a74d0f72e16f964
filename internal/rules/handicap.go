package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// underdog is the team with less of a detail, if there is one, and by how much.
// It reports false until both coaches have given theirs.
func (p *Play) underdog(d event.Detail) (side event.Side, gap int, known bool) {
	home, away := p.Match.Team(event.Home), p.Match.Team(event.Away)
	known = home.Knows(d) && away.Knows(d)
	switch gap = home.Details[d] - away.Details[d]; {
	case gap < 0:
		return event.Home, -gap, known
	case gap > 0:
		return event.Away, gap, known
	}
	return "", 0, known
}

// handicap waits for both ratings: counting one as 0 would give the largest bonus.
func (p *Play) handicap() error {
	side, gap, known := p.underdog(event.Rating)
	if !known {
		return Refuse("The handicap waits until both teams have a rating: `/match team rating:120`, then `/pregame step:handicap`.")
	}
	return p.Once(event.HandicapRite, func() {
		row, step := p.LookUp(p.table(tables.HandicapTable), gap)
		step.Label = "Handicap, rating gap"
		if award := row.Effect; side != "" && award.Cards+award.MVPs > 0 {
			step.Text = event.Phrasef("For %s.", side)
			p.Change(event.Awarded{Side: side, Cards: award.Cards, MVPs: award.MVPs})
		}
	})
}

func (p *Play) cards() error {
	if p.Book.Tables[tables.HandicapTable] != nil && !p.Match.Made(event.CardsRite, "") {
		_ = p.handicap() // it may have been made already, or have to wait
	}
	return p.Once(event.CardsRite, func() {
		for _, side := range event.Sides() {
			bonus := p.Match.Team(side).Cards
			row, step := p.RollOn(p.table(tables.CardsTable))
			step.Label, step.Text = about("Cards", side.Team()), ""
			if bonus > 0 {
				step.Text = event.Phrasef("With %d for the handicap, %d in all.", bonus, bonus+row.Effect.Cards)
			}
			p.Change(event.Awarded{Side: side, Cards: row.Effect.Cards})
		}
	})
}
