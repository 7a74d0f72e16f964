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

// strike rolls a hit, and applies what comes of it. Either step is nil if it was not rolled.
func strike(p *Play, hit event.Hit) (armour, injury *event.Step) {
	armour, roll := rollHit(p, hit, func(*event.Step) event.Fact { return event.Fact{} })
	suffer(p, hit, roll)
	return armour, roll.step
}

// rollHit rolls armour and then, if it breaks, injury. The modifiers are on armour. After a roll
// that could have done more harm, again names the skill that re-rolls it, if one does.
func rollHit(p *Play, hit event.Hit, again func(*event.Step) event.Fact, mods ...event.Modifier) (*event.Step, injuryRoll) {
	if goesDown(hit) && hit.Skills.Has("ball-chain") {
		p.Say("ball-and-chain-down").For(hit.Victim, hit.Player)
		return nil, rollInjury(p, hit, blowOf(p, hit).onInjury())
	}
	armour, left := testArmour(p, hit, mods...)
	if !armour.Passed() {
		if source := again(armour); !source.IsZero() {
			armour, left = testArmour(p, hit, mods...)
			armour.Set("again", source)
		}
	}
	if !armour.Passed() {
		return armour, injuryRoll{}
	}
	mods = []event.Modifier{left, p.weatherMod(p.Conditions().Broken)}
	roll := rollInjury(p, hit, mods...)
	if !roll.harm().IsCasualty() {
		if source := again(roll.step); !source.IsZero() {
			roll = rollInjury(p, hit, mods...)
			roll.step.Set("again", source)
		}
	}
	return armour, roll
}

// goesDown reports whether the hit takes the victim off their feet, whatever the armour roll.
func goesDown(hit event.Hit) bool {
	return hit.Cause == event.ByBlock || hit.Cause == event.ByFall || hit.Floored
}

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
