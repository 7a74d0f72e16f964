package odds

import (
	"math"
	"math/big"
	"regexp"

	"dugout/internal/dice"
	"dugout/internal/roster"
	"dugout/internal/rules"
)

// The most stages that are played for one question. Each takes about ten microseconds.
const (
	lineStages   = 60_000
	glanceStages = 4_000
)

// An End is one thing that may come of a line. Several may come together.
type End int

// The ends. A player who is hurt counts for each lesser harm too.
const (
	Success  End = iota // every roll passes and every goal is met, with no turnover
	Turnover            // including a loose ball, which a team-mate might yet catch
	LooseBall
	Fumble
	Interception
	Halted // cut short, with no turnover
	Spotted
	TheyGoDown
	TheirArmourBreaks
	TheyLeave // knocked out or worse
	TheirCasualty
	WeGoDown
	OurCasualty
	endCount
)

// Ends are the chance of each [End].
type Ends [endCount]float64

// rounding is far more than the error in any chance, and far less than any that is shown.
const rounding = 1e-12

// Chance is that of one end.
func (e Ends) Chance(end End) *big.Rat {
	return big.NewRat(int64(math.Round(e[end]/rounding)), 1/rounding)
}

// beats reports whether the acting coach would rather have these ends than some others.
func (e Ends) beats(other Ends) bool {
	for _, end := range []End{Success, Turnover, TheyGoDown, TheirCasualty, TheyLeave, TheirArmourBreaks, WeGoDown} {
		if gap := e[end] - other[end]; math.Abs(gap) > rounding {
			return gap > 0 != (end == Turnover || end == WeGoDown)
		}
	}
	return false
}

// endsOf is what has come of a run that is done.
func endsOf(r *rules.Run) (e Ends) {
	toll, halted := r.Toll, r.Ending == rules.Halted || r.Ending == rules.Stopped
	for end, happened := range [endCount]bool{
		Success: r.Ending == "" && !toll.Missed, Turnover: r.Ending != "" && !halted, Halted: halted,
		LooseBall: r.Ending == rules.LooseBall, Fumble: r.Ending == rules.Fumble, Interception: toll.Intercepted, Spotted: toll.Spotted,
		TheyGoDown: toll.Theirs >= rules.Down && !r.Fouls(), TheirArmourBreaks: toll.Theirs >= rules.Broken,
		TheyLeave: toll.Theirs >= rules.KnockedOut, TheirCasualty: toll.Theirs >= rules.Injured,
		WeGoDown: toll.Ours >= rules.Down, OurCasualty: toll.Ours >= rules.Injured,
	} {
		if happened {
			e[end] = 1
		}
	}
	return e
}

// A Line is the odds of a /play line.
type Line struct {
	Run     *rules.Run
	Ends    []Ends // by the number of team re-rolls, from 0, and past 1 only while they help
	Guessed bool   // it would ask how the board stands, and the likeliest answer was taken
}

var playsStart = regexp.MustCompile(`^\W*(\d+ ?[-+*/<>=x]|\d* ?[dw](b\b|\b|[\d%])|\d*$|av\b|av\d|foul +(av|\d)|(pro|loner)\b)`)

// LooksLikeLine reports whether text that cannot be read was more likely meant as a /play line than as plays or dice.
func LooksLikeLine(text string) bool { return !playsStart.MatchString(dice.Fold(text)) }

// OfLine works out how a supposed run may end, with each number of team re-rolls up to the one
// given. Each coach makes the choices that serve them best. loner, unless 0, gives the player that trait.
func OfLine(r *rules.Run, rerolls, loner int) (Line, error) {
	if err := (Situation{Book: r.Book, Loner: loner}).check(rerolls); err != nil {
		return Line{}, err
	}
	if err := r.CheckGoals(); err != nil {
		return Line{}, err
	}
	if trait := (roster.Skill{ID: "loner", Number: loner}); loner != 0 && !r.Actor.Has(trait.ID) {
		r.Actor.Skills, r.Line.Player.Skills = r.Actor.Skills.With(trait), r.Line.Player.Skills.With(trait)
	}
	l, e := Line{Run: r}, newExplorer(lineStages)
	for count := range rerolls + 1 {
		l.Ends = append(l.Ends, e.explore(r, count))
	}
	for n := len(l.Ends); n > 2 && !l.Ends[n-1].beats(l.Ends[n-2]); n-- {
		l.Ends = l.Ends[:n-1]
	}
	if l.Guessed = e.guessed; e.stages < 0 {
		return Line{}, &dice.Error{Problem: "That line can go in too many ways to count: shorten it, or ask with fewer re-rolls", Example: "rerolls:1"}
	}
	return l, nil
}

// Glance is quick enough to follow typing. It gives a supposed run's chance of [Success] with no
// team re-roll, and then with one if there is one to hand. It leaves out any that is too much work.
func Glance(r *rules.Run) (chances []*big.Rat) {
	if r.CheckGoals() != nil {
		return nil
	}
	e := newExplorer(glanceStages)
	e.successOnly = true
	for count := range min(r.RerollsToHand(), 1) + 1 {
		if ends := e.explore(r, count); e.stages >= 0 {
			chances = append(chances, ends.Chance(Success))
		}
	}
	return chances
}
