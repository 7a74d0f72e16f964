package rules

import (
	"maps"
	"slices"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/line"
)

// Activate plays a line: what one player does, to its end or to the first choice.
type Activate struct {
	Line string     // as typed
	Side event.Side // if not the caller's
	Turn TurnClaim
}

// Resolve implements [Input].
func (a Activate) Resolve(p *Play) error {
	if a.Side == "" {
		p.Spectate()
	}
	r, err := a.Begin(p)
	if err != nil {
		return err
	}
	written := r.Line.String()
	if p.Understood("line", written); strings.Contains(written, "(") { // brackets may hold a person's own words
		p.Understood("line", p.Keep(written))
	}
	if a.Turn != "" {
		p.Understood("turn", a.Turn)
	}
	for !r.Done() && r.paused == nil {
		r.Advance()
	}
	if r.paused != nil {
		r.paused()
	}
	if len(p.steps) == 0 {
		p.Say("no-roll", "waits", r.paused != nil)
	}
	if retry := p.event.Retry; retry != nil && retry.Kind != event.RetryRegeneration {
		p.event.Retry = nil // its re-rolls were choices
	}
	return nil
}

// A Run is a line being played. All that the rules refuse is refused before it begins, so
// no die is ever rolled and then dropped.
//
// It is a function of its line, its dice and its answers, and goes in stages: the
// activation, each part of the line, and then whatever ends it.
type Run struct {
	*Play
	Line  line.Line // with each name as a shirt
	Actor Participant
	Progress
	// Choose answers every question, in place of the coaches, if it is set.
	Choose func(event.Question) string
	// Staged makes each [Run.then] a stage of its own.
	Staged bool

	sequels  []sequel     // what is left of the stage, if the run is staged
	patients []event.Side // those with a player who has just been hurt
	parts    []part
	declared line.Verb // the activation's action; empty if the line is no activation
	resumed  bool      // an earlier line began the activation
	cutsIn   bool      // it is a move made before the other team's pass
	paused   func()    // takes the play back to the question that it stopped at
}

// Progress is all that one stage of a run leaves for the next, beside any player hurt.
type Progress struct {
	Stage    int
	Ending   Ending
	Rerolls  int    // of the team's, spent
	Statuses string // those given or cleared
	Toll     Toll
	Finished bool // the activation is over, whether or not it went well
	doomed   bool // a turnover that lets the rest of the line be played first
	mayStop  bool // something has happened that could change the coach's plan
}

// An Ending is why a line was cut short. It is empty while all goes well.
type Ending string

// The endings.
const (
	Stopped   Ending = "stopped" // by the coach, and the activation goes on
	Halted    Ending = "halted"  // the activation is over, with no turnover
	LooseBall Ending = "loose"   // a turnover, unless a team-mate catches it
	Fumble    Ending = "fumble"  // a turnover
	Turnover  Ending = "turnover"
)

// Done reports whether every stage has been played.
func (r *Run) Done() bool { return r.Stage > len(r.parts)+1 }

// Advance plays the next stage.
func (r *Run) Advance() {
	waiting := r.sequels
	r.sequels = nil
	switch i := r.Stage - 1; {
	case len(waiting) > 0:
		waiting[0].play(r)
		r.sequels = append(r.sequels, waiting[1:]...)
	case i < 0:
		r.activate()
		r.eyeBlitzTarget()
	case i == len(r.parts):
		r.conclude()
	case r.Ending == "" && r.goesOn():
		r.perform(r.parts[i])
	}
	if len(r.sequels) == 0 {
		r.Stage++
	}
}

// Fork returns a copy of the run that goes on with other dice, and has no steps yet.
func (r *Run) Fork(source dice.Source) *Run {
	fork, p, e := *r, *r.Play, event.Event{Body: r.event.Body, Text: r.event.Text}
	e.Record, e.Text.Items = event.Record{Action: &event.Action{Side: r.Actor.Side}}, slices.Clip(e.Text.Items)
	p.source, p.again, p.event, p.steps, p.hints, p.owned = source, nil, &e, nil, nil, false
	fork.Play = &p
	return &fork
}

// goesOn lets the coach stop before the next part, if the plan may have changed.
func (r *Run) goesOn() bool {
	if !r.mayStop || !slices.ContainsFunc(r.parts[r.Stage-1:], func(p part) bool { return p.Verb != line.Move && !p.onlyDeclares() }) {
		return true
	}
	r.mayStop = false
	question := ask(r.Actor.Side, "ask-go-on", "rest", line.Line{Parts: r.Line.Parts[r.Stage-1:]}.String())
	question.Lapses = !r.is(r.Actor, thirsty) && !r.doomed
	if r.Choose != nil || r.choose(question, option("stop", "option-stop"), option("go", "option-go-on")) == "go" {
		return true
	}
	r.Say("line-stopped")
	r.end(Stopped)
	return false
}

// end cuts the line short. The worst ending stands.
func (r *Run) end(ending Ending) {
	order := []Ending{"", Stopped, Halted, LooseBall, Turnover, Fumble}
	if slices.Index(order, ending) > slices.Index(order, r.Ending) {
		r.Ending = ending
	}
	r.Finished = r.Finished || ending != Stopped
}

// ask makes a question for a side's coach, with particulars as for [event.NewWith].
func ask(side event.Side, id event.ID, particulars ...any) event.Question {
	return event.Question{ID: id, With: event.NewWith(particulars...), Side: side}
}

// askBoard is like ask, for how the board stands.
func askBoard(side event.Side, id event.ID, particulars ...any) event.Question {
	question := ask(side, id, particulars...)
	question.Board = true
	return question
}

// option makes an answer that is kept under a key, and labelled by a fact.
func option(key string, label event.ID, particulars ...any) event.Option {
	return event.Option{Key: key, Label: event.NewFact(label, particulars...)}
}

// agrees puts a question whose answer is yes or no. No is the first option.
func (r *Run) agrees(question event.Question, yes event.Fact) bool {
	return r.choose(question, option("no", "option-no"), event.Option{Key: "yes", Label: yes}) == "yes"
}

// choose returns the key of the option that the coach takes. A single option is no choice.
//
// If they have yet to answer, the play waits here. The rule still runs on to the end of
// its stage, on first options and stand-in dice, and all that it then does is thrown away.
func (r *Run) choose(question event.Question, options ...event.Option) string {
	question.Stage, question.Options = r.Stage, options
	switch {
	case len(options) == 1 || r.paused != nil:
		return options[0].Key
	case r.Choose != nil:
		return r.Choose(question)
	}
	for i, answer := range r.answers {
		if answer.Question == question.ID && answer.Stage == r.Stage && offers(question, answer.Key) {
			r.answers = slices.Delete(slices.Clone(r.answers), i, i+1)
			r.event.Action.Answers = append(r.event.Action.Answers, answer)
			return answer.Key
		}
	}
	r.pause(question)
	return options[0].Key
}

func offers(question event.Question, key string) bool {
	return slices.ContainsFunc(question.Options, func(o event.Option) bool { return o.Key == key })
}

func (r *Run) pause(question event.Question) {
	r.event.Action.Waits = &question
	play, e := *r.Play, *r.event
	play.steps = make([]*event.Step, len(r.steps))
	for i, step := range r.steps {
		play.steps[i] = new(*step)
		play.steps[i].With = maps.Clone(step.With)
	}
	r.source, r.again, r.owned = &standIn{}, nil, false
	r.paused = func() { *r.Play, *play.event = play, e }
}
