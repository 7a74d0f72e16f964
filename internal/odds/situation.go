package odds

import (
	"cmp"

	"dugout/internal/tables"
)

// A Situation is what bears on a team's chances, apart from the plays. Only
// Rules must be set.
type Situation struct {
	Rules   *tables.Ruleset
	Weather tables.Effect // the effect of the weather in force
	Loner   int           // every player's Loner target, unless the plays give one; 0 for none

	Referee  tables.Referee  // in force, if not the ruleset's own
	Watched  bool            // the team is under the referee's eye
	Counter  int             // the foul counter: positive on the team's own side
	Cowed    bool            // the referee sends none of the team off
	Scrutiny tables.Scrutiny // that the team is under
}

func (s Situation) referee() tables.Referee { return cmp.Or(s.Referee, s.Rules.Variants.Referee) }

// breaksOn is the least total that breaks an armour value, as the rules write it.
func (s Situation) breaksOn(av int) int {
	if s.Rules.Variants.Armour == tables.ArmourOver {
		return av + 1
	}
	return av
}
