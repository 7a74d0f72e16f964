// Package odds calculates exact chances: of a turn's plays, of a foul, and of
// any dice. It also says how lucky some dice were. It never samples, does no
// I/O and reads no clock.
//
// Every refusal is a [*dice.Error], which is safe to show.
package odds

import (
	"math/big"
	"strings"
)

// A share is a chance, counted in parts of certain. It is exact for anything
// that twelve D6s can decide, which is more than any one step needs, and two
// shares multiply without overflow.
type share int64

const certain share = 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6 * 6

// sixths is the chance of n faces of a D6.
func sixths(n int) share { return certain / 6 * share(n) }

// passing is the chance that a D6 reaches the target. A target of 0 is no test.
func passing(target int) share { return sixths(min(max(7-target, 0), 6)) }

// and is the chance of two independent things.
func (s share) and(other share) share { return s * other / certain }

func (s share) not() share { return certain - s }

// times is the chance of the same thing n times running.
func (s share) times(n int) share {
	all := certain
	for range n {
		all = all.and(s)
	}
	return all
}

func (s share) rat() *big.Rat { return big.NewRat(int64(s), int64(certain)) }

// Sequence is the chance of passing every D6 test with no re-roll.
func Sequence(targets []int) *big.Rat {
	ways, all := big.NewInt(1), big.NewInt(1)
	for _, target := range targets {
		ways.Mul(ways, big.NewInt(int64(passing(target)/sixths(1))))
		all.Mul(all, big.NewInt(6))
	}
	return new(big.Rat).SetFrac(ways, all)
}

// Percent writes a chance to one decimal place, such as "46.3%" or "50%". Only
// the impossible reads 0%, and only the certain 100%.
func Percent(chance *big.Rat) string {
	text := strings.TrimSuffix(new(big.Rat).Mul(chance, big.NewRat(100, 1)).FloatString(1), ".0")
	switch {
	case chance.IsInt():
	case text == "0":
		text = "<0.1"
	case text == "100":
		text = ">99.9"
	}
	return text + "%"
}
