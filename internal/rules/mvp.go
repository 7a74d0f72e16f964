package rules

import (
	"fmt"

	"dugout/internal/event"
)

// mvp picks each team's Most Valuable Player, with any that a handicap or a
// concession adds. One player may be picked twice.
func (p *Play) mvp() error {
	return p.Once(event.MVPRite, func() {
		for _, side := range event.Sides() {
			awards := p.mvpAwards(side)
			if awards == 0 {
				p.Add(event.Step{Label: about("MVP", side.Team()), Result: "None", Text: "They conceded."})
			}
			for i := range awards {
				label := "MVP"
				if i > 0 {
					label = "Bonus MVP"
				}
				p.pickMVP(about(label, side.Team()))
			}
		}
	})
}

func (p *Play) mvpAwards(side event.Side) int {
	awards := 1 + p.Match.Team(side).BonusMVPs
	switch conceder := p.Match.Concession; {
	case conceder == "" || p.Book.Variants.Concession == "":
		return awards
	case conceder == side:
		return 0
	}
	return awards + p.Book.Numbers.ConcededMVPs
}

func (p *Play) pickMVP(label event.Phrase) {
	nominees := p.Book.Numbers.MVPNominees
	if nominees == 0 {
		p.pick(label, 1, "who is eligible")
		return
	}
	step := p.Roll(label, fmt.Sprintf("d%d", nominees))
	step.Result = event.Phrasef("Nominee %d", step.Total)
	p.Hint("Each coach names %d players before this roll. Count along them in roster order.", nominees)
}
