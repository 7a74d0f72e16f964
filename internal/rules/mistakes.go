package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// rollMistakes rolls for a team that keeps too much gold.
func rollMistakes(p *Play, side event.Side, treasury *int) error {
	if p.Match.Made(event.MistakesPhase, side) {
		return &Made{[]event.Phase{event.MistakesPhase}}
	}
	switch t := p.Match.Team(side); {
	case t.Closed:
		return Refuse("rolls-closed", "team", side)
	case t.ID != 0 && t.HasRoster():
		return Refuse("mistakes-when-ready")
	case treasury == nil || side == "":
		return Refuse("mistakes-due")
	}
	p.RunPhase(event.MistakesPhase, side, func() {
		t := p.table(tables.MistakesTable)
		row := p.read(t, p.Add(event.Step{ID: "treasury", Side: side, Total: *treasury}))
		first := len(p.steps)
		p.FromQueue(event.MistakesPhase.Queue(side), func() {
			rows := p.Follow(t, row)
			if effect := rows[len(rows)-1].Effect; effect.Kind == tables.EffectTreasury {
				lost := goldLost(p, effect, *treasury)
				p.Say("gold-lost", "lost", lost, "left", *treasury-lost)
			}
		})
		for _, step := range p.steps[first:] {
			step.Side = side
		}
	})
	return nil
}

func goldLost(p *Play, effect tables.Effect, treasury int) int {
	const unit = 5 // thousands
	if effect.Loss == tables.LossHalf {
		half := treasury / 2 / unit * unit
		if p.Book.Variants.RoundsKept {
			return treasury - half
		}
		return half
	}
	step := p.Roll("mistake-dice", effect.Dice)
	step.Kind = event.Notation
	if effect.Loss == tables.LossAllBut {
		return max(treasury-step.Total, 0)
	}
	return min(step.Total, treasury)
}
