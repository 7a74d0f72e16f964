package rules

import (
	"slices"

	"dugout/internal/event"
)

// A Spell is what a wizard casts, and at whom.
type Spell struct {
	Name           SpellName
	Opponents, Own []string // as typed
}

// A SpellName is one of BB2025's. Earlier editions' spells are unconfirmed, and so played by hand.
type SpellName string

// The spells.
const (
	Fireball SpellName = "fireball"
	Zap      SpellName = "zap"
)

// A target is a roster's player, or else whatever was typed for one.
type target struct {
	side   event.Side
	player event.Ref
}

// aim finds the players at whom a side casts the spell, if that is what using an item does.
func (s Spell) aim(p *Play, side event.Side, item event.Inducement) (targets []target, err error) {
	count, most := len(s.Opponents)+len(s.Own), map[SpellName]int{Fireball: 9, Zap: 1}[s.Name]
	switch casts := item == wizard && p.edition() == bb2025; {
	case !casts && count+most > 0:
		return nil, Refuse("casts-no-spell")
	case casts && (count == 0 || count > most):
		return nil, Refuse("aim-the-spell")
	}
	for i, typed := range slices.Concat(s.Opponents, s.Own) {
		t := target{side: side}
		if i < len(s.Opponents) {
			t.side = side.Other()
		}
		player, err := p.FindOnHand(t.side, typed)
		switch {
		case err != nil:
			return nil, err
		case player != nil:
			t.player = player.Ref
		default:
			t.player = p.Keep(typed)
		}
		if slices.Contains(targets, t) {
			return nil, Refuse("aim-the-spell")
		}
		targets = append(targets, t)
	}
	return targets, nil
}

// fireball leaves armour to the coaches where no roster gives it.
func (t target) fireball(p *Play) {
	const hits, steady = 4, 6
	hit := fromRosters(p, event.Hit{Victim: t.side, Player: t.player, Cause: event.ByOther, Modifier: 1, Floored: true})
	switch {
	case !p.Test("fireball", hits).For(t.side, t.player).Passed():
	case hit.AV == 0:
		p.Hint("fireball-armour")
	case !hit.Skills.Has("steady-footing") || !p.Test("steady-footing", steady).For(t.side, t.player).Passed():
		strike(p, hit)
	}
}

func (t target) zap(p *Play) {
	step := p.Roll("zap", "d6").For(t.side, t.player)
	if player := p.Match.Player(t.player); player != nil {
		Judge(step, player.ST)
	} else {
		step.Note("zaps-up-to", "count", step.Total)
	}
	p.Hint("frog-by-hand")
}
