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
	return Refuse("gate-needs-fans")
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
	p.during(event.GateRite, func() { p.announceGate() })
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
	detail, bonus := p.following(), p.Match.HomeBonus(side)
	following := p.Match.Team(side).Details[detail] + bonus
	switch {
	case !p.diePerFanFactor():
		notation := "2d6"
		if detail == event.DedicatedFans {
			notation = "d3"
		}
		step := p.Roll("fans", notation, Mod(following, event.ID(detail))).For(side, 0)
		if !p.knowsFans(side) {
			step.Set("waits", true)
		}
		p.Change(event.Fans{Side: side, Thousands: natural(step) + bonus, Plus: detail})
	case following == 0:
		p.Say("no-fans").For(side, 0)
		p.Change(event.Fans{Side: side})
	default:
		p.Change(event.Fans{Side: side, Thousands: p.rollFanFactor("fans", side, following)})
	}
}

// rollFanFactor rolls a die for each point, and returns the thousands who come.
func (p *Play) rollFanFactor(id event.ID, side event.Side, points int) int {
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
	p.Observe(event.GateRite, side, func() {
		if p.diePerFanFactor() {
			p.FromQueue(event.GateRite.Queue(side), func() {
				p.passOver(p.Match.Team(side).Details[event.FanFactor], 6)
				more = p.rollFanFactor("more-fans", side, fanFactor)
			})
		}
		fans.Thousands += more
		p.Change(fans)
		p.announceGate()
	})
}

func (p *Play) announceGate() {
	if p.mustWait(p.gateReads()) {
		p.Say("gate", "waits", true)
		return
	}
	step := p.Say("gate", "thousands", p.Match.Gate())
	for _, side := range event.Sides() {
		if crowd := p.crowd(side); crowd.Value > 0 {
			step.Note("gate-crowd", "reason", crowd.Fact(), "bonus", crowd.Value, "team", side)
		}
	}
	if p.Book.Variants.Fans == tables.FansDedicated {
		step.Note("gate-fan-factors", "of_home", p.Match.Teams.Home.Fans(), "of_away", p.Match.Teams.Away.Fans())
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
