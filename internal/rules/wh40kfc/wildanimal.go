// Package wh40kfc holds the WH40kFC league's own procedures: Wild Animal, and
// its secret weapons.
package wh40kfc

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// An Action is what a Wild Animal is about to do.
type Action string

// The actions.
const (
	Move    Action = "move"
	Block   Action = "block"
	Blitz   Action = "blitz"
	Pass    Action = "pass"
	HandOff Action = "hand-off"
	Foul    Action = "foul"
	FaceUp  Action = "face-up"
)

// WildAnimal rolls to see whether a Wild Animal takes its action.
type WildAnimal struct {
	Action Action // a Move unless given
}

// Resolve implements [rules.Input].
func (w WildAnimal) Resolve(p *rules.Play) error {
	p.Spectate()
	if w.Action == FaceUp {
		p.Say("wh40kfc-face-up").For(p.Side, 0)
		return nil
	}
	if w.Action == "" {
		p.Hint("wh40kfc-give-action")
	}
	return rollWildAnimal(p, w.Action == Block || w.Action == Blitz)
}

// rollWildAnimal is the roll itself. fights is whether it is for a Block or Blitz.
func rollWildAnimal(p *rules.Play, fights bool) error {
	l, err := p.Borrow("feature-wild-animals", func(r *tables.Ruleset) bool {
		t := r.Tables[tables.WildAnimalTable]
		return t != nil && t.Dice != "" && r.Rules["wild-animal"].Name != ""
	})
	if err != nil {
		return err
	}
	var bonus event.Modifier
	if fights {
		bonus = rules.Mod(l.Rules.Rules["wild-animal"].Modifier, "block-or-blitz")
	}
	row, step := p.RollAs("wh40kfc-wild-animal", l.Table(tables.WildAnimalTable), bonus)
	if step.For(p.Side, 0); row.ID == rules.Roars {
		p.MayRetry(event.Retry{Kind: event.RetryWildAnimal, Fights: fights})
	}
	return nil
}

// Hooks arms a roster's carriers, and lets a Wild Animal's roll be re-rolled.
func Hooks() rules.Hooks {
	again := func(p *rules.Play, retry event.Retry) error { return rollWildAnimal(p, retry.Fights) }
	return rules.Hooks{Fielded: arm, Rerolls: map[event.RetryKind]func(*rules.Play, event.Retry) error{event.RetryWildAnimal: again}}
}
