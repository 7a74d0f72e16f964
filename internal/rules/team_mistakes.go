package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Mistakes rolls for a treasury, in thousands, if the rules have expensive mistakes, and returns what is lost.
func (p *Play) Mistakes(treasury int) (lost int) {
	t := p.table(tables.MistakesTable)
	if t.Table == nil || !slices.Contains(p.Book.Postgame, event.MistakesPhase) || t.Row(treasury).Then == "" {
		return 0
	}
	rows := p.Follow(t, t.Row(treasury))
	if effect := rows[len(rows)-1].Effect; effect.Kind == tables.EffectTreasury {
		lost = goldLost(p, effect, treasury)
		p.Say("gold-lost", "lost", lost, "left", treasury-lost)
	}
	return lost
}

// Under runs a rule under a team's own ruleset, which need not be the one in force.
func (p *Play) Under(r *tables.Ruleset, rule func() error) error {
	outer, first := p.Book.Ruleset, len(p.steps)
	p.Book.Ruleset = r
	err := rule()
	p.Book.Ruleset = outer
	for _, step := range p.steps[first:] {
		if step.Table != "" && step.Rules == "" {
			step.Rules = p.use(r)
		}
	}
	return err
}
