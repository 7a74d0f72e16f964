package odds

import (
	"cmp"
	"math/big"
)

// An attempt is a play reduced to its chances, and to what can re-roll it.
type attempt struct {
	pass     share
	failures []failure
	skill    Skill
	grain    share // divides all of its chances, re-rolled or not; 0 for 1
	rerolls
	handsOver bool // another player makes the next attempt
}

func (a attempt) grains(chance share) *big.Int { return (chance / cmp.Or(a.grain, 1)).int() }

// A failure is some of the ways to fail an attempt, which re-rolls mend alike.
type failure struct {
	chance share
	again  share // of passing when the whole roll is made again
	oneDie share // of passing when the best single die is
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
// whole number of the grains of each attempt left, so that no fraction is reduced
// until the end.
type solver struct {
	attempts []attempt
	known    map[position]*big.Int
}

// solve gives the chance of every attempt succeeding, for 0 to n team re-rolls, of
// which a turn allows only the limit, unless that is 0.
func solve(attempts []attempt, n, limit int) []*big.Rat {
	v := solver{attempts, map[position]*big.Int{}}
	whole := big.NewInt(1)
	for _, a := range attempts {
		whole.Mul(whole, a.grains(certain))
	}
	chances := make([]*big.Rat, n+1)
	for rerolls := range chances {
		if limit > 0 && rerolls > limit {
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
	chance := v.onward(at, a.pass)
	for _, f := range a.failures {
		chance.Add(chance, v.best(f.chance, a.remedies(f, at)))
	}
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
	worth := v.attempts[at.next].grains(chance)
	at.next++
	return worth.Mul(worth, v.from(at))
}

// remedies lists the re-rolls that are left for a failure.
func (a attempt) remedies(f failure, at position) (remedies []remedy) {
	if a.skill.Name != "" && at.used&a.skill.once == 0 {
		remedies = append(remedies, remedy{{f.again, at.using(a.skill.once)}})
	}
	if a.team > 0 && at.rerolls > 0 {
		remedies = append(remedies, remedy{{a.team.and(f.again), at.spending()}})
	}
	if a.pro == 0 || at.used&pro != 0 {
		return remedies
	}
	mends := f.again
	if a.proOneDie {
		mends = f.oneDie
	}
	withPro := remedy{{a.pro.and(mends), at.using(pro)}}
	if a.proAgain > 0 && at.rerolls > 0 { // it costs nothing to try: the sequence is otherwise over
		withPro = append(withPro, recovery{a.pro.not().and(a.proAgain).and(mends), at.using(pro).spending()})
	}
	return append(remedies, withPro)
}

func (p position) using(skill limited) position {
	p.used |= skill
	return p
}

func (p position) spending() position {
	p.rerolls--
	return p
}
