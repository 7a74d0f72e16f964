package rules

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A blow is what the skills of whoever struck add to a hit's rolls.
type blow struct {
	armour, injury event.Modifier
	// spare goes on armour if that breaks it, or else on injury, but never on top of the others.
	spare event.Modifier
}

func blowOf(p *Play, hit event.Hit) (b blow) {
	numbers, v := p.Book.Numbers, p.Book.Variants
	bonus := func(id roster.SkillID, usual int) event.Modifier {
		skill, has := hit.Against.Find(id)
		return modIf(has, cmp.Or(skill.Number, usual), event.ID(id))
	}
	where := tables.BonusEither
	switch hit.Cause {
	case event.ByBlock:
		b.armour = modIf(hit.Against.Has("claws") && v.Claws == tables.ClawsBonus, 2, "claw")
		b.injury = modIf(hit.Against.Has("razor-sharp-fangs"), 2, "razor-sharp-fangs")
		if b.spare, where = bonus("mighty-blow", numbers.MightyBlow), v.MightyBlow; b.spare.Value != 0 {
			p.Doubt("mighty-blow")
		}
	case event.ByFoul:
		b.spare, where = bonus("dirty-player", numbers.DirtyPlayer), v.DirtyPlayer
	case event.ByFall:
		b.spare = bonus("arm-bar", 1)
	case event.ByOther:
		b.spare = bonus("lethal-flight", 1)
	}
	if where == tables.BonusBoth {
		return blow{armour: firstMod(b.armour, b.spare), injury: firstMod(b.injury, b.spare)}
	}
	return b
}

// onInjury is what is left of the blow for the injury roll.
func (b blow) onInjury() event.Modifier { return firstMod(b.injury, b.spare) }

func firstMod(a, b event.Modifier) event.Modifier {
	if a.Value != 0 {
		return a
	}
	return b
}
