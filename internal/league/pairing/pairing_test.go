package pairing_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"dugout/internal/league/pairing"
)

// everyoneOnce fails unless a round has each team exactly once.
func everyoneOnce(t *testing.T, teams int, round []pairing.Pair) {
	t.Helper()
	seen := make([]int, teams)
	for _, p := range round {
		if seen[p.Home]++; p.Away != pairing.Bye {
			seen[p.Away]++
		}
	}
	if slices.Min(seen) != 1 || slices.Max(seen) != 1 {
		t.Fatalf("%d teams: the round %v does not have each once", teams, round)
	}
}

func unordered(p pairing.Pair) pairing.Pair {
	return pairing.Pair{Home: max(p.Home, p.Away), Away: min(p.Home, p.Away)}
}

func TestRoundRobinsAreWholeAndEven(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		met, hosted, homes := map[pairing.Pair]int{}, map[pairing.Pair]int{}, make([]int, teams)
		for cycle := range 2 {
			rounds := pairing.RoundRobinRounds(teams)
			for round := range rounds {
				pairs := pairing.RoundRobin(teams, cycle*rounds+round)
				everyoneOnce(t, teams, pairs)
				for _, p := range pairs {
					if met[unordered(p)]++; met[unordered(p)] != cycle+1 {
						t.Fatalf("%d teams: %v comes twice in one cycle", teams, p)
					}
					if p.Away != pairing.Bye {
						hosted[p]++
						homes[p.Home]++
						homes[p.Away]--
					}
				}
			}
			if slack := 1 - cycle; slices.Min(homes) < -slack || slices.Max(homes) > slack {
				t.Fatalf("%d teams: home less away games are %v after cycle %d", teams, homes, cycle+1)
			}
		}
		if len(hosted) != teams*(teams-1) || len(met) != teams*(teams-1)/2+teams%2*teams {
			t.Fatalf("%d teams: %d home ties, and %d pairs and byes", teams, len(hosted), len(met))
		}
	}
}

func TestBracketsKeepTheBestApart(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		round := pairing.Bracket(teams)
		everyoneOnce(t, teams, round)
		for left := pairing.BracketRounds(teams); left > 0; left-- {
			var next []pairing.Pair
			for i, p := range round { // the better seed always wins
				want := 1<<left - 1 - p.Home
				if want >= teams {
					want = pairing.Bye
				}
				if len(round) != 1<<(left-1) || p.Home >= len(round) || p.Away != want {
					t.Fatalf("%d teams: with %d rounds left they are paired %v", teams, left, round)
				}
				if i%2 == 1 {
					next = append(next, pairing.Pair{Home: min(round[i-1].Home, p.Home), Away: max(round[i-1].Home, p.Home)})
				}
			}
			round = next
		}
	}
}

// fewestRepeats tries every pairing.
func fewestRepeats(left []int, met map[pairing.Pair]bool) int {
	fewest := len(left)
	for i := 1; i < len(left) && fewest > 0; i++ {
		repeats := fewestRepeats(slices.Concat(left[1:i], left[i+1:]), met)
		if met[unordered(pairing.Pair{Home: left[0], Away: left[i]})] {
			repeats++
		}
		fewest = min(fewest, repeats)
	}
	return fewest
}

func TestSwissRepeatsOnlyWhatItMust(t *testing.T) {
	for teams := 2; teams <= 64; teams++ {
		seeds, rounds := uint64(1), teams/2 // up to half way, a pairing with no repeat always exists
		if teams <= 10 {
			seeds, rounds = 40, teams+1
		}
		for seed := range seeds {
			random := rand.New(rand.NewPCG(seed, uint64(teams)))
			var played []pairing.Pair
			for range rounds {
				played = reranked(played, random.Perm(teams))
				round := pairing.Swiss(teams, played, nil)
				everyoneOnce(t, teams, round)
				if got, want := repeats(teams, played, round); got != want {
					t.Fatalf("%d teams, seed %d: %v has %d repeats, not %d, after %v", teams, seed, round, got, want, played)
				}
				played = append(played, round...)
			}
		}
	}
}

func reranked(played []pairing.Pair, rank []int) []pairing.Pair {
	for i, p := range played {
		if played[i].Home = rank[p.Home]; p.Away != pairing.Bye {
			played[i].Away = rank[p.Away]
		}
	}
	return played
}

func repeats(teams int, played, round []pairing.Pair) (got, fewest int) {
	met := map[pairing.Pair]bool{}
	for _, p := range played {
		met[unordered(p)] = true
	}
	for _, p := range round {
		if met[unordered(p)] {
			got++
		}
	}
	if teams > 10 {
		return got, 0
	}
	var all []int
	for team := -(teams % 2); team < teams; team++ { // from the bye, if there is one
		all = append(all, team)
	}
	return got, fewestRepeats(all, met)
}

func TestSwissPairsNeighbours(t *testing.T) {
	// The last has had a bye, and 0 against 1 would leave 2 and 4 to meet again.
	played := []pairing.Pair{{Home: 4, Away: pairing.Bye}, {Home: 2, Away: 4}}
	want := []pairing.Pair{{Home: 0, Away: 2}, {Home: 4, Away: 1}, {Home: 3, Away: pairing.Bye}}
	if got := pairing.Swiss(5, played, nil); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
