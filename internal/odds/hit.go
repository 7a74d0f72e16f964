package odds

import (
	"iter"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// clawsBreakOn is the total with which Claws break any armour.
const clawsBreakOn = 8

// A hit is an armour roll and the injury roll that may follow, from a
// knock-down or a foul.
type hit struct {
	breaksOn   int
	modifier   int // to armour: for a foul, the net assists
	bonus      int // Mighty Blow's or Dirty Player's
	claws      bool
	stunty     bool
	thickSkull bool
	niggles    int
	foul       bool
	sneakyGit  bool
}

// A fall is one way for a hit's four dice to land. All are equally likely.
type fall struct {
	armour       int // the modified total
	broken       bool
	harm         event.Harm // none unless broken
	shaken       share      // the chance that Thick Skull turns that harm into Stunned
	armourDouble bool
	injuryDouble bool // false unless broken
}

// removed is the chance that the fall is a knock-out or worse.
func (f fall) removed() share {
	return given(f.harm == event.KnockedOut || f.harm.IsCasualty()).and(f.shaken.not())
}

// perFall is the chance of each fall.
const perFall = certain / (36 * 36)

// twoDice yields the total of each throw of 2D6, and whether it is a double.
func twoDice(yield func(total int, double bool) bool) {
	for i := range 36 {
		if a, b := i/6+1, i%6+1; !yield(a+b, a == b) {
			return
		}
	}
}

// falls yields every way that the hit can land.
func (h hit) falls(s Situation) (iter.Seq[fall], error) {
	table, small, err := h.injuryTable(s.Rules)
	if err != nil {
		return nil, err
	}
	return func(yield func(fall) bool) {
		for natural, armourDouble := range twoDice {
			armour, broken, bonus := h.armour(s, natural)
			for injury, injuryDouble := range twoDice {
				f := fall{armour: armour, broken: broken, armourDouble: armourDouble}
				if broken {
					total := injury + bonus + small + h.niggles + s.Weather.Injury + s.Weather.Broken
					if f.harm = table.Row(total).Effect.Harm; f.harm == event.KnockedOut && h.thickSkull {
						f.shaken = shaken(s.Rules.Variants.ThickSkull, table, total)
					}
					f.injuryDouble = injuryDouble
				}
				if !yield(f) {
					return
				}
			}
		}
	}, nil
}

// shaken is the chance that Thick Skull saves a player whom a total knocks out.
func shaken(skill tables.ThickSkull, table *tables.Table, total int) share {
	switch skill {
	case tables.ThickSkullRoll:
		return passing(4)
	case tables.ThickSkullEight:
		return given(total == 8)
	}
	return given(table.Row(total-1).Effect.Harm != event.KnockedOut)
}

// injuryTable gives a Stunty victim their own table, or +1 where the rules have none.
func (h hit) injuryTable(rules *tables.Ruleset) (table *tables.Table, modifier int, err error) {
	table = rules.Tables[tables.InjuryTable]
	if stunty := rules.Tables[tables.StuntyInjuryTable]; h.stunty && stunty != nil {
		table = stunty
	} else if h.stunty {
		modifier = 1
	}
	if table == nil || !strings.EqualFold(table.Dice, "2d6") {
		return nil, 0, &dice.Error{Problem: "The odds of that need a 2D6 table called injury, which these rules lack", Example: "2db/3 3+"}
	}
	return table, modifier, nil
}

// armour resolves a natural total, and says what is left of the bonus for the
// injury roll. The bonus goes on armour only where it turns a hold into a break.
func (h hit) armour(s Situation, natural int) (total int, broken bool, left int) {
	total = natural + h.modifier + h.automatic(s)
	breaks := func(total int) bool {
		clawed := natural
		if s.Rules.Variants.Claws == tables.ClawsModified {
			clawed = total
		}
		return total >= h.breaksOn || h.claws && clawed >= clawsBreakOn
	}
	switch {
	case h.foul && s.Rules.Variants.DirtyPlayer == tables.BonusBoth:
		return total + h.bonus, breaks(total + h.bonus), h.bonus
	case !breaks(total) && breaks(total+h.bonus):
		return total + h.bonus, true, 0
	}
	return total, breaks(total), h.bonus
}

// automatic is what the rules add to the armour roll unasked. Weather that
// changes armour rolls does so only for falls and knock-downs.
func (h hit) automatic(s Situation) int {
	if h.foul {
		return s.Rules.Numbers.FoulBonus
	}
	return s.Weather.Armour
}
