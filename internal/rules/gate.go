package rules

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// makeGate rolls the gate, unless that would add nothing to what has been rolled.
func makeGate(p *Play) error {
	for _, side := range event.Sides() {
		if !p.Match.Made(event.GatePhase, side) && canRollFans(p, side) {
			rollGate(p)
			return nil
		}
	}
	if p.Match.Made(event.GatePhase, "") {
		return &Made{[]event.Phase{event.GatePhase}}
	}
	return Refuse("gate-needs-fans")
}

// rollGate rolls each team's support, on any dice that it has already.
func rollGate(p *Play) {
	for _, side := range event.Sides() {
		if canRollFans(p, side) {
			p.RunPhase(event.GatePhase, side, func() {
				p.FromQueue(event.GatePhase.Queue(side), func() { rollFans(p, side) })
			})
		}
	}
	p.during(event.GatePhase, func() { announceGate(p) })
}

// canRollFans is false while the number of dice depends on a fan factor not yet given.
func canRollFans(p *Play, side event.Side) bool { return knowsFans(p, side) || !diePerFanFactor(p) }

func gateReads(p *Play) []reading { return ofBoth(followingOf(p)) }

// ensureGate rolls the gate if nobody has and all that it needs is known.
func ensureGate(p *Play) {
	if knowsFans(p, event.Home) && knowsFans(p, event.Away) {
		_ = makeGate(p) // it may have been made already
	}
}

func diePerFanFactor(p *Play) bool {
	fans := p.Book.Variants.Fans
	return fans != tables.FansFame && fans != tables.FansDedicated
}

// followingOf is the detail that a team's support grows from.
func followingOf(p *Play) event.Detail {
	if p.Book.Variants.Fans == tables.FansDedicated {
		return event.DedicatedFans
	}
	return event.FanFactor
}

func knowsFans(p *Play, side event.Side) bool { return p.Match.Team(side).Knows(followingOf(p)) }

func rollFans(p *Play, side event.Side) {
	detail, bonus := followingOf(p), p.Match.HomeBonus(side)
	following := p.Match.Team(side).Details[detail] + bonus
	switch {
	case !diePerFanFactor(p):
		notation := "2d6"
		if detail == event.DedicatedFans {
			notation = "d3"
		}
		step := p.Roll("fans", notation, Mod(following, event.ID(detail))).For(side, 0)
		if !knowsFans(p, side) {
			step.Set("waits", true)
		}
		p.Change(event.Fans{Side: side, Thousands: natural(step) + bonus, Plus: detail})
	case following == 0:
		p.Say("no-fans").For(side, 0)
		p.Change(event.Fans{Side: side})
	default:
		p.Change(event.Fans{Side: side, Thousands: rollFanFactor(p, "fans", side, following)})
	}
}

// rollFanFactor rolls a die for each point, and returns the thousands who come.
func rollFanFactor(p *Play, id event.ID, side event.Side, points int) int {
	each := 0
	switch p.Match.Stage {
	case event.SemiFinal:
		each = p.Book.Numbers.SemiFinalGate
	case event.Final:
		each = p.Book.Numbers.FinalGate
	}
	return p.Roll(id, fmt.Sprintf("%dd6", points), Mod(points*each, event.ID(p.Match.Stage))).For(side, 0).Total
}

// DrawFans adds to a team's crowd for fan factor gained since its gate was rolled.
func (p *Play) DrawFans(side event.Side, fanFactor int) {
	support := p.Match.Team(side).Support
	if support == nil || fanFactor == 0 {
		return
	}
	fans, more := *support, fanFactor
	p.RunPhase(event.GatePhase, side, func() {
		if diePerFanFactor(p) {
			p.FromQueue(event.GatePhase.Queue(side), func() {
				p.passOver(p.Match.Team(side).Details[event.FanFactor], 6)
				more = rollFanFactor(p, "more-fans", side, fanFactor)
			})
		}
		fans.Thousands += more
		p.Change(fans)
		announceGate(p)
	})
}

func announceGate(p *Play) {
	if mustWait(p, gateReads(p)) {
		p.Say("gate", "waits", true)
		return
	}
	step := p.Say("gate", "thousands", p.Match.Gate())
	for _, side := range event.Sides() {
		if crowd := crowdOf(p, side); crowd.Value > 0 {
			step.Note("gate-crowd", "reason", crowd.Fact(), "bonus", crowd.Value, "team", side)
		}
	}
	if p.Book.Variants.Fans == tables.FansDedicated {
		step.Note("gate-fan-factors", "of_home", p.Match.Teams.Home.Fans(), "of_away", p.Match.Teams.Away.Fans())
	}
}

// crowdOf is a team's Crowd Effect Modifier or FAME, in rules that have either.
func crowdOf(p *Play, side event.Side) event.Modifier {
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

// fanFactorOf is the one rolled for this match, in rules that roll one.
func fanFactorOf(p *Play, side event.Side) int {
	if p.Book.Variants.Fans != tables.FansDedicated {
		return p.Match.Team(side).Details[event.FanFactor] + p.Match.HomeBonus(side)
	}
	return p.Match.Team(side).Fans()
}
