package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// These forms go once their last callers have moved.

func (p *Play) Armour(hit event.Hit) error { rollArmour(p, hit); return nil }
func (p *Play) Foul(hit event.Hit) error   { rollFoul(p, hit); return nil }
func (p *Play) injure(hit event.Hit)       { injure(p, hit) }
func (p *Play) regenerates() bool          { return regenerates(p, p.Side, 0) }
func (p *Play) Referee() tables.Referee    { return refereeOf(p) }
func (p *Play) regenerated(side event.Side, n int, saved bool) {
	recordRegeneration(p, side, n, saved)
}
func (p *Play) SetCounter(side event.Side, position int) error {
	return SetCounter{side, position}.Resolve(p)
}

func describeReferee(referee tables.Referee) event.Phrase {
	switch referee {
	case tables.RefereeDoubles:
		return "A fouler is sent off on a double for armour or injury."
	case tables.RefereeEye:
		return "Strict referee: the team that fouled last is watched, and goes on anything but a double."
	case tables.RefereeEyeRoll:
		return "Strict referee: a fouler goes on a D6 of 6, or of 4+ if their team fouled last."
	case tables.RefereeChart:
		return "Strict referee: the foul chart applies, as well as a double for armour."
	}
	return "Simple fouls: a fouler is sent off on a double for armour."
}
