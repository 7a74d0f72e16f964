package odds

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/rules"
)

// An explorer plays each stage of a run on every die and every answer, and remembers
// what each position that it comes to is worth.
type explorer struct {
	stages      int  // that it may still play; its results mean nothing once this is negative
	successOnly bool // it need not follow a line that has failed
	guessed     bool
	rerolls     int
	known       map[place]Ends
	throws      map[throwKind][]throw
}

type place struct {
	rules.Position
	rerollsLeft int
}

func newExplorer(stages int) *explorer {
	return &explorer{stages: stages, known: map[place]Ends{}, throws: map[throwKind][]throw{}}
}

// explore gives the ends of a run whose team has so many re-rolls.
func (e *explorer) explore(r *rules.Run, rerolls int) Ends {
	if limit := r.Book.Numbers.RerollsPerTurn; limit > 0 {
		rerolls = max(min(rerolls, limit-r.Match.Team(r.Actor.Side).Rerolls.ThisTurn), 0)
	}
	r, e.rerolls = r.WithRerolls(rerolls), rerolls
	r.Staged = true
	return e.worth(r)
}

func (e *explorer) worth(r *rules.Run) Ends {
	switch {
	case e.stages < 0, e.successOnly && (r.Ending != "" || r.Toll.Missed):
		return Ends{}
	case r.Done():
		return endsOf(r)
	}
	at := place{r.Position(), e.rerolls - r.Rerolls}
	if at.Rerolls = 0; e.successOnly {
		at.Toll.Theirs, at.Toll.Ours = 0, 0
	}
	ends, ok := e.known[at]
	if !ok {
		ends = e.play(r, nil, nil)
		e.known[at] = ends
	}
	return ends
}

// A trial is one way through a stage. It began with some given dice and answers, and made up the rest.
type trial struct {
	from, to *rules.Run
	faces    []int
	rolled   int
	answers  []string
	asked    []asked
}

type asked struct {
	event.Question
	after int // how many dice
}

// Roll varies the dice that it makes up, so that none is rolled again for ever.
func (t *trial) Roll(sides int) int {
	if t.rolled++; t.rolled > len(t.faces) {
		t.faces = append(t.faces, t.rolled%sides+1)
	}
	return t.faces[t.rolled-1]
}

func (t *trial) choose(q event.Question) string {
	if t.asked = append(t.asked, asked{q, t.rolled}); len(t.asked) > len(t.answers) {
		t.answers = append(t.answers, q.Options[0].Key)
	}
	return t.answers[len(t.asked)-1]
}

// play is the worth of a run's next stage, given how it begins.
func (e *explorer) play(r *rules.Run, faces []int, answers []string) Ends {
	if e.stages--; e.stages < 0 {
		return Ends{}
	}
	t := &trial{from: r, faces: faces, answers: answers}
	t.to = r.Fork(t)
	t.to.Choose = t.choose
	t.to.Advance()
	return e.vary(t, len(faces), len(answers))
}

// vary tries every other way that a trial could have gone, after so many dice and answers.
func (e *explorer) vary(t *trial, dice, answers int) Ends {
	before := 0
	for _, step := range t.to.Steps() {
		if answers < len(t.asked) && t.asked[answers].after <= before {
			break
		}
		if before >= dice && matters(step) {
			return e.varyDice(t, step, before, answers)
		}
		before += len(step.Dice)
	}
	if answers < len(t.asked) {
		return e.varyAnswer(t, answers)
	}
	return e.worth(t.to)
}

func (e *explorer) varyDice(t *trial, step *event.Step, before, answers int) (sum Ends) {
	kind, after := kindOf(t.from, step), before+len(step.Dice)
	if e.throws[kind] == nil {
		if e.throws[kind] = kind.throws(step); e.throws[kind] == nil {
			e.stages = -1
		}
	}
	thrown := kind.class(t.faces[before:after])
	for _, throw := range e.throws[kind] {
		var ends Ends
		if throw.class == thrown {
			ends = e.vary(t, after, answers)
		} else {
			ends = e.play(t.from, slices.Concat(t.faces[:before], throw.faces), slices.Clip(t.answers[:answers]))
		}
		for end, chance := range ends {
			sum[end] += chance * throw.chance
		}
	}
	return sum
}

func (e *explorer) varyAnswer(t *trial, i int) Ends {
	q := t.asked[i]
	best := e.vary(t, q.after, i+1)
	if q.Board {
		e.guessed = true
		return best
	}
	for _, o := range q.Options[1:] {
		ends := e.play(t.from, slices.Clip(t.faces[:q.after]), append(slices.Clip(t.answers[:i]), o.Key))
		if ours := q.Side == t.from.Actor.Side; ours && ends.beats(best) || !ours && best.beats(ends) {
			best = ends
		}
	}
	return best
}
