package odds

import (
	"math/big"

	"dugout/internal/tables"
)

// An attempt is a play reduced to its chances, and to what can re-roll it.
type attempt struct {
	pass       share
	rerollable bool  // by a team re-roll
	near       share // of a failure that one better die would mend
	oneDie     share // of that one die being better; 0 unless it is a test or a block
	skill      skill

	pro       bool
	loner     int
	handsOver bool // another player makes the next attempt
}

// limited is a set of the skills that a player can use once a turn.
type limited uint8

const (
	dodge limited = 1 << iota
	sureFeet
	pro
)

// A position is how far a sequence has come, and what is left to spend.
type position struct {
	next    int
	rerolls int
	used    limited
}

// A solver finds the best chance from each position. A chance is held as a
// whole number over certain to the power of the attempts left, so that no
// fraction is reduced until the end.
type solver struct {
	Situation
	attempts []attempt
	known    map[position]*big.Int
}

// solve gives the chance of every attempt succeeding, for 0 to n team re-rolls.
func solve(attempts []attempt, s Situation, n int) []*big.Rat {
	v := solver{s, attempts, map[position]*big.Int{}}
	whole := new(big.Int).Exp(big.NewInt(int64(certain)), big.NewInt(int64(len(attempts))), nil)
	chances := make([]*big.Rat, n+1)
	for rerolls := range chances {
		if limit := s.Rules.Numbers.RerollsPerTurn; limit > 0 && rerolls > limit {
			chances[rerolls] = new(big.Rat).Set(chances[limit])
			continue
		}
		chances[rerolls] = new(big.Rat).SetFrac(v.from(position{rerolls: rerolls}), whole)
	}
	return chances
}

func (v solver) from(at position) *big.Int {
	if at.next == len(v.attempts) {
		return big.NewInt(1)
	}
	if chance, ok := v.known[at]; ok {
		return chance
	}
	a := v.attempts[at.next]
	mended := v.reroll(at)
	far := a.pass.not() - a.near
	chance := v.onward(at, a.pass)
	chance.Add(chance, v.best(far, mended))
	chance.Add(chance, v.best(a.near, append(mended, v.proOneDie(at)...)))
	v.known[at] = chance
	return chance
}

// A remedy is one way to answer a failure: the chances that it succeeds, each
// with what is then left.
type remedy []recovery

type recovery struct {
	chance share
	left   position
}

// best is the worth of the best remedy, for a failure that is so likely.
func (v solver) best(failure share, remedies []remedy) *big.Int {
	best := new(big.Int)
	if failure == 0 {
		return best
	}
	for _, r := range remedies {
		worth := new(big.Int)
		for _, way := range r {
			worth.Add(worth, v.onward(way.left, failure.and(way.chance)))
		}
		if worth.Cmp(best) > 0 {
			best = worth
		}
	}
	return best
}

// onward is the worth of succeeding at this attempt, with so much chance.
func (v solver) onward(at position, chance share) *big.Int {
	if v.attempts[at.next].handsOver {
		at.used = 0
	}
	at.next++
	worth := big.NewInt(int64(chance))
	return worth.Mul(worth, v.from(at))
}

// reroll lists the remedies that roll all of an attempt's dice again.
func (v solver) reroll(at position) (remedies []remedy) {
	a := v.attempts[at.next]
	if a.skill.name != "" && at.used&a.skill.once == 0 {
		remedies = append(remedies, remedy{{a.pass, at.using(a.skill.once)}})
	}
	if a.rerollable && at.rerolls > 0 {
		remedies = append(remedies, remedy{{v.team(a).and(a.pass), at.spending()}})
	}
	if v.hasPro(at, tables.ProWholeRoll) {
		remedies = append(remedies, v.pro(at, a.pass))
	}
	return remedies
}

// team is the chance that a team re-roll goes ahead.
func (v solver) team(a attempt) share { return passing(a.loner).and(passing(v.Weather.Reroll)) }

// pro is the remedy of a Pro roll and then a re-roll that is so likely to mend.
func (v solver) pro(at position, mends share) remedy {
	works := passing(v.Rules.Numbers.Pro)
	first := recovery{works.and(mends), at.using(pro)}
	if at.rerolls == 0 || !v.Rules.Variants.ProTakesReroll() {
		return remedy{first}
	}
	// A team re-roll of the failed Pro die costs nothing to try: the sequence is otherwise over.
	return remedy{first, {works.not().and(v.team(v.attempts[at.next])).and(first.chance), first.left.spending()}}
}

// proOneDie lists the remedy, if there is one, that rolls a single die again.
func (v solver) proOneDie(at position) []remedy {
	if !v.hasPro(at, tables.ProOneDie) {
		return nil
	}
	return []remedy{v.pro(at, v.attempts[at.next].oneDie)}
}

func (v solver) hasPro(at position, kind tables.Pro) bool {
	a := v.attempts[at.next]
	return a.pro && (a.oneDie > 0 || a.rerollable && kind == tables.ProWholeRoll) && at.used&pro == 0 && v.Rules.Variants.Pro == kind
}

func (p position) using(skill limited) position {
	p.used |= skill
	return p
}

func (p position) spending() position {
	p.rerolls--
	return p
}
