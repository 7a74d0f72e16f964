package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// mistakes rolls for a team that keeps too much gold.
func (p *Play) mistakes(side event.Side, treasury *int) error {
	if p.Match.Made(event.MistakesRite, side) {
		return &Made{[]event.Rite{event.MistakesRite}}
	}
	if treasury == nil || side == "" {
		return Refuse("After buying and hiring, each coach rolls for expensive mistakes: `/postgame step:mistakes treasury:150`, in thousands.")
	}
	p.Observe(event.MistakesRite, side, func() {
		t := p.table(tables.MistakesTable)
		row, step := p.LookUp(t, *treasury)
		step.Label = about("Treasury in thousands", side.Team())
		p.FromQueue(event.MistakesRite.Queue(side), func() {
			rows := p.Follow(t, row)
			if effect := rows[len(rows)-1].Effect; effect.Kind == tables.EffectTreasury {
				lost := p.loss(effect, *treasury)
				p.Announce("%s gold is lost", Thousands(lost)).Text = event.Phrasef("%s is left.", Thousands(*treasury-lost))
			}
		})
	})
	return nil
}

func (p *Play) loss(effect tables.Effect, treasury int) int {
	const unit = 5 // thousands
	if effect.Loss == tables.LossHalf {
		half := treasury / 2 / unit * unit
		if p.Book.Variants.RoundsKept {
			return treasury - half
		}
		return half
	}
	step := p.Roll("Thousands", effect.Dice)
	step.Kind = event.Notation
	if effect.Loss == tables.LossAllBut {
		return max(treasury-step.Total, 0)
	}
	return min(step.Total, treasury)
}
