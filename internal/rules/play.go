// Package rules holds the game's procedures, a file each. A procedure is an [Input]: it
// takes a match, a ruleset and dice, and leaves steps and changes, all as ids and
// numbers. It holds no wording, does no I/O, reads no clock and never asks a ruleset's name.
package rules

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// A Play is one action in progress: what a procedure rolls with, and records its
// steps and changes in.
type Play struct {
	Book tables.Book
	// Match is the match with this play's changes so far. Outside a match it is
	// a blank one, and changes to it are thrown away.
	Match *match.State
	// Side is the caller's, if they have one.
	Side event.Side
	// Official marks a commissioner who is not playing, and so needs nobody's leave.
	Official bool
	// Barred marks a side that the caller may not act for, since they may once have coached the other.
	Barred event.BySide[bool]
	// Leagues are the leagues' own rules.
	Leagues []Hooks
	// LastMeeting looks up the teams' last match this season. It is nil if no results are kept.
	LastMeeting func() (Meeting, error)

	source  dice.Source
	again   map[event.ID]*queueSource // the dice of an action that is being fixed, by kind of step
	answers []event.Answer            // the choices made in that action
	event   *event.Event
	steps   []*event.Step
	hints   []event.Fact
	waiting bool              // whether a result waits for details
	others  []*tables.Ruleset // whose tables were borrowed
	phase   event.Phase       // being made now
	inMatch bool
	owned   bool // whether Match is this play's own copy
}

// NewPlay returns a play, outside any match, that will fill in e.
func NewPlay(book tables.Book, source dice.Source, e *event.Event) *Play {
	p := &Play{Book: book, source: source, event: e}
	p.Leave()
	return p
}

// Enter puts the play in a match, which it will not alter.
func (p *Play) Enter(m *match.State, side event.Side) {
	p.Match, p.Side, p.inMatch, p.owned = m, side, true, false
}

// Leave takes the play out of its match.
func (p *Play) Leave() {
	p.Match, p.Side, p.inMatch, p.owned = match.New(), event.Home, false, true
}

// InMatch reports whether the play's changes will be kept.
func (p *Play) InMatch() bool { return p.inMatch }

// Acted reports whether the play has rolled, said or changed anything.
func (p *Play) Acted() bool { return len(p.steps)+len(p.event.Changes) > 0 }

// Rulesets lists those that the play's steps depend on.
func (p *Play) Rulesets() []*tables.Ruleset {
	return append([]*tables.Ruleset{p.Book.Ruleset}, p.others...)
}

// Keep puts a person's own words beside the log.
func (p *Play) Keep(typed string) event.Ref { return p.event.Text.Keep(typed) }

// Change alters the match, for the rest of this play too.
func (p *Play) Change(changes ...event.Change) {
	if !p.owned {
		p.Match, p.owned = p.Match.Clone(), true
	}
	for _, c := range changes {
		p.Match.Apply(c, p.event)
	}
	if p.inMatch {
		p.event.Changes = append(p.event.Changes, changes...)
	}
}

// Add appends a step. The caller may go on to fill in what came of it.
func (p *Play) Add(step event.Step) *event.Step {
	step.Phase = p.phase
	if queue, ok := p.source.(*queueSource); ok {
		queue.mark(&step)
	}
	p.steps = append(p.steps, &step)
	return &step
}

// Say adds a step that rolls nothing, with particulars as for [event.NewWith].
func (p *Play) Say(id event.ID, particulars ...any) *event.Step {
	return p.Add(event.Step{ID: id, With: event.NewWith(particulars...)})
}

// Hint adds small print, once, after all the steps.
func (p *Play) Hint(id event.ID, particulars ...any) {
	if hint := event.NewFact(id, particulars...); !slices.ContainsFunc(p.hints, hint.Equal) {
		p.hints = append(p.hints, hint)
	}
}

// Doubt owns up if the ruleset is unsure of one of its rules.
func (p *Play) Doubt(rule string) { League{p, p.Book.Ruleset}.Doubt(rule) }

// Finish writes the play into its event.
func (p *Play) Finish() error {
	if err := p.checkWaiting(); err != nil {
		return err
	}
	for _, step := range p.steps {
		p.event.Add(*step)
	}
	if len(p.steps) > 0 || len(p.event.Changes) > 0 {
		for _, hint := range p.hints {
			p.event.Add(event.Step{Kind: event.Hint, ID: hint.ID, With: hint.With})
		}
	}
	if len(p.event.Dice) > dice.MaxDice {
		return Refuse("too-many-dice", "limit", dice.MaxDice)
	}
	return nil
}
