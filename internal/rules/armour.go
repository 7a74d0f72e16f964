package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// clawsBreak is the total with which Claws break any armour.
const clawsBreak = 8

// Armour rolls against a player's armour, and goes on to injury if it breaks.
type Armour Hit

// Resolve implements [Input].
func (a Armour) Resolve(p *Play) error {
	hit, err := Hit(a).settle(p)
	if err == nil {
		rollArmour(p, hit)
	}
	return err
}

func rollArmour(p *Play, hit event.Hit) {
	var weather event.Modifier
	if hit.Cause == event.ByBlock || hit.Cause == event.ByFall {
		weather = p.weatherMod(p.Conditions().Armour)
	}
	strike(p, hit, mightyBlow(p, hit), tables.BonusEither, Mod(hit.Modifier, "modifier"), weather)
	mayRetryHit(p, event.RetryArmour, hit)
}

// strike rolls armour and then, if it breaks, injury; otherwise the second step
// is nil. A bonus for either roll goes on armour only if that breaks it.
func strike(p *Play, hit event.Hit, bonus event.Modifier, where tables.Bonus, mods ...event.Modifier) (armour, injury *event.Step) {
	plus, need := hit.Plus || p.Book.Variants.Armour != tables.ArmourOver, hit.AV
	if !plus {
		need++
	}
	armour = p.Roll("armour", "2d6", mods...).For(hit.Victim, hit.Player).Set("av", hit.AV, "plus", plus)
	switch claws := p.Book.Variants.Claws; {
	case !hit.Claws || armour.Total >= need:
	case claws == tables.ClawsModified && need > clawsBreak:
		need = clawsBreak
		armour.Note("with-claws")
	case claws == tables.ClawsUnmodified && natural(armour) >= clawsBreak:
		need, armour.Total, armour.Modifiers = clawsBreak, natural(armour), nil
		armour.Note("claws-natural")
	}
	if where == tables.BonusBoth {
		modify(armour, bonus)
	} else if armour.Total < need && armour.Total+bonus.Value >= need {
		modify(armour, bonus)
		bonus = event.Modifier{}
	}
	if Judge(armour, need); armour.Passed() {
		injury = injure(p, hit, bonus, p.weatherMod(p.Conditions().Broken))
	}
	return armour, injury
}
