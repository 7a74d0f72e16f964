package odds

import (
	"math/bits"

	"dugout/internal/dice"
)

// A player makes some plays in a row, and has their own once-a-turn skills.
type player struct {
	plays []play
	pro   bool
	loner int // target; 0 for none
}

// shareSkills removes the doubt about a skill that one of the player's tests
// says they have.
func (p player) shareSkills() {
	has := map[string]bool{}
	for _, play := range p.plays {
		if t, ok := play.(test); ok && !t.skill.doubtful {
			has[t.skill.name] = true
		}
	}
	for i, play := range p.plays {
		if t, ok := play.(test); ok && has[t.skill.name] {
			t.skill.doubtful = false
			p.plays[i] = t
		}
	}
}

// A play is a [test], a [block] or a [strike].
type play interface {
	// assess gives the play's chances and its reading. The last play need not
	// avoid a turnover that comes after its own success.
	assess(s Situation, last bool) (attempt, Step, error)
}

// A test is one D6 against a target.
type test struct {
	target int
	skill  skill
	action string // such as "rush", which changes nothing
}

// A skill re-rolls a failed test.
type skill struct {
	name string
	once limited // 0 if it can be used again and again
	// doubtful marks a word such as "pass", which may name only the action.
	doubtful bool
}

func (t test) assess(Situation, bool) (attempt, Step, error) {
	pass := passing(t.target)
	a := attempt{pass: pass, rerollable: true, near: pass.not(), oneDie: pass, skill: t.skill}
	return a, Step{Reading: t.reading()}, nil
}

// A block needs one good face among its dice, or nothing else if it is uphill.
type block struct {
	dice  int // negative uphill
	good  int // faces of the six
	named faceSet
}

// A faceSet has a bit for each face of a block die.
type faceSet uint8

func facesFrom(lowest dice.BlockFace) faceSet { return 1<<7 - 1<<lowest }

func (f faceSet) has(face dice.BlockFace) bool { return f&(1<<face) != 0 }

func (f faceSet) count() int { return bits.OnesCount8(uint8(f)) }

func (b block) assess(Situation, bool) (attempt, Step, error) {
	good := sixths(b.good)
	a := attempt{rerollable: true, oneDie: good}
	if n := -b.dice; n > 0 {
		a.pass, a.near = good.times(n), share(n)*good.times(n-1).and(good.not())
	} else {
		a.near = good.not().times(b.dice)
		a.pass = a.near.not()
	}
	return a, Step{Reading: b.reading()}, nil
}

// A strike is a hit that has to achieve something.
type strike struct {
	hit
	goal   goal
	stays  bool // the fouler must not be sent off
	bribes int
}

// A goal is the least that a strike must do.
type goal int

const (
	breakArmour goal = iota
	knockOut
	casualty
)

func (g goal) chance(f fall) share {
	switch g {
	case knockOut:
		return f.removed()
	case casualty:
		return given(f.harm.IsCasualty())
	default:
		return given(f.broken)
	}
}

// bribeTarget is what a bribe needs on a D6.
const bribeTarget = 2

func (k strike) assess(s Situation, last bool) (attempt, Step, error) {
	falls, err := k.falls(s)
	if err != nil {
		return attempt{}, Step{}, err
	}
	k.stays = k.foul && (k.stays || k.bribes > 0 || !last)
	// Bribes come after any re-roll, and two rounds of them would outgrow a share.
	a := attempt{rerollable: s.Rules.Variants.ArmourReroll && k.bribes == 0}
	unbribed := passing(bribeTarget).not().times(k.bribes)
	for f := range falls {
		success := k.goal.chance(f)
		if k.stays {
			success = success.and(k.sentOff(s, f).and(unbribed).not())
		}
		a.pass += perFall.and(success)
	}
	step := Step{Reading: k.reading(s)}
	if k.foul {
		chances, err := k.foulChances(s)
		step.Foul = &chances
		return a, step, err
	}
	return a, step, nil
}
