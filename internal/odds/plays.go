package odds

import (
	"fmt"
	"math/big"
	"regexp"
	"slices"

	"dugout/internal/dice"
)

// MaxRerolls is the most team re-rolls that plays are worked out for.
const MaxRerolls = 16

// Plays are a sequence of rolls that must all succeed, and their odds.
type Plays struct {
	Steps   []Step
	Chances []*big.Rat // by the number of team re-rolls, from 0
	// Doubtful names the skills whose words may have meant only the action, as
	// in "4+ pass". Chances are without them, and Skilled with them.
	Doubtful []string
	Skilled  []*big.Rat
	Notes    []string // what was assumed, in plain sentences
}

// A Step is one of the plays, as it was understood.
type Step struct {
	Reading string       // plain text, such as "3+ with Dodge (once a turn)"
	Chance  *big.Rat     // by itself, with no re-roll of any kind
	Foul    *FoulChances // nil unless it is a foul
}

var summedDice = regexp.MustCompile(`(^|[^a-z])x?[dw][\d%]`)

// IsPlays reports whether text is meant for [Calculate], rather than being
// dice notation for [Distribute]. Plays name no dice but block dice.
func IsPlays(text string) bool { return !summedDice.MatchString(dice.Fold(text)) }

// Calculate reads plays such as "3+ with dodge 2db/3 av9 ko mb", and gives their
// chance with each number of team re-rolls up to the one given. It assumes that
// the coach always takes the re-roll that serves the whole sequence best.
func Calculate(text string, s Situation, rerolls int) (Plays, error) {
	if rerolls < 0 || rerolls > MaxRerolls {
		return Plays{}, &dice.Error{Problem: fmt.Sprintf("Odds are worked out for 0 to %d team re-rolls", MaxRerolls), Example: "rerolls:2"}
	}
	if s.Loner != 0 && (s.Loner < 2 || s.Loner > 6) {
		return Plays{}, &dice.Error{Problem: "Loner runs from 2+ to 6+", Example: "loner:4"}
	}
	if fixed := s.Rules.Numbers.Loner; s.Loner != 0 && fixed != 0 && s.Loner != fixed {
		return Plays{}, &dice.Error{Problem: fmt.Sprintf("Loner is always %d+ in these rules", fixed), Example: fmt.Sprintf("loner:%d", fixed)}
	}
	players, err := parsePlays(text, s)
	if err != nil {
		return Plays{}, err
	}
	var plays Plays
	var attempts []attempt
	for i, who := range players {
		for j, play := range who.plays {
			last := i == len(players)-1 && j == len(who.plays)-1
			a, step, err := play.assess(s, last)
			if err != nil {
				return Plays{}, err
			}
			a.pro, a.loner, a.handsOver = who.pro, who.loner, j == len(who.plays)-1
			step.Chance = a.pass.rat()
			attempts, plays.Steps = append(attempts, a), append(plays.Steps, step)
		}
		plays.Notes = append(plays.Notes, who.notes(s, i, len(players))...)
	}
	plain := slices.Clone(attempts)
	for i, a := range attempts {
		if a.skill.doubtful && !slices.Contains(plays.Doubtful, a.skill.name) {
			plays.Doubtful = append(plays.Doubtful, a.skill.name)
		}
		if a.skill.doubtful {
			plain[i].skill = skill{}
		}
	}
	if plays.Chances = solve(plain, s, rerolls); plays.Doubtful != nil {
		plays.Skilled = solve(attempts, s, rerolls)
	}
	if rerolls > 0 {
		plays.Notes = append(plays.Notes, rerollNotes(s, rerolls)...)
	}
	return plays, nil
}
