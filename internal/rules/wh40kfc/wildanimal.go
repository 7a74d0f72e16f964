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

// roars is the row that wastes the action.
const roars event.Outcome = "roars"

// WildAnimal rolls to see whether a Wild Animal takes its action.
func WildAnimal(p *rules.Play, action Action) error {
	if action == FaceUp {
		p.Add(event.Step{Label: "Wild Animal", Result: "Turns face-up", Text: "That needs no roll."})
		return nil
	}
	return RollWildAnimal(p, action == Block || action == Blitz)
}

// RollWildAnimal is the roll itself. fights is whether it is for a Block or Blitz.
func RollWildAnimal(p *rules.Play, fights bool) error {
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
	if row, _ := p.RollOn(l.Table(tables.WildAnimalTable), bonus); row.ID == roars {
		p.MayRetry(event.Retry{Kind: event.RetryWildAnimal, Fights: fights})
	}
	return nil
}
