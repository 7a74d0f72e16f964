// Package odds calculates exact chances: of a turn's plays, by running the rules'
// own procedures on every die, and of any dice. It also says how lucky some dice
// were. It never samples, does no I/O and reads no clock.
//
// Every refusal is a [*dice.Error] or a [*rules.Refusal], which are safe to show.
package odds

import (
	"math/big"
	"math/bits"
	"strings"
)

// A share is a chance, counted in parts of certain. It is exact for anything that
// sixteen D6s can decide: a foul's six, twice over, and those that earn its re-roll.
type share uint64

const certain share = 1296 * 1296 * 1296 * 1296

// and is the chance of two independent things.
func (s share) and(other share) share {
	high, low := bits.Mul64(uint64(s), uint64(other))
	both, _ := bits.Div64(high, low, uint64(certain))
	return share(both)
}

// given is the chance of something already decided.
func given(happened bool) share {
	if happened {
		return certain
	}
	return 0
}

func (s share) not() share { return certain - s }

func (s share) int() *big.Int { return new(big.Int).SetUint64(uint64(s)) }

func (s share) rat() *big.Rat { return new(big.Rat).SetFrac(s.int(), certain.int()) }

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
