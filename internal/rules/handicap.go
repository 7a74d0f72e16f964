package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// underdogBy is the team with less of a detail, if there is one, and by how much.
// It reports false until both coaches have given theirs. Inducements add to team value.
func underdogBy(p *Play, d event.Detail) (side event.Side, gap int, known bool) {
	home, away := p.Match.Team(event.Home), p.Match.Team(event.Away)
	known = home.Knows(d) && away.Knows(d)
	if gap = home.Details[d] - away.Details[d]; d == event.TeamValue {
		gap += int(home.Spent()-away.Spent()) / 1000
	}
	switch {
	case gap < 0:
		return event.Home, -gap, known
	case gap > 0:
		return event.Away, gap, known
	}
	return "", 0, known
}

// makeHandicap waits for both ratings: counting one as 0 would give the largest bonus.
func makeHandicap(p *Play) error {
	side, gap, known := underdogBy(p, event.Rating)
	if !known {
		return Refuse("handicap-needs-ratings")
	}
	return p.Once(event.HandicapPhase, func() {
		step := p.Add(event.Step{ID: "handicap", Total: gap})
		if award := p.read(p.table(tables.HandicapTable), step).Effect; side != "" && award.Cards+award.MVPs > 0 {
			step.Side = side
			p.Change(event.Awarded{Side: side, Cards: award.Cards, MVPs: award.MVPs})
		}
	})
}

func dealCards(p *Play) error {
	if p.Book.Tables[tables.HandicapTable] != nil && !p.Match.Made(event.CardsPhase, "") {
		_ = makeHandicap(p) // it may have been made already, or have to wait
	}
	return p.Once(event.CardsPhase, func() {
		for _, side := range event.Sides() {
			bonus := p.Match.Team(side).Cards
			row, step := p.RollAs("cards", p.table(tables.CardsTable))
			step.For(side, 0).Set("bonus", bonus, "cards", bonus+row.Effect.Cards)
			p.Change(event.Awarded{Side: side, Cards: row.Effect.Cards})
		}
	})
}
