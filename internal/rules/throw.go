package rules

import (
	"fmt"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// rosterSlots is the most players that a team can have. For a team with no roster,
// Dugout rolls for every slot and the coach reads off those on the pitch.
const rosterSlots = 16

// Mod is a modifier. One of 0 is left out of any roll that it is given to.
func Mod(value int, id event.ID) event.Modifier {
	return event.Modifier{Value: value, ID: id}
}

// modIf is a modifier that applies only sometimes.
func modIf(applies bool, value int, id event.ID) event.Modifier {
	if !applies {
		return event.Modifier{}
	}
	return Mod(value, id)
}

// Roll rolls notation from the code or from a loaded ruleset, and adds the step.
// Such notation always rolls, so any failure is a bug and panics.
func (p *Play) Roll(id event.ID, notation string, mods ...event.Modifier) *event.Step {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		panic(fmt.Sprintf("rules: parse %q: %v", notation, err))
	}
	step, _, err := p.throw(id, expr)
	if err != nil {
		panic(fmt.Sprintf("rules: roll %q: %v", notation, err))
	}
	modify(step, mods...)
	return step
}

func (p *Play) throw(id event.ID, expr *dice.Expr) (*event.Step, dice.Result, error) {
	defer p.drawFor(id)()
	recorder := dice.Recorder{Source: p.source}
	result, err := expr.Roll(&recorder)
	if err != nil {
		return nil, result, err
	}
	return p.Add(event.Step{ID: id, Roll: expr.String(), Dice: recorder.Dice, Total: result.Total}), result, nil
}

func modify(step *event.Step, mods ...event.Modifier) {
	for _, mod := range mods {
		if mod.Value != 0 {
			step.Modifiers = append(step.Modifiers, mod)
			step.Total += mod.Value
		}
	}
}

// Tally adds a step that sums modifiers alone.
func (p *Play) Tally(id event.ID, mods ...event.Modifier) *event.Step {
	step := p.Add(event.Step{ID: id})
	modify(step, mods...)
	return step
}

// Test rolls a D6 that must reach a target.
func (p *Play) Test(id event.ID, target int) *event.Step {
	step := p.Roll(id, "d6")
	Judge(step, target)
	return step
}

// Judge gives a step the number that it needed, and the outcome that follows.
func Judge(step *event.Step, need int) {
	step.Need, step.Outcome = need, event.Failure
	if step.Passed() {
		step.Outcome = event.Success
	}
}

// Each rolls dice that are read one by one, and adds the step.
func (p *Play) Each(id event.ID, sides ...int) *event.Step {
	defer p.drawFor(id)()
	step := event.Step{Kind: event.Each, ID: id}
	for _, n := range sides {
		step.Dice = append(step.Dice, dice.Die{Sides: n, Face: p.source.Roll(n)})
	}
	return p.Add(step)
}

// flip tosses a coin and reports whether it fell heads.
func (p *Play) flip(id event.ID) (*event.Step, bool) {
	step := p.Each(id, 2)
	heads := step.Dice[0].Face == 1
	step.Kind, step.Outcome = event.Coin, event.Tails
	if heads {
		step.Outcome = event.Heads
	}
	return step, heads
}

// pick chooses random players by putting the roster's slots in order: each die
// takes the next from those still left. That is exact whoever is among them.
func (p *Play) pick(id event.ID, players int) *event.Step {
	var left, sides, order []int
	for slot := 1; slot <= rosterSlots; slot++ {
		left, sides = append(left, slot), append(sides, rosterSlots+1-slot)
	}
	step := p.Each(id, sides[:rosterSlots-1]...)
	for _, die := range step.Dice {
		order = append(order, left[die.Face-1])
		left = slices.Delete(left, die.Face-1, die.Face)
	}
	step.Kind = event.Shuffle
	return step.Set("count", players, "order", append(order, left...))
}

// eachSlot rolls a D6 for every roster slot, and notes the slots that are hit.
func (p *Play) eachSlot(id event.ID, hit func(face int) bool) *event.Step {
	step := p.Each(id, slices.Repeat([]int{6}, rosterSlots)...)
	var slots []int
	for i, die := range step.Dice {
		if hit(die.Face) {
			slots = append(slots, i+1)
		}
	}
	return step.Set("slots", slots)
}

// natural is a step's total before its modifiers.
func natural(step *event.Step) int {
	total := step.Total
	for _, mod := range step.Modifiers {
		total -= mod.Value
	}
	return total
}

func isDouble(step *event.Step) bool {
	return step != nil && len(step.Dice) == 2 && step.Dice[0].Face == step.Dice[1].Face
}

// totals lists all that notation from a loaded ruleset can roll.
func totals(notation string) []int {
	expr, err := dice.ParseExpr(notation)
	if err != nil {
		return nil
	}
	possible, _ := expr.Totals() // loading proved that they can be listed
	return possible
}
