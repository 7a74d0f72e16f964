package rules

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// gate rolls the gate, unless that would add nothing to what has been rolled.
func (p *Play) gate() error {
	for _, side := range event.Sides() {
		if !p.Match.Made(event.GateRite, side) && p.canRollFans(side) {
			p.rollGate()
			return nil
		}
	}
	if p.Match.Made(event.GateRite, "") {
		return &Made{[]event.Rite{event.GateRite}}
	}
	return Refuse("The gate needs the teams' fan factors: `/match team fan_factor:5`, then `/pregame step:gate`.")
}

// rollGate rolls each team's support, on any dice that it has already.
func (p *Play) rollGate() {
	for _, side := range event.Sides() {
		if p.canRollFans(side) {
			p.Observe(event.GateRite, side, func() {
				p.FromQueue(event.GateRite.Queue(side), func() { p.rollFans(side) })
			})
		}
	}
	p.during(event.GateRite, p.announceGate)
}

// canRollFans is false while the number of dice depends on a fan factor not yet given.
func (p *Play) canRollFans(side event.Side) bool { return p.knowsFans(side) || !p.diePerFanFactor() }

func (p *Play) gateReads() []reading { return ofBoth(p.following()) }

// ensureGate rolls the gate if nobody has and all that it needs is known.
func (p *Play) ensureGate() {
	if p.knowsFans(event.Home) && p.knowsFans(event.Away) {
		_ = p.gate() // it may have been made already
	}
}

func (p *Play) diePerFanFactor() bool {
	fans := p.Book.Variants.Fans
	return fans != tables.FansFame && fans != tables.FansDedicated
}

// following is the detail that a team's support grows from.
func (p *Play) following() event.Detail {
	if p.Book.Variants.Fans == tables.FansDedicated {
		return event.DedicatedFans
	}
	return event.FanFactor
}

func (p *Play) knowsFans(side event.Side) bool { return p.Match.Team(side).Knows(p.following()) }

func (p *Play) rollFans(side event.Side) {
	label, detail := about("Fans", side.Team()), p.following()
	following := p.Match.Team(side).Details[detail] + p.Match.HomeBonus(side)
	if !p.diePerFanFactor() {
		notation := "2d6"
		if detail == event.DedicatedFans {
			notation = "d3"
		}
		step := p.Roll(label, notation, Mod(following, event.ID(detail)))
		if p.knowsFans(side) {
			step.Result = event.Literal(Thousands(step.Total))
		}
		p.Change(event.Fans{Side: side, Thousands: natural(step) + p.Match.HomeBonus(side), Plus: detail})
		return
	}
	if following == 0 {
		p.Add(event.Step{Label: label, Result: "Nobody comes"})
		p.Change(event.Fans{Side: side})
		return
	}
	step := p.Roll(label, fmt.Sprintf("%dd6", following), Mod(following*p.stageGate(), event.ID(p.Match.Stage)))
	step.Result = event.Literal(Thousands(step.Total))
	p.Change(event.Fans{Side: side, Thousands: step.Total})
}

// DrawFans adds to a team's crowd for fan factor gained since its gate was rolled.
func (p *Play) DrawFans(side event.Side, fanFactor int) {
	support := p.Match.Team(side).Support
	if support == nil || fanFactor == 0 {
		return
	}
	fans, more := *support, fanFactor
	p.Observe(event.GateRite, side, func() {
		if p.diePerFanFactor() {
			p.FromQueue(event.GateRite.Queue(side), func() {
				p.passOver(p.Match.Team(side).Details[event.FanFactor], 6)
				step := p.Roll(about("More fans", side.Team()), fmt.Sprintf("%dd6", fanFactor), Mod(fanFactor*p.stageGate(), event.ID(p.Match.Stage)))
				step.Result, more = event.Literal(Thousands(step.Total)), step.Total
			})
		}
		fans.Thousands += more
		p.Change(fans)
		p.announceGate()
	})
}

func (p *Play) stageGate() int {
	switch p.Match.Stage {
	case event.SemiFinal:
		return p.Book.Numbers.SemiFinalGate
	case event.Final:
		return p.Book.Numbers.FinalGate
	}
	return 0
}

func (p *Play) announceGate() {
	if p.mustWait(p.gateReads()) {
		p.Add(event.Step{Label: "Gate", Result: waits})
		return
	}
	step := p.Announce("Gate %s", Thousands(p.Match.Gate()))
	for _, side := range event.Sides() {
		if crowd := p.crowd(side); crowd.Value > 0 {
			step.Text = event.Phrasef("%s %+d for %s.", crowd.Fact(), crowd.Value, side)
		}
	}
	if p.Book.Variants.Fans == tables.FansDedicated {
		step.Text = event.Phrasef("Fan factors for this match: %d and %d.", p.Match.Teams.Home.Fans(), p.Match.Teams.Away.Fans())
	}
}

// crowd is a team's Crowd Effect Modifier or FAME, in rules that have either.
func (p *Play) crowd(side event.Side) event.Modifier {
	var mod event.Modifier
	switch p.Book.Variants.Fans {
	case tables.FansCrowd:
		mod.ID = "crowd"
	case tables.FansFame:
		mod.ID = "fame"
	default:
		return mod
	}
	switch own, other := p.Match.Team(side).Fans(), p.Match.Team(side.Other()).Fans(); {
	case own > other && own >= 2*other:
		mod.Value = 2
	case own > other:
		mod.Value = 1
	}
	return mod
}

// fanFactor is the one rolled for this match, in rules that roll one.
func (p *Play) fanFactor(side event.Side) int {
	if p.Book.Variants.Fans != tables.FansDedicated {
		return p.Match.Team(side).Details[event.FanFactor] + p.Match.HomeBonus(side)
	}
	return p.Match.Team(side).Fans()
}
