package odds

import (
	"maps"
	"math/big"
	"slices"

	"dugout/internal/dice"
)

// followedTo is how unlikely a run of explosions must be before it is cut short.
const followedTo = 1_000_000

// pool handles re-rolls, and after them either an explosion or any keeps and
// drops. In any other order the dice of a pool stop being alike.
func (c *calculator) pool(p dice.Pool) (weights, error) {
	if err := c.spend(newTotal*p.Sides*(1+len(p.Suffixes)), len(p.Suffixes)); err != nil {
		return nil, err
	}
	die, rest := fair(p.Sides), p.Suffixes
	for ; len(rest) > 0 && rest[0].Faces != nil; rest = rest[1:] {
		die = c.rerolled(die, p.Sides, rest[0])
	}
	switch {
	case len(rest) == 0:
		return c.repeated(scored(die, p), p.Count)
	case len(rest) == 1 && p.Explodes():
		return c.exploding(die, p)
	case slices.ContainsFunc(rest, func(s dice.Suffix) bool { return s.Count == 0 }):
		return nil, &dice.Error{Problem: "Odds are worked out for re-rolls followed by either an explosion or keeping and dropping, and no other mix", Example: "4d6r1kh3"}
	}
	return c.kept(die, p, ranksKept(p.Count, rest))
}

func fair(sides int) weights {
	die := make(weights, sides)
	for face := range sides {
		die[face+1] = big.NewInt(1)
	}
	return die
}

// rerolled shares the ways of the re-rolled faces among the faces that a fresh
// die can end on.
func (c *calculator) rerolled(die weights, sides int, s dice.Suffix) weights {
	ends := sides
	if s.Kind == dice.Reroll {
		ends -= len(s.Faces)
	}
	w, again, scale := weights{}, new(big.Int), big.NewInt(int64(ends))
	for face, ways := range die {
		if slices.Contains(s.Faces, face) {
			again.Add(again, ways)
		} else {
			c.addProduct(w, face, ways, scale)
		}
	}
	for face := 1; face <= sides && again.Sign() > 0; face++ {
		if s.Kind == dice.RerollOnce || !slices.Contains(s.Faces, face) {
			w.add(face, again)
		}
	}
	return w
}

// scored turns a die's faces into what each adds to the total.
func scored(die weights, p dice.Pool) weights {
	w := weights{}
	for face, ways := range die {
		w.add(p.Score(face), ways)
	}
	return w
}

// repeated sums n independent dice.
func (c *calculator) repeated(die weights, n int) (w weights, err error) {
	w = die
	for i := 1; i < n && err == nil; i++ {
		w, err = c.combine(w, dice.Plus, die)
	}
	return w, err
}

// exploding follows each die's run of top faces, from the last die backwards.
func (c *calculator) exploding(first weights, p dice.Pool) (weights, error) {
	if first[p.Sides] == nil {
		return c.repeated(scored(first, p), p.Count)
	}
	fresh := fair(p.Sides)
	run, cut := scored(fresh, p), new(big.Rat).SetFrac(first[p.Sides], first.all())
	onward := big.NewRat(1, int64(p.Sides))
	for cut.Mul(cut, onward); cut.Cmp(big.NewRat(1, followedTo)) > 0; cut.Mul(cut, onward) {
		run = c.leading(fresh, p, run)
	}
	run = c.leading(first, p, run)
	if c.tail == nil {
		c.tail = new(big.Rat)
	}
	c.tail.Add(c.tail, cut.Mul(cut, big.NewRat(int64(p.Count), 1)))
	if err := c.spend(2*newTotal*len(run), 0); err != nil {
		return nil, err
	}
	return c.repeated(run, p.Count)
}

// leading is the score of a die whose top face leads on to a run.
func (c *calculator) leading(die weights, p dice.Pool, run weights) weights {
	w, runs := weights{}, run.all()
	for face, ways := range die {
		if face != p.Sides {
			c.addProduct(w, p.Score(face), ways, runs)
		}
	}
	for score, ways := range run {
		c.addProduct(w, p.Score(p.Sides)+score, die[p.Sides], ways)
	}
	return w
}

// ranks are places among sorted dice, counted from 0 for the lowest.
type ranks struct{ from, before int }

// ranksKept applies keeps and drops, which can only ever trim the ends.
func ranksKept(n int, suffixes []dice.Suffix) ranks {
	r := ranks{0, n}
	for _, s := range suffixes {
		if kept, highest := s.Keeps(r.before - r.from); highest {
			r.from = r.before - kept
		} else {
			r.before = r.from + kept
		}
	}
	return r
}

// kept deals the faces out from the lowest. After each, placed[n] has the ways
// for n of the dice to show the faces so far, by what those that are kept score.
func (c *calculator) kept(die weights, p dice.Pool, keep ranks) (weights, error) {
	placed := make([]weights, p.Count+1)
	for n := range placed {
		placed[n] = weights{}
	}
	placed[0] = only(0)
	words := p.Count*die.all().BitLen()/64 + 1
	for _, face := range slices.Sorted(maps.Keys(die)) {
		for n := p.Count - 1; n >= 0; n-- { // downwards, so that no die takes this face twice
			left := p.Count - n
			if err := c.spend(left*(newTotal+2*len(placed[n])), words*words); err != nil {
				return nil, err
			}
			ways := big.NewInt(1) // for k of those left to show this face
			for k := 1; k <= left; k++ {
				ways.Mul(ways, die[face]).Mul(ways, big.NewInt(int64(left-k+1))).Quo(ways, big.NewInt(int64(k)))
				score := p.Score(face) * max(0, min(n+k, keep.before)-max(n, keep.from))
				for total, before := range placed[n] {
					c.addProduct(placed[n+k], total+score, before, ways)
				}
			}
		}
	}
	return placed[p.Count], nil
}
