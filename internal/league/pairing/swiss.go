package pairing

// Swiss pairs teams that are listed best first, given the pairs so far. The lowest team that
// can have the bye has it, and then each from the top meets the highest that it can. No pair
// or bye is repeated unless every pairing repeats one, and then as few as possible are.
// The pairs in apart are avoided if that repeats nothing. The team that has been at home
// less is at home.
func Swiss(teams int, played, apart []Pair) []Pair {
	size := teams + teams%2 // with an odd number, the last vertex is the bye
	g, homes := completeGraph(size), make([]int, teams)
	for _, p := range played {
		if p.Away != Bye {
			g.cut(p.Home, p.Away)
			homes[p.Home]++
			homes[p.Away]--
		} else if size > teams {
			g.cut(p.Home, teams)
		}
	}
	for _, p := range apart {
		g.cut(p.Home, p.Away)
	}
	if g.maximise() {
		preferNeighbours(g, teams)
	} else if len(apart) > 0 {
		return Swiss(teams, played, nil)
	}
	g.pairLeftovers()
	var pairs, bye []Pair
	for team, other := range g.mate[:teams] {
		switch {
		case other == teams:
			bye = []Pair{{team, Bye}}
		case other < team:
		case homes[other] < homes[team]:
			pairs = append(pairs, Pair{other, team})
		default:
			pairs = append(pairs, Pair{team, other})
		}
	}
	return append(pairs, bye...)
}

// preferNeighbours turns a perfect matching into the one that [Swiss] promises.
func preferNeighbours(g *graph, teams int) {
	for low := teams - 1; len(g.mate) > teams && !g.fixed[teams]; low-- {
		g.fix(teams, low)
	}
	for team := range teams {
		for other := team + 1; !g.fixed[team]; other++ {
			g.fix(team, other)
		}
	}
}
