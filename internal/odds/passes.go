package odds

import "dugout/internal/event"

// Passes counts the tests of one D6 that could have gone either way.
type Passes struct {
	Taken  [6]int // by how many faces would have passed
	Passed int
}

func (p *Passes) add(step event.Step) {
	if step.Need == 0 || len(step.Dice) != 1 || len(step.Drawn()) != 1 || step.Dice[0].Sides != 6 {
		return
	}
	modifiers := step.Total - step.Dice[0].Face
	faces := 7 - (step.Need - modifiers)
	if step.Kind == event.Test {
		faces = min(max(faces, 1), 5)
	}
	if 0 < faces && faces < 6 {
		p.Taken[faces]++
		if step.Passed() {
			p.Passed++
		}
	}
}

// Tests is how many there were.
func (p Passes) Tests() int { return sum(p.Taken) }

// Expected is how many fair dice would pass, on average.
func (p Passes) Expected() (passes float64) {
	for faces, tests := range p.Taken {
		passes += float64(faces*tests) / 6
	}
	return passes
}

// rank gives the chance that fair dice pass fewer, with ties counting half, and
// the chance of a tie. Passes are Poisson-binomial: a binomial for each target, summed.
func (p Passes) rank() (rank, tie float64) {
	all := spread{chances: []float64{1}}
	for faces := 1; faces < 6; faces++ {
		all = all.plus(binomial(p.Taken[faces], float64(faces)/6))
	}
	for i, chance := range all.chances {
		switch passed := all.least + i; {
		case passed < p.Passed:
			rank += chance
		case passed == p.Passed:
			tie = chance
		}
	}
	return min(rank+tie/2, 1), tie
}
