// Package line reads and writes what a coach says that one player does, such as
// "7 dodge -1, blitz 3 +1". It knows the grammar, and nothing of the rules or the teams.
package line

import "dugout/internal/roster"

// A Line is all or some of one player's activation.
type Line struct {
	Player Player
	Parts  []Part
}

// Targets lists the shirts of those whom the line strikes, throws or gives the ball to.
func (l Line) Targets() (shirts []int) {
	for _, part := range l.Parts {
		for _, p := range []*Part{&part, part.Second, part.To} {
			if p != nil && p.Other.Number != 0 {
				shirts = append(shirts, p.Other.Number)
			}
		}
	}
	return shirts
}

// A Player is someone as a line gives them: by shirt or name, by figures and skills, or both.
type Player struct {
	Number int
	Name   string // as typed
	roster.Stats
	Plus   bool // AV was written with a plus
	AGPlus bool // and so was AG
	Skills roster.Skills
}

// Named reports whether the line says which player it is.
func (p Player) Named() bool { return p.Number != 0 || p.Name != "" }

// A Part is one thing that a player does.
type Part struct {
	Verb    Verb
	Target  int // as in 3+; 0 to work it out from the player
	Assists int // as in +2
	Markers int // as in -1, which is 1; for a block or foul, the assists against
	Mod     int
	Range   Range
	Dice    int // as in 2db; negative uphill
	Goal    Goal
	Crowd   bool     // a push would be off the pitch
	Other   Player   // whoever it is done to, or for To and Over whoever does it
	Own     bool     // Other is a team-mate, where either team's player could be meant
	From    []Player // the opponents left behind

	Second *Part // the other block of a Multiple Block, or Frenzy's second
	To     *Part // the catch, or a thrown team-mate's landing
	Over   *Part // the interception
	Clear  bool  // nobody can intercept
}

// A Verb is a kind of part.
type Verb string

// The verbs.
const (
	Move     Verb = "move"
	Stand    Verb = "stand"
	Dodge    Verb = "dodge"
	Rush     Verb = "rush"
	Jump     Verb = "jump"
	Leap     Verb = "leap"
	Trapdoor Verb = "trapdoor"
	Stall    Verb = "stall"
	Rouse    Verb = "rouse" // by a team-mate's Pick-me-up

	Pickup    Verb = "pickup"
	Secure    Verb = "secure"
	Catch     Verb = "catch"
	Pass      Verb = "pass"
	HailMary  Verb = "hailmary"
	DumpOff   Verb = "dumpoff"
	Handoff   Verb = "handoff"
	Intercept Verb = "intercept"
	Punt      Verb = "punt"
	Bomb      Verb = "bomb"
	Blast     Verb = "blast" // a neighbour of a bomb's square
	Hit       Verb = "hit"   // whoever a bomb or a thrown player comes down on
	Throw     Verb = "throw"
	Kick      Verb = "kick"
	Land      Verb = "land"
	Gaze      Verb = "gaze"
	Chomp     Verb = "chomp"

	Block    Verb = "block"
	Blitz    Verb = "blitz"
	Foul     Verb = "foul"
	Stab     Verb = "stab"
	Chainsaw Verb = "chainsaw"
	Vomit    Verb = "vomit"
	Breathe  Verb = "breathe"
	Swing    Verb = "swing" // one square of a Ball & Chain
)

// A Range is how far a pass goes.
type Range string

// The ranges.
const (
	Quick    Range = "quick"
	Short    Range = "short"
	Long     Range = "long"
	LongBomb Range = "bomb"
	Anywhere Range = "hailmary" // a bomb's, by Hail Mary Pass; not among [Ranges]
)

// Ranges lists them, nearest first.
func Ranges() []Range { return []Range{Quick, Short, Long, LongBomb} }

// A Goal is the result that odds are asked for, after a block or foul.
type Goal string

// The goals.
const (
	Safe     Goal = "safe"
	Push     Goal = "push"
	Down     Goal = "down"
	Break    Goal = "break"
	KO       Goal = "ko"
	Casualty Goal = "cas"
)

// Goals lists them, mildest first.
func Goals() []Goal { return []Goal{Safe, Push, Down, Break, KO, Casualty} }

// details is a set of the things that may follow a verb.
type details uint

const (
	takesTarget details = 1 << iota
	takesMarkers
	takesAssists
	takesRange
	takesOther
	takesOwn
	takesFrom
	takesDice
	takesGoal
	takesCatch
	takesLanding

	test = takesTarget | takesMarkers
	blow = takesOther | takesGoal
)

// takes is what may follow a verb. It reports false for any other word.
func (v Verb) takes() (details, bool) {
	switch v {
	case Stall, Trapdoor, Rouse, Punt:
		return 0, true
	case Move:
		return takesAssists, true
	case Stand:
		return takesTarget | takesAssists, true
	case Rush, Secure:
		return takesTarget, true
	case Dodge, Jump, Leap:
		return test | takesFrom, true
	case Pickup, Catch, Land, Intercept:
		return test, true
	case Pass, Bomb:
		return test | takesRange | takesCatch, true
	case HailMary, DumpOff:
		return test | takesCatch, true
	case Handoff:
		return takesCatch, true
	case Throw, Kick:
		return test | takesRange | takesOther | takesLanding, true
	case Gaze:
		return test | takesOther, true
	case Blast, Hit:
		return takesOther | takesOwn, true
	case Block, Blitz:
		return blow | takesDice | takesAssists | takesMarkers, true
	case Swing:
		return blow | takesDice | takesAssists | takesMarkers | takesOwn, true
	case Foul:
		return blow | takesAssists | takesMarkers, true
	case Stab, Chainsaw, Vomit, Breathe, Chomp:
		return blow, true
	}
	return 0, false
}

func (v Verb) allows(d details) bool {
	all, _ := v.takes()
	return all&d != 0
}
