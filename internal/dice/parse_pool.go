package dice

import (
	"slices"
)

// pool = [ number ] ( "d" | "w" ) sides { suffix } [ "t" number ]
func (p *parser) pool() (Node, error) {
	at := p.at
	count := p.numberOr(1)
	p.skip()
	p.at++ // the d or w that the caller saw
	if count == 0 {
		return nil, refuse(at, "A roll needs at least one die", "d6")
	}
	if err := p.spend(at, count); err != nil {
		return nil, err
	}
	sides, err := p.sides()
	if err != nil {
		return nil, err
	}
	if sides == 66 || sides == 68 {
		return p.digits(at, count, sides%10)
	}
	pool := Pool{Count: count, Sides: sides}
	for more := true; more; {
		if more, err = p.suffix(&pool); err != nil {
			return nil, err
		}
	}
	if p.take("t") {
		pool.Target, err = p.face(sides, "6d6t4")
	}
	return pool, err
}

// sides = number | "%"
func (p *parser) sides() (int, error) {
	if p.take("%") {
		return 100, nil
	}
	at := p.at
	switch sides, found := p.number(); {
	case !found && p.take("b"):
		return 0, refuse(at, "Block dice have no total, so they are rolled on their own", "2db; d6")
	case !found:
		return 0, refuse(at, "A die needs its number of sides", "2d6")
	case sides == 0:
		return 0, refuse(at, "A die needs at least one side", "2d6")
	case sides > MaxSides:
		return 0, refuse(at, "A die can have at most 10,000 sides", "d100")
	default:
		return sides, nil
	}
}

// digits = "d66" | "d68"
func (p *parser) digits(at, count, units int) (Node, error) {
	if count > 1 {
		return nil, refuse(at, "A d66 or d68 is rolled one at a time", "2xd66")
	}
	return Digits{units}, p.spend(at, 1)
}

// suffix = "!" | reroll | keep
func (p *parser) suffix(pool *Pool) (found bool, err error) {
	at := p.at
	if p.take(string(Explode)) {
		return true, explode(at, pool)
	}
	for _, kind := range []SuffixKind{RerollOnce, Reroll} {
		if p.take(string(kind)) {
			return true, p.reroll(at, pool, kind)
		}
	}
	for _, kind := range []SuffixKind{KeepHighest, KeepLowest, DropHighest, DropLowest} {
		if p.take(string(kind)) {
			return true, p.keep(at, pool, kind)
		}
	}
	if p.take("k") {
		return true, p.keep(at, pool, KeepHighest)
	}
	return false, nil
}

func explode(at int, pool *Pool) error {
	if pool.Sides == 1 {
		return refuse(at, "A one-sided die would explode for ever", "d6!")
	}
	if pool.Explodes() {
		return refuse(at, "Those dice already explode", "d6!")
	}
	pool.Suffixes = append(pool.Suffixes, Suffix{Kind: Explode})
	return nil
}

// reroll = ( "r" | "ro" ) face
func (p *parser) reroll(at int, pool *Pool, kind SuffixKind) error {
	face, err := p.face(pool.Sides, "d6r1")
	if err != nil {
		return err
	}
	if n := len(pool.Suffixes); n == 0 || pool.Suffixes[n-1].Kind != kind {
		pool.Suffixes = append(pool.Suffixes, Suffix{Kind: kind})
	}
	last := &pool.Suffixes[len(pool.Suffixes)-1]
	if slices.Contains(last.Faces, face) {
		return refuse(at, "That face is already re-rolled", "d6r1r2")
	}
	if last.Faces = append(last.Faces, face); kind == Reroll && len(last.Faces) == pool.Sides {
		return refuse(at, "Every face would be re-rolled for ever", "d6r1")
	}
	return nil
}

// keep = ( "k" | "kh" | "kl" | "dh" | "dl" ) [ number ]
func (p *parser) keep(at int, pool *Pool, kind SuffixKind) error {
	s := Suffix{Kind: kind, Count: p.numberOr(1)}
	kept, _ := s.Keeps(pool.kept())
	switch {
	case s.Count == 0 || kept < 1:
		return refuse(at, "Keep or drop at least one die, and leave at least one", "4d6kh3")
	case s.Count > pool.kept():
		return refuse(at, "That keeps more dice than there are", "4d6kh3")
	}
	pool.Suffixes = append(pool.Suffixes, s)
	return nil
}

// face = number
func (p *parser) face(sides int, example string) (int, error) {
	at := p.at
	face, _ := p.number()
	if face < 1 || face > sides {
		return 0, refuse(at, "A face from 1 to %d must come next", example, sides)
	}
	return face, nil
}
