package rules

import (
	"cmp"
	"fmt"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// clawsBreak is the total with which Claws break any armour.
const clawsBreak = 8

// Armour rolls against a player's armour, and goes on to injury if it breaks.
func (p *Play) Armour(hit event.Hit) error {
	if err := p.checkHit(hit); err != nil {
		return err
	}
	var weather event.Modifier
	if hit.Cause == event.ByBlock || hit.Cause == event.ByFall {
		weather = p.weatherMod(p.Conditions().Armour)
	}
	p.strike(hit, p.mightyBlow(hit), tables.BonusEither, Mod(hit.Modifier, "modifier"), weather)
	p.mayRetryHit(event.RetryArmour, hit)
	return nil
}

// mayRetryHit allows no re-roll after Regeneration, which is the victim's roll.
func (p *Play) mayRetryHit(kind event.RetryKind, hit event.Hit) {
	if p.Book.Variants.ArmourReroll && !event.Has[event.Treated](p.event.Changes) {
		p.mayRetry(event.Retry{Kind: kind, Hit: &hit})
	}
}

// checkHit refuses skills that cannot apply, or that the rules in force do not have.
func (p *Play) checkHit(hit event.Hit) error {
	if hit.Cause != event.ByBlock && (hit.MightyBlow || hit.Claws) {
		return Refuse("Mighty Blow and Claws work only on a block, and this is `cause:%s`. Leave them out, or say `cause:block`.", string(hit.Cause))
	}
	need := func(used bool, what event.ID, has func(tables.Variants) bool) error {
		if !used {
			return nil
		}
		return p.Require(what, func(r *tables.Ruleset) bool { return has(r.Variants) })
	}
	return cmp.Or(
		need(hit.Claws, "feature-claws", func(v tables.Variants) bool { return v.Claws != "" }),
		need(hit.Decay, "feature-decay", func(v tables.Variants) bool { return v.Decay != "" }),
		need(hit.ThickSkull, "feature-thick-skull", func(v tables.Variants) bool { return v.ThickSkull != "" }),
		need(hit.Regeneration, "feature-regeneration", func(v tables.Variants) bool { return v.Regeneration != "" }),
		need(hit.SneakyGit, "feature-sneaky-git", func(v tables.Variants) bool { return v.SneakyGit != "" }),
		need(hit.Niggles > 0, "feature-modifier-for-niggling-injuries", func(v tables.Variants) bool {
			return v.Niggles == tables.NigglesInjury || v.Niggles == tables.NigglesCasualty
		}),
	)
}

func (p *Play) mightyBlow(hit event.Hit) event.Modifier {
	if hit.MightyBlow {
		p.Doubt("mighty-blow")
	}
	return modIf(hit.MightyBlow, p.Book.Numbers.MightyBlow, "mighty-blow")
}

// strike rolls armour and then, if it breaks, injury; otherwise the second step
// is nil. A bonus for either roll goes on armour only if that breaks it.
func (p *Play) strike(hit event.Hit, bonus event.Modifier, where tables.Bonus, mods ...event.Modifier) (armour, injury *event.Step) {
	label, need := fmt.Sprintf("AV %d+", hit.AV), hit.AV
	if !hit.Plus && p.Book.Variants.Armour == tables.ArmourOver {
		label, need = fmt.Sprintf("AV %d", hit.AV), hit.AV+1
	}
	armour = p.Roll(about(label, p.player(hit.Victim, hit.Player)), "2d6", mods...)
	switch claws := p.Book.Variants.Claws; {
	case !hit.Claws || armour.Total >= need:
	case claws == tables.ClawsModified && need > clawsBreak:
		need, armour.Text = clawsBreak, "With Claws."
	case claws == tables.ClawsUnmodified && natural(armour) >= clawsBreak:
		need, armour.Text = clawsBreak, "Claws: a natural 8 is enough."
		armour.Total, armour.Modifiers = natural(armour), nil
	}
	if where == tables.BonusBoth {
		modify(armour, bonus)
	} else if armour.Total < need && armour.Total+bonus.Value >= need {
		modify(armour, bonus)
		bonus = event.Modifier{}
	}
	Judge(armour, need, "Broken", "Holds")
	if armour.Passed() {
		injury = p.injure(hit, bonus, p.weatherMod(p.Conditions().Broken))
	}
	return armour, injury
}
