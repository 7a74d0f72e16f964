package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

const (
	clawsBreak    = 8 // the total with which Claws break any armour
	chainsawBonus = 3
)

// Armour rolls against a player's armour, and goes on to injury if it breaks.
type Armour Hit

// Resolve implements [Input].
func (a Armour) Resolve(p *Play) error {
	hit, err := Hit(a).settleArmour(p)
	if err == nil {
		rollArmour(p, hit)
	}
	return err
}

func rollArmour(p *Play, hit event.Hit) {
	strike(p, hit)
	mayRetryHit(p, event.RetryArmour, hit)
}

// strike rolls armour and then, if it breaks, injury; otherwise the second step is nil.
func strike(p *Play, hit event.Hit, mods ...event.Modifier) (armour, injury *event.Step) {
	if goesDown(hit) && hit.Skills.Has("ball-chain") {
		p.Say("ball-and-chain-down").For(hit.Victim, hit.Player)
		return nil, injure(p, hit, blowOf(p, hit).onInjury())
	}
	armour, left := testArmour(p, hit, mods...)
	if armour.Passed() {
		injury = injure(p, hit, left, p.weatherMod(p.Conditions().Broken))
	}
	return armour, injury
}

// goesDown reports whether the hit takes the victim off their feet, with no weapon.
func goesDown(hit event.Hit) bool { return hit.Cause == event.ByBlock || hit.Cause == event.ByFall }

// testArmour makes the armour roll alone, and returns the bonus that is left for injury.
func testArmour(p *Play, hit event.Hit, mods ...event.Modifier) (*event.Step, event.Modifier) {
	plus, need := hit.Plus || p.Book.Variants.Armour != tables.ArmourOver, hit.AV
	if !plus {
		need++
	}
	armour, b := p.Roll("armour", "2d6").For(hit.Victim, hit.Player).Set("av", hit.AV, "plus", plus), blowOf(p, hit)
	if hit.Skills.Has("iron-hard-skin") {
		Judge(armour.Note("iron-hard-skin"), need)
		return armour, b.onInjury()
	}
	modify(armour, mods...)
	if hit.Cause == event.ByFoul {
		modify(armour, Mod(p.Book.Numbers.FoulBonus, "foul"), Mod(hit.Modifier, "assists"))
	} else {
		modify(armour, Mod(hit.Modifier, "modifier"))
	}
	if goesDown(hit) {
		modify(armour, p.weatherMod(p.Conditions().Armour), modIf(hit.Skills.Has("chainsaw"), chainsawBonus, "chainsaw"))
	}
	modify(armour, b.armour)
	switch claws := p.Book.Variants.Claws; {
	case hit.Cause != event.ByBlock || !hit.Against.Has("claws") || armour.Total >= need:
	case claws == tables.ClawsModified && need > clawsBreak:
		need = clawsBreak
		armour.Note("with-claws")
	case claws == tables.ClawsUnmodified && natural(armour) >= clawsBreak:
		need, armour.Total, armour.Modifiers = clawsBreak, natural(armour), nil
		armour.Note("claws-natural")
	}
	if b.armour.Value == 0 && armour.Total < need && armour.Total+b.spare.Value >= need {
		modify(armour, b.spare)
		b.spare = event.Modifier{}
	}
	Judge(armour, need)
	return armour, b.onInjury()
}
