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
