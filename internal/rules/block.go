package rules

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/line"
)

// A bout is one block of a part.
type bout struct {
	part
	round    int          // from 1; more only with Frenzy
	multiple bool         // it is half of a Multiple Block
	last     bool         // no other half follows
	joint    *Participant // who takes the same result, in the 3rd edition's Multiple Block
	horns    int
	recount  bool // the coach is to say how many dice, once Dauntless is rolled

	own, theirs int // the strengths, if the dice were counted from them
	uphill      bool
}

// key is a [Run.then]'s, for some point of a bout.
func (b bout) key(point any) any {
	return struct {
		round               int
		crowd, last, uphill bool
		point               any
	}{b.round, b.Crowd, b.last, b.uphill, point}
}

func (r *Run) checkDice(p part) error {
	if p.Dice == 0 && (r.Actor.ST == 0 || p.other.ST == 0) {
		return r.lacks(p.Verb, "line-needs-dice")
	}
	return nil
}

// isFrenzied reports whether a part's second block is Frenzy's, and not that of a Multiple Block.
func (r *Run) isFrenzied(p part) bool {
	sameTarget := p.second.other.key == 0 || p.second.other.key == p.other.key
	return !p.stabs() && (r.Actor.Has("frenzy") && sameTarget || p.Verb == line.Blitz)
}

// lastHalf is the second of a Multiple Block, which shares the goal of the first, or else the whole part.
func (r *Run) lastHalf(p part) part {
	if p.second == nil || r.isFrenzied(p) {
		return p
	}
	half := *p.second
	half.Goal = p.Goal
	return half
}

// stabs reports whether either half of a Multiple Block is a Stab.
func (p part) stabs() bool { return p.Verb == line.Stab || p.second.Verb == line.Stab }

func (r *Run) checkSecond(p part) error {
	switch {
	case p.second == nil:
		return nil
	case p.second.other.key != 0 && (p.second.other.key == p.other.key) != r.isFrenzied(p),
		r.isFrenzied(p) && !r.Actor.Has("frenzy"), r.declared == line.Blitz && !r.isFrenzied(p):
		return Refuse("line-second-block")
	case r.isFrenzied(p):
		return nil
	case r.edition() < bb2016 && p.Dice == 0 && p.second.other.ST == 0:
		return r.lacks(p.Verb, "line-needs-dice")
	case p.stabs() && r.edition() == bb2025:
		return Refuse("line-after-the-end", "verb", p.Verb, "next", p.second.Verb)
	}
	return cmp.Or(needsSkill(r.Actor, "multiple-block"), r.checkStrike(*p.second))
}

// blockAll plays a part's block, or both halves of a Multiple Block. In 2016 they come one after
// the other, so a player who is down makes no second.
func (r *Run) blockAll(p part) {
	b := bout{part: p, round: 1, last: true, multiple: p.second != nil && !r.isFrenzied(p)}
	if b.multiple && r.edition() < bb2016 {
		b.joint, b.Assists, b.Markers = &p.second.other, p.Assists+p.second.Assists, p.Markers+p.second.Markers
	}
	b.horns = r.hornsOf(b)
	if !b.multiple || b.joint != nil {
		r.block(b)
		return
	}
	second := b
	b.last, second.part = false, *p.second
	r.block(b)
	r.judge(p)
	r.then("second block", func(r *Run) {
		if r.edition() > bb2016 || !r.is(r.Actor, grounded) {
			r.block(second)
		}
	})
}

// hornsOf is the bonus for a Blitz. The 3rd edition needs a square's run-up, which a match asks about.
func (r *Run) hornsOf(b bout) int {
	if b.Verb != line.Blitz || b.Dice != 0 || !r.Actor.Has("horns") {
		return 0
	}
	ran := r.edition() >= bb2016 || !r.inMatch || slices.ContainsFunc(r.parts[:r.Stage-1], func(p part) bool { return moves(p.Verb) })
	if ran || r.choose(askBoard(r.Actor.Side, "ask-horns"), option("yes", "option-helped"), option("no", "option-no")) == "yes" {
		return 1
	}
	return 0
}

func (r *Run) block(b bout) {
	if b.Verb == line.Stab {
		r.special(b.part)
		return
	}
	if b.Verb != line.Swing && (b.round > 1 || !r.looksEarly()) && !r.bearsToLook(b.other) || b.joint != nil && !r.bearsToLook(*b.joint) {
		return
	}
	if b.round == 1 {
		r.remind(b.other, "dump-off", "trickster")
	}
	if b.round == 1 && b.other.Distracted && r.edition() >= bb2020 {
		r.Hint("target-distracted", "player", b.other.Ref)
	}
	cheer := r.takeCheer(b)
	b.own, b.theirs = 0, 0
	if b.Dice == 0 {
		b.own, b.theirs = r.strengths(b, r.dauntless)
		b.own += cheer
	}
	count := cmp.Or(b.Dice, diceFor(b.own, b.theirs))
	if b.recount {
		b.own, b.theirs = 0, 0
		count, _ = strconv.Atoi(r.choose(askBoard(r.Actor.Side, "ask-dice"), diceOptions(count)...))
	}
	b.uphill = count < 0
	r.throwPool(b, pool{}, max(count, -count), event.Fact{})
}

// strengths are the two sides', with assists. dares reports whether Dauntless makes up a difference.
func (r *Run) strengths(b bout, dares func(own, theirs int) bool) (own, theirs int) {
	own, theirs = r.Actor.ST, b.other.ST
	bonus := b.horns
	switch {
	case b.joint != nil:
		theirs += b.joint.ST
	case b.multiple && r.edition() == bb2016:
		theirs += 2
	case b.multiple:
		bonus -= 2
	}
	if r.edition() == bb2016 || r.edition() == bb2020 {
		own, bonus = max(own+bonus, 1), 0
	}
	if own < theirs && r.Actor.Has("dauntless") && dares(own, theirs) {
		own = theirs
	}
	return max(own+bonus, 1) + b.Assists + b.Mod, theirs + b.Markers
}

func (r *Run) dauntless(own, theirs int) bool {
	if r.edition() < bb2016 {
		return r.escapes("dauntless", event.Modifier{}, theirs+1)
	}
	return r.try(test{id: "dauntless", who: r.Actor, need: theirs + 1, mods: []event.Modifier{Mod(own, "strength")}}).Passed()
}

// diceFor is how many dice a block has. It is negative uphill.
func diceFor(own, theirs int) int {
	switch {
	case own < theirs:
		return -diceFor(theirs, own)
	case own > 2*theirs:
		return 3
	case own > theirs:
		return 2
	}
	return 1
}

// diceOptions lists every number of dice, the likeliest first.
func diceOptions(likeliest int) (options []event.Option) {
	for i, count := range []int{likeliest, 1, 2, 3, -2, -3} {
		if i == 0 || count != likeliest {
			options = append(options, option(strconv.Itoa(count), "option-dice", "count", max(count, -count), "uphill", count < 0))
		}
	}
	return options
}

// cheered is the status of a team that has won an assist for the first block of one of its turns.
func cheered(turn int) string { return "cheered-" + strconv.Itoa(turn) }

// takeCheer uses up that assist. Dice that the line gives have it in them already.
func (r *Run) takeCheer(b bout) int {
	side := r.Actor.Side
	name := cheered(r.Match.Team(side).Turn)
	if r.Match.Count(side, 0, name) == 0 {
		return 0
	}
	r.Change(event.Status{Side: side, Name: name, Cleared: true})
	r.Hint("cheered", "counted", b.Dice == 0)
	return 1
}

// frenzy blocks again, after a push that has left the target standing.
func (r *Run) frenzy(b bout) {
	most := 2
	if r.edition() == thirdEdition {
		most = cmp.Or(r.Actor.MA, longestFrenzy)
	}
	if b.round++; b.round > most || b.Verb == line.Swing || b.multiple || !r.Actor.Has("frenzy") {
		return
	}
	if plan := b.second; plan != nil && b.round == 2 {
		if b.Assists, b.Markers, b.Mod, b.Crowd = plan.Assists, plan.Markers, plan.Mod, plan.Crowd; plan.Dice != 0 || r.checkDice(part{other: b.other}) == nil {
			b.Dice = plan.Dice
		}
		r.block(b)
	} else if r.askFrenzy(&b) {
		r.block(b)
	}
}

// longestFrenzy stands in for the MA of a player who is on no roster.
const longestFrenzy = 9

// askFrenzy asks how the board now stands, and reports whether the block is made.
func (r *Run) askFrenzy(b *bout) bool {
	count, daunted := b.Dice, false
	if count == 0 {
		count = diceFor(r.strengths(*b, func(int, int) bool { daunted = true; return false }))
	}
	b.recount, b.Crowd = daunted, false
	for mayRush := b.Verb == line.Blitz && r.rushesLeft() > 0; ; {
		options := diceOptions(count)
		if daunted {
			options = []event.Option{option("again", "option-block-again")}
		}
		if !b.Crowd {
			options = append(options, option("crowd", "option-at-the-edge"))
		}
		if mayRush {
			options = append(options, option("rush", "option-rush-first"))
		}
		if b.Verb == line.Blitz || r.Actor.MA == 0 && b.round > 2 {
			options = append(options, option("none", "option-no-squares"))
		}
		switch key := r.choose(askBoard(r.Actor.Side, "ask-frenzy", "edge", b.Crowd), options...); key {
		case "none":
			return false
		case "crowd":
			b.Crowd = true
		case "rush":
			if mayRush = false; !r.rushesSafely() {
				return false
			}
		default:
			b.Dice, _ = strconv.Atoi(key) // with Dauntless there is none yet
			return true
		}
	}
}

func (r *Run) rushesSafely() bool {
	r.rush(part{})
	return r.Ending == ""
}
