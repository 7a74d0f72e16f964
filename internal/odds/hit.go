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
	breaksOn  int
	modifier  int // to armour: for a foul, the net assists
	bonus     int // Mighty Blow's or Dirty Player's
	claws     bool
	stunty    bool
	foul      bool
	sneakyGit bool
}

// A fall is one way for a hit's four dice to land. All are equally likely.
type fall struct {
	armour       int // the modified total
	broken       bool
	harm         event.Harm // none unless broken
	armourDouble bool
	injuryDouble bool // false unless broken
}

func (f fall) removed() bool { return f.harm == event.KnockedOut || f.harm.IsCasualty() }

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
	table, err := h.injuryTable(s.Rules)
	if err != nil {
		return nil, err
	}
	return func(yield func(fall) bool) {
		for natural, armourDouble := range twoDice {
			armour, broken, bonus := h.armour(s, natural)
			for injury, injuryDouble := range twoDice {
				f := fall{armour: armour, broken: broken, armourDouble: armourDouble}
				if broken {
					f.harm = table.Row(injury + bonus + s.Weather.Injury + s.Weather.Broken).Effect.Harm
					f.injuryDouble = injuryDouble
				}
				if !yield(f) {
					return
				}
			}
		}
	}, nil
}

func (h hit) injuryTable(rules *tables.Ruleset) (*tables.Table, error) {
	name := tables.InjuryTable
	if h.stunty {
		name = tables.StuntyInjuryTable
	}
	table, ok := rules.Tables[name]
	if !ok || !strings.EqualFold(table.Dice, "2d6") {
		return nil, &dice.Error{Problem: "The odds of that need a 2D6 table called " + name + ", which these rules lack", Example: "2db/3 3+"}
	}
	return table, nil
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
