package odds

import (
	"math/big"

	"dugout/internal/event"
	"dugout/internal/rules"
)

// A Strike is an armour roll or a foul that has to achieve something.
type Strike struct {
	rules.Hit
	Foul     bool
	Bonus    int // Mighty Blow's or Dirty Player's
	Goal     Goal
	Stays    bool // the fouler must not be sent off
	Bribes   int
	BreaksOn int // as the rules read the armour value
}

// A Goal is the least that a strike must do.
type Goal int

// The goals.
const (
	Break Goal = iota
	KnockOut
	Casualty
)

// FoulChances are what may come of a foul, before any argument or bribe.
type FoulChances struct {
	Broken   *big.Rat
	Removed  *big.Rat // knocked out or worse
	Casualty *big.Rat
	SentOff  *big.Rat
	Under    rules.Officiating
}

func (k Strike) assess(w walker) (a assessment) {
	edition := *w.Book.Ruleset
	edition.Numbers.MightyBlow, edition.Numbers.DirtyPlayer = k.Bonus, k.Bonus
	w.Book.Ruleset = &edition
	input, steps := rules.Input(rules.Armour(k.Hit)), []event.ID{"armour"}
	if k.Foul {
		input = rules.Foul(k.Hit)
	}
	if k.Foul || k.Goal != Break {
		steps = append(steps, "injury", "thick-skull", "referee-eye", "referee-chart")
	}

	var reached [Casualty + 1]share
	var sentOff, bribed share
	var passed, failed [7]share // by the referee's die, if a re-roll would leave it standing
	w.walk(input, steps, func(o rules.Outcome, chance share) {
		did := w.goals(o)
		for goal := range reached {
			reached[goal] += chance.and(given(did[goal]))
		}
		success := chance.and(given(did[k.Goal]))
		if event.Has[event.Dismissal](o.Changes) {
			if sentOff == 0 && k.Bribes > 0 {
				bribed = w.after(o).bribed(k.Bribes)
			}
			if sentOff += chance; k.Stays {
				success = success.and(bribed)
			}
		}
		die := 0
		if o.Retry != nil && k.Bribes == 0 { // bribes come after any re-roll, and two rounds of them would outgrow a share
			a.open, die = o, o.Retry.Hit.ChartDie
		}
		a.pass += success
		passed[die] += success
		failed[die] += chance - success
		k.BreaksOn = k.AV + 1
		if plus, _ := stepOf(o, "armour").With["plus"].(bool); plus {
			k.BreaksOn = k.AV
		}
	})

	a.step.Play, a.failures = k, []failure{{chance: failed[0], again: a.pass}}
	for die := 1; die <= 6; die++ {
		if failed[die] > 0 {
			a.failures = append(a.failures, failure{chance: failed[die], again: passed[0] + 6*passed[die]})
		}
	}
	if k.Foul {
		a.step.Foul = &FoulChances{reached[Break].rat(), reached[KnockOut].rat(), reached[Casualty].rat(), sentOff.rat(), w.Play().Officiating(w.Side)}
	}
	return a
}

// goals says which of them an armour roll or a foul has reached.
func (w walker) goals(o rules.Outcome) (did [Casualty + 1]bool) {
	did[Break] = stepOf(o, "armour").Outcome == event.Success
	if did[KnockOut] = event.Has[event.Injury](o.Changes); did[KnockOut] {
		injury := stepOf(o, "injury")
		row, _ := w.Book.Tables[injury.Table].RowByID(injury.Outcome)
		did[Casualty] = row.Effect.Harm.IsCasualty()
	}
	return did
}

// bribed is the chance that one of n bribes saves the player just sent off.
func (w walker) bribed(n int) share {
	var refused share
	w.walk(rules.Bribe{}, []event.ID{"bribe"}, func(o rules.Outcome, chance share) {
		refused += chance.and(given(stepOf(o, "bribe").Outcome == event.Failure))
	})
	all := certain
	for range n {
		all = all.and(refused)
	}
	return all.not()
}
