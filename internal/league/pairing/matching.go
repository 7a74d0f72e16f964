package pairing

import "slices"

const unmatched = -1

// A graph holds a matching, which it grows by Edmonds' blossom algorithm.
type graph struct {
	barred [][]bool // the edges that it lacks
	mate   []int
	fixed  []bool // vertices whose mates are final
}

func completeGraph(size int) *graph {
	g := &graph{barred: make([][]bool, size), mate: slices.Repeat([]int{unmatched}, size), fixed: make([]bool, size)}
	for v := range size {
		g.barred[v] = make([]bool, size)
		g.barred[v][v] = true
	}
	return g
}

func (g *graph) cut(u, v int) { g.barred[u][v], g.barred[v][u] = true, true }

func (g *graph) match(u, v int) { g.mate[u], g.mate[v] = v, u }

// maximise matches as many vertices as can be, and reports whether that is all of them.
func (g *graph) maximise() bool {
	for v := range g.mate {
		if g.mate[v] == unmatched {
			g.augment(v)
		}
	}
	return !slices.Contains(g.mate, unmatched)
}

// fix makes two vertices each other's final mates, if the matching can still be perfect.
func (g *graph) fix(u, v int) {
	if g.barred[u][v] || g.fixed[v] {
		return
	}
	leftByU, leftByV := g.mate[u], g.mate[v]
	g.fixed[u], g.fixed[v] = true, true
	if leftByU == v {
		return
	}
	g.match(u, v)
	g.mate[leftByU], g.mate[leftByV] = unmatched, unmatched
	if !g.augment(leftByU) {
		g.fixed[u], g.fixed[v] = false, false
		g.match(u, leftByU)
		g.match(v, leftByV)
	}
}

// pairLeftovers matches the remaining vertices in order, edge or no edge.
func (g *graph) pairLeftovers() {
	for u := range g.mate {
		if g.mate[u] == unmatched {
			g.match(u, u+1+slices.Index(g.mate[u+1:], unmatched))
		}
	}
}

// A search is a tree of alternating paths from one unmatched vertex.
type search struct {
	*graph
	parent []int  // the vertex from which each was reached, by an edge outside the matching
	base   []int  // of the blossom that each is in
	outer  []bool // at an even distance from the root
	queue  []int
}

// augment matches a vertex without unmatching any other, and reports whether it could.
func (g *graph) augment(root int) bool {
	size := len(g.mate)
	s := search{graph: g, parent: slices.Repeat([]int{unmatched}, size), base: make([]int, size), outer: make([]bool, size)}
	for v := range size {
		s.base[v] = v
	}
	s.visit(root)
	for i := 0; i < len(s.queue); i++ { //nolint:intrange // the queue grows
		u := s.queue[i]
		for v := range size {
			switch {
			case g.barred[u][v] || g.fixed[v] || s.base[u] == s.base[v] || g.mate[u] == v:
			case s.outer[v]:
				s.contract(u, v)
			case s.parent[v] != unmatched:
			case g.mate[v] == unmatched:
				s.parent[v] = u
				s.flip(v)
				return true
			default:
				s.parent[v] = u
				s.visit(g.mate[v])
			}
		}
	}
	return false
}

func (s *search) visit(v int) {
	if !s.outer[v] {
		s.outer[v], s.queue = true, append(s.queue, v)
	}
}

// flip swaps the matched and unmatched edges on the path from a vertex to the root.
func (s *search) flip(v int) {
	for v != unmatched {
		next := s.mate[s.parent[v]]
		s.match(v, s.parent[v])
		v = next
	}
}

// contract makes one blossom of the odd cycle that an edge closes.
func (s *search) contract(u, v int) {
	base, inside := s.commonBase(u, v), make([]bool, len(s.mate))
	for _, ends := range [][2]int{{u, v}, {v, u}} {
		for at, from := ends[0], ends[1]; s.base[at] != base; at = s.parent[from] {
			inside[s.base[at]], inside[s.base[s.mate[at]]] = true, true
			s.parent[at], from = from, s.mate[at]
		}
	}
	for w := range s.base {
		if inside[s.base[w]] {
			s.base[w] = base
			s.visit(w)
		}
	}
}

// commonBase is where the paths from two outer vertices to the root meet.
func (s *search) commonBase(u, v int) int {
	onPath := make([]bool, len(s.mate))
	for u = s.base[u]; s.mate[u] != unmatched; u = s.base[s.parent[s.mate[u]]] {
		onPath[u] = true
	}
	onPath[u] = true
	for v = s.base[v]; !onPath[v]; {
		v = s.base[s.parent[s.mate[v]]]
	}
	return v
}
