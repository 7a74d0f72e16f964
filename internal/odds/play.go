package odds

import (
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// A Player makes some plays in a row, and has their own once-a-turn skills.
type Player struct {
	Pro   bool
	Loner int // target; 0 for none
	plays []Play
}

// shareSkills removes the doubt about a skill that one of the player's tests
// says they have.
func (p Player) shareSkills() {
	has := map[string]bool{}
	for _, play := range p.plays {
		if t, ok := play.(Test); ok && !t.Skill.Doubtful {
			has[t.Skill.Name] = true
		}
	}
	for i, play := range p.plays {
		if t, ok := play.(Test); ok && has[t.Skill.Name] {
			t.Skill.Doubtful = false
			p.plays[i] = t
		}
	}
}

// A Play is a [Test], a [Block] or a [Strike].
type Play interface {
	assess(w walker) assessment
}

// An assessment is what walking a play has found.
type assessment struct {
	attempt
	step Step
	open rules.Outcome // a failure, to try re-rolls on
}

// A Test is one D6 against a target.
type Test struct {
	Target int
	Skill  Skill
	Action string // such as "rush", which changes nothing
}

// A Skill re-rolls a failed test.
type Skill struct {
	Name string
	// Doubtful marks a word such as "pass", which may name only the action.
	Doubtful bool
	once     limited // 0 if it can be used again and again
}

// OnceATurn reports whether the skill has that limit.
func (s Skill) OnceATurn() bool { return s.once != 0 }

func (t Test) assess(w walker) (a assessment) {
	roll := rules.Roll{Dice: dice.Notation{Parts: []dice.Part{{Tests: []int{t.Target}}}}}
	w.walk(roll, []event.ID{"test"}, func(o rules.Outcome, chance share) {
		if stepOf(o, "test").Outcome == event.Success {
			a.pass += chance
		} else {
			a.open = o
		}
	})
	a.step.Play, a.skill, a.failures = t, t.Skill, []failure{{a.pass.not(), a.pass, a.pass}}
	a.grain = certain / (1296 * 36) // six dice at most: the test and Pro twice each, the weather and Loner
	return a
}

// A Block needs one good face among its dice, or nothing else if it is uphill.
type Block struct {
	Dice  int  // negative uphill
	Good  int  // faces of the six
	Named bool // they were named, and not just counted
	faces faceSet
}

// A faceSet has a bit for each face of a block die.
type faceSet uint8

func facesFrom(lowest dice.BlockFace) faceSet { return 1<<7 - 1<<lowest }

// Wants reports whether a face is a good one.
func (b Block) Wants(face dice.BlockFace) bool { return b.faces&(1<<face) != 0 }

func (b Block) assess(w walker) (a assessment) {
	var near share // of a failure that one better die would mend
	w.walk(rules.Block{Dice: b.Dice}, []event.ID{"block"}, func(o rules.Outcome, chance share) {
		short := max(-b.Dice, 1)
		for _, die := range stepOf(o, "block").Dice {
			if b.Wants(dice.BlockFace(die.Face)) {
				short--
			}
		}
		a.open = o
		a.pass += chance.and(given(short <= 0))
		near += chance.and(given(short == 1))
	})
	a.step.Play, a.failures = b, []failure{{near, a.pass, certain / 6 * share(b.Good)}, {a.pass.not() - near, a.pass, 0}}
	return a
}
