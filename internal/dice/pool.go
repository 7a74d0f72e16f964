package dice

import (
	"slices"
	"strconv"
	"strings"
)

// A Pool is some dice of one kind, such as 4d6kh3.
type Pool struct {
	Count, Sides int
	Suffixes     []Suffix // applied in order
	Target       int      // if not 0, the total is how many dice show this or more
}

// A Suffix changes a pool's dice after they fall.
type Suffix struct {
	Kind  SuffixKind
	Count int   // how many dice to keep or drop
	Faces []int // which to re-roll; r1r2 is one suffix, so that neither face comes back
}

// A SuffixKind is a suffix's canonical spelling.
type SuffixKind string

// The kinds of suffix.
const (
	Explode     SuffixKind = "!"
	Reroll      SuffixKind = "r"
	RerollOnce  SuffixKind = "ro"
	KeepHighest SuffixKind = "kh"
	KeepLowest  SuffixKind = "kl"
	DropHighest SuffixKind = "dh"
	DropLowest  SuffixKind = "dl"
)

// String implements [Node].
func (p Pool) String() string {
	var text strings.Builder
	if p.Count > 1 {
		text.WriteString(strconv.Itoa(p.Count))
	}
	text.WriteString("d" + strconv.Itoa(p.Sides))
	for _, s := range p.Suffixes {
		text.WriteString(s.String())
	}
	if p.Target > 0 {
		text.WriteString("t" + strconv.Itoa(p.Target))
	}
	return text.String()
}

// String is the suffix's canonical notation.
func (s Suffix) String() string {
	if s.Kind == Explode {
		return string(Explode)
	}
	if s.Count > 0 {
		return string(s.Kind) + strconv.Itoa(s.Count)
	}
	var text strings.Builder
	for _, face := range s.Faces {
		text.WriteString(string(s.Kind) + strconv.Itoa(face))
	}
	return text.String()
}

// Keeps says how many of n dice the suffix leaves, and whether they are the
// highest. One that neither keeps nor drops leaves them all.
func (s Suffix) Keeps(n int) (kept int, highest bool) {
	switch s.Kind {
	case KeepHighest, KeepLowest:
		return min(s.Count, n), s.Kind == KeepHighest
	case DropHighest, DropLowest:
		return n - s.Count, s.Kind == DropLowest
	default:
		return n, true
	}
}

// Explodes reports whether the pool can grow.
func (p Pool) Explodes() bool {
	return slices.ContainsFunc(p.Suffixes, func(s Suffix) bool { return s.Kind == Explode })
}

// Score is what one kept die adds to the total.
func (p Pool) Score(face int) int {
	switch {
	case p.Target == 0:
		return face
	case face >= p.Target:
		return 1
	}
	return 0
}

// kept is how many dice count towards the total if none explodes.
func (p Pool) kept() int {
	n := p.Count
	for _, s := range p.Suffixes {
		n, _ = s.Keeps(n)
	}
	return n
}
