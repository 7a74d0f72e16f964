package rules

import (
	"cmp"
	"reflect"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// A Fix runs an earlier action's rule again, on other input and on the match as the
// action found it. The nth roll of a kind takes the action's nth dice of that kind, and
// only what was never rolled is drawn.
type Fix struct {
	match.Trail
	Input   Input
	Side    event.Side // the team that the new input names, if it does
	Renames bool       // it changes or drops a player's name that was given

	answers []event.Answer // beyond those that the action has had
}

// Try makes the fix. If the other coach has yet to agree, it returns what the action
// would become beside that error, unless this takes a die which has not been drawn.
//
// All is decided on a trial with stand-in dice, so no real die is drawn and then dropped.
func (f Fix) Try(p *Play) (*event.Event, error) {
	trial, err := f.run(p, &standIn{})
	if err == nil {
		err = trial.Finish()
	}
	if err != nil {
		return nil, err
	}
	was, now := f.Standing, trial.event
	now.Rules = trial.Book.Digest()
	if err := f.check(now); err != nil {
		return nil, err
	}
	draws := len(now.Dice) > 0
	foreseen := p.drawn(rerollQueue(was)) // an undone re-roll has shown the dice that new input would meet
	renames := f.Renames || p.retargets(was, now)
	if draws || foreseen || renames || !reflect.DeepEqual(verdictOf(was), verdictOf(now)) || !slices.Equal(injured(was), injured(now)) {
		wish := event.ID("fix-outcome")
		if draws {
			wish, now = "fix-draws", nil
		}
		if err := p.Agree(wish, "event", was.N); err != nil {
			return now, err
		}
	}
	return nil, f.replace(p, event.Fix)
}

// retargets reports whether a fix aims a line at other players than it named, now that its dice are known.
func (p *Play) retargets(was, now *event.Event) bool {
	targets := func(e *event.Event) []int {
		l, _ := line.Parse(e.Option("line"), p.findSkill) // any other action has none
		return l.Targets()
	}
	named := targets(was)
	return named != nil && !slices.Equal(named, targets(now))
}

// replace runs the input on real dice, and makes that the play's own event.
func (f Fix) replace(p *Play, why event.Why) error {
	fixed, err := f.run(p, p.source)
	if err != nil {
		return err
	}
	p.Book, p.others, p.steps, p.hints = fixed.Book, fixed.others, fixed.steps, append(fixed.hints, p.hints...)
	e, record := p.event, fixed.event.Record
	record.Changes, record.Supersedes, record.Why = append(record.Changes, e.Changes...), f.Standing.N, why
	e.Record, e.Request, e.Text = record, fixed.event.Request, fixed.event.Text
	return nil
}

// run plays the input as whoever made the action, at the time that they made it.
func (f Fix) run(p *Play, fresh dice.Source) (*Play, error) {
	first := f.Chain[0]
	run := NewPlay(p.Book, fresh, &event.Event{Body: event.Body{
		N: first.N, At: first.At, Command: first.Command, Coach: first.Roller(), Match: first.Match,
	}})
	run.Leagues, run.LastMeeting, run.Official = p.Leagues, p.LastMeeting, true
	if p.inMatch {
		run.Enter(f.Before, cmp.Or(f.Side, f.Before.SideOf(run.event.Coach)))
	}
	run.again = map[event.ID]*queueSource{}
	for _, e := range f.Chain {
		if err := run.keepDice(&e, fresh); err != nil {
			return nil, err
		}
	}
	if action := f.Standing.Action; action != nil {
		run.Side, run.answers = cmp.Or(f.Side, action.Side), append(slices.Clip(action.Answers), f.answers...)
	}
	if err := f.Input.Resolve(run); err != nil || !run.inMatch {
		return run, err
	}
	return run, run.Rework(f.Before)
}

// keepDice adds the dice that an event drew to the queues of a play that runs it again.
func (p *Play) keepDice(e *event.Event, fresh dice.Source) error {
	var earlier []*event.Step
	for i, step := range e.Steps {
		kind := kindOf(e, step)
		if e.Action != nil {
			kind, earlier = nthRoll(kind, earlier), append(earlier, &e.Steps[i])
		}
		for _, die := range step.Drawn() {
			if kind == "" {
				return Refuse("fix-too-old", "event", e.N)
			}
			if p.again[kind] == nil {
				p.again[kind] = &queueSource{fresh: fresh}
			}
			p.again[kind].kept = append(p.again[kind].kept, match.KeptDie{Die: die, Event: e.N})
		}
	}
	return nil
}

// A standIn is dice that mean nothing. They vary, so that no tie is rolled again for ever.
type standIn struct{ rolls int }

func (s *standIn) Roll(sides int) int {
	s.rolls++
	return s.rolls%sides + 1
}

// kindOf is the queue that a step's dice belong to. A step of format 1 has no id, so
// it is known by its shape, or else not at all.
func kindOf(e *event.Event, step event.Step) event.ID {
	switch {
	case step.Kind == event.Test:
		return testQueue
	case step.ID != "":
		return step.ID
	case step.Kind == event.BlockDice:
		return "block"
	case e.Command == "roll" && step.Kind == event.Notation:
		return "roll"
	case e.Command == "roll":
		return "test"
	case step.Kind == event.Coin:
		return "igmeoy"
	case step.Table == tables.InjuryTable || step.Table == tables.StuntyInjuryTable:
		return "injury"
	case step.Table == tables.CasualtyTable:
		return "casualty"
	case step.Need != 0 && step.Roll == "2d6":
		return "armour"
	}
	return ""
}

// check refuses a trial that is another roll altogether, or that later play contradicts.
func (f Fix) check(now *event.Event) error {
	was := f.Standing
	switch {
	case now.Secret || now.Match != was.Match || !slices.Equal(notationOf(was), notationOf(now)):
		return Refuse("fix-other-dice", "event", was.N)
	case now.Rules != was.Rules && len(f.Chain[0].Dice) > 0:
		return Refuse("fix-other-rules", "event", was.N)
	}
	if n := f.dependent(now); n != 0 {
		return Refuse("fix-depended-on", "event", was.N, "later", n)
	}
	return nil
}

// A thrown is one die of a coach's own roll, or with no sides one kind of their dice.
type thrown struct {
	kind  event.ID
	sides int
}

// notationOf is what a fix must leave alone: each die of a coach's own notation, and
// whether they rolled block dice or tests.
func notationOf(e *event.Event) (all []thrown) {
	if e.Action != nil {
		return nil
	}
	for _, step := range e.Steps {
		switch kind := kindOf(e, step); {
		case len(step.Dice) == 0:
		case kind == "roll":
			for _, die := range step.Dice {
				all = append(all, thrown{kind, die.Sides})
			}
		case (kind == "block" || kind == "test") && !slices.Contains(all, thrown{kind: kind}):
			all = append(all, thrown{kind: kind})
		}
	}
	return all
}

// A verdict is what an action decided, without its working or anyone's name.
type verdict struct {
	steps   []event.Step
	changes event.Changes
	answers []event.Answer
	waits   event.ID
}

func verdictOf(e *event.Event) (v verdict) {
	if e.Action != nil {
		v.answers, v.waits = e.Action.Answers, cmp.Or(e.Action.Waits, &event.Question{}).ID
	}
	for _, step := range e.Steps {
		decided := event.Step{Side: step.Side, Dice: step.Dice, Outcome: step.Outcome}
		switch {
		case len(step.Dice) == 0:
			continue
		case step.Kind == event.BlockDice:
			decided.Notes = step.Notes // who picks
		case step.Kind == event.Notation:
			decided.Total = step.Total
		}
		v.steps = append(v.steps, decided)
	}
	for _, change := range e.Changes {
		switch c := change.(type) {
		case event.Unopposed:
			continue
		case event.Injury:
			c.Player, c.By, c.Wound.Name = 0, 0, event.Fact{}
			change = c
		case event.Dismissal:
			c.Player = 0
			change = c
		case event.Touchdown:
			c.Scorer = 0
			change = c
		}
		v.changes = append(v.changes, change)
	}
	return v
}

// injured names the victim of each of an event's injuries.
func injured(e *event.Event) (names []string) {
	for _, injury := range changesOf[event.Injury](e.Changes) {
		if injury.Player.IsPlayer() {
			names = append(names, injury.Player.Code())
		} else {
			names = append(names, e.Text.Item(injury.Player))
		}
	}
	return names
}

func changesOf[T event.Change](changes event.Changes) (found []T) {
	for _, change := range changes {
		if c, ok := change.(T); ok {
			found = append(found, c)
		}
	}
	return found
}
