package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Mistakes rolls for a treasury, if the rules have expensive mistakes. It adds the dice that it draws
// to the stake, and returns what is lost.
func (p *Play) Mistakes(stake *team.Stake) roster.Gold {
	t, treasury, first, lost := p.table(tables.MistakesTable), int(stake.Treasury/1000), len(p.steps), 0
	if t.Table == nil || !slices.Contains(p.Book.Postgame, event.MistakesPhase) || t.Row(treasury).Then == "" {
		return 0
	}
	rows := p.Follow(t, t.Row(treasury))
	if effect := rows[len(rows)-1].Effect; effect.Kind == tables.EffectTreasury {
		lost = goldLost(p, effect, treasury)
		p.Say("gold-lost", "lost", lost, "left", treasury-lost)
	}
	for _, step := range p.steps[first:] {
		stake.Dice = append(stake.Dice, step.Drawn()...)
	}
	return tables.Price(lost).Gold()
}

// MistakesAgain works out expensive mistakes on the dice of a stake that late winnings have raised,
// and rolls only those that it lacks. It returns any entry that is called for. Nothing lost comes back.
func (p *Play) MistakesAgain(stake team.Stake, lost roster.Gold) []team.Entry {
	queue, had := &queueSource{fresh: p.source}, len(stake.Dice)
	for _, die := range stake.Dice {
		queue.kept = append(queue.kept, match.KeptDie{Die: die, Event: 1}) // any event marks it as not drawn
	}
	again := NewPlay(p.Book, queue, &event.Event{})
	more := max(again.Mistakes(&stake)-lost, 0)
	if more == 0 && len(stake.Dice) == had {
		return nil
	}
	for _, step := range again.steps {
		if step.Dice, step.From = step.Drawn(), nil; len(step.Dice) > 0 { // the rest may be in another channel's log
			p.Add(*step)
		}
	}
	p.Say("mistakes-again", "treasury", int(stake.Treasury/1000), "lost", int(more/1000))
	return []team.Entry{{Kind: team.Readied, Cause: event.NewFact("late-winnings", "match", stake.Late), Gold: -more, Stake: &stake}}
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
