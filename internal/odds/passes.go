package odds

import "dugout/internal/event"

// Passes sets the tests of one D6 that were passed beside what fair dice would pass.
type Passes struct {
	Tests, Passed int
	Expected      float64
}

// Add counts those of the steps that needed a number on one D6.
func (p *Passes) Add(steps []event.Step) {
	for _, step := range steps {
		if step.Need == 0 || len(step.Dice) != 1 || step.Dice[0].Sides != 6 {
			continue
		}
		lowest := step.Need - (step.Total - step.Dice[0].Face) // the face that passes, after modifiers
		p.Tests++
		p.Expected += float64(min(max(7-lowest, 0), 6)) / 6
		if step.Passed() {
			p.Passed++
		}
	}
}
