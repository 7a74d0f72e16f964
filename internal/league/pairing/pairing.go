// Package pairing decides who plays whom: round robins, Swiss rounds and brackets.
// Teams are positions in a list, from 0.
package pairing

import "math/bits"

// Bye stands in for the opponent of a team that has none.
const Bye = -1

// A Pair is two teams that meet. Only Away may be [Bye].
type Pair struct{ Home, Away int }

// RoundRobinRounds is how many rounds it takes for every team to meet every other.
func RoundRobinRounds(teams int) int { return teams - 1 + teams%2 }

// RoundRobin pairs one round, from 0, by the circle method. Over a whole cycle a team's
// home and away games differ by at most one, and the next cycle swaps them.
func RoundRobin(teams, round int) []Pair {
	circle := RoundRobinRounds(teams)
	pair := func(home, away int, swap bool) Pair {
		if swap != (round/circle%2 == 1) {
			return Pair{away, home}
		}
		return Pair{home, away}
	}
	var pairs []Pair
	turn := round % circle
	for k := 1; k <= circle/2; k++ {
		pairs = append(pairs, pair((turn+k)%circle, (turn-k+circle)%circle, k%2 == 0))
	}
	if circle == teams {
		return append(pairs, Pair{turn, Bye})
	}
	return append(pairs, pair(turn, circle, turn%2 == 1))
}

// BracketRounds is how many rounds it takes to leave one team unbeaten.
func BracketRounds(teams int) int { return bits.Len(uint(teams - 1)) }

// Bracket pairs the first round of a knock-out between teams listed best first. The
// winners of neighbouring pairs meet next, so the best two can meet only in the final.
// The best have any byes.
func Bracket(teams int) []Pair {
	order := []int{0}
	for size := 2; len(order)*2 < teams; size *= 2 {
		var wider []int
		for _, seed := range order {
			wider = append(wider, seed, size-1-seed)
		}
		order = wider
	}
	pairs := make([]Pair, len(order))
	for i, seed := range order {
		if pairs[i] = (Pair{seed, 2*len(order) - 1 - seed}); pairs[i].Away >= teams {
			pairs[i].Away = Bye
		}
	}
	return pairs
}
