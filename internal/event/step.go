package event

import "dugout/internal/dice"

// A Step is one line of a roll's working: what was rolled, what was added, and
// what came of it. A step with no dice is a remark.
//
// A verifier may rely on these, whatever rules made the step:
//   - Roll, rolled on exactly Dice, plus every modifier, is Total.
//   - With a Table, Outcome is the id of that table's row for Total.
//   - With a Need, Outcome is [Success] or [Plays] just when Total reaches it, or
//     for a [Test] when its die is a 6; but never when that die is a 1.
//   - A Roll that has its own test, such as 2d6>=9, has the Outcome of that test.
//   - A [Coin] is one d2, and its Outcome is [Heads] on 1 and [Tails] on 2.
//   - With no Table, Outcome is empty or one of the verdicts.
//   - A [Shuffle] has the slots in the order drawn as its particular "order".
type Step struct {
	ID     ID       `json:"id,omitempty"`   // what was rolled or done, such as armour
	Side   Side     `json:"side,omitempty"` // whose roll it is, or whom it concerns
	Player Ref      `json:"player,omitempty"`
	With   With     `json:"with,omitempty"`
	Kind   StepKind `json:"kind,omitempty"`
	Phase  Phase    `json:"rite,omitempty"` // the pre- or post-match phase that it is part of

	Roll      string     `json:"roll,omitempty"` // in dice notation
	Dice      []dice.Die `json:"dice,omitempty"`
	Queue     Queue      `json:"queue,omitempty"` // where its dice are kept, if its rule may be run again on them
	From      []int      `json:"from,omitempty"`  // if any die is used again: the event that drew each, or 0 for this one
	Modifiers []Modifier `json:"modifiers,omitempty"`
	Total     int        `json:"total,omitempty"`
	Need      int        `json:"need,omitempty"`

	Table   string  `json:"table,omitempty"` // its name within its ruleset
	Rules   Digest  `json:"rules,omitempty"` // that ruleset, if not the event's
	Outcome Outcome `json:"outcome,omitempty"`
	Notes   []Fact  `json:"notes,omitempty"` // what follows from it

	Phrases
}

// For says whose step it is, and returns it.
func (s *Step) For(side Side, player Ref) *Step {
	s.Side, s.Player = side, player
	return s
}

// Set gives the step more particulars, as for [NewWith], and returns it.
func (s *Step) Set(particulars ...any) *Step {
	for name, value := range NewWith(particulars...) {
		s.With.Set(name, value)
	}
	return s
}

// Note adds a fact that follows from the step, and returns the step.
func (s *Step) Note(id ID, particulars ...any) *Step {
	s.Notes = append(s.Notes, NewFact(id, particulars...))
	return s
}

// Drawn returns those of the step's dice that its own event drew.
func (s Step) Drawn() []dice.Die {
	if s.From == nil {
		return s.Dice
	}
	var drawn []dice.Die
	for i, die := range s.Dice {
		if i >= len(s.From) || s.From[i] == 0 {
			drawn = append(drawn, die)
		}
	}
	return drawn
}

// StepKind says how to read a step's dice.
type StepKind string

// The kinds of step.
const (
	Sum       StepKind = ""         // dice and modifiers make a total
	Test      StepKind = "test"     // likewise for one D6, which fails on a natural 1 and passes on a natural 6
	Notation  StepKind = "notation" // a coach's own expression
	BlockDice StepKind = "block"    // faces with no high or low; no Roll or Total
	Coin      StepKind = "coin"     // no Roll or Total
	Each      StepKind = "each"     // dice read one by one, such as a die per player; no Roll or Total
	Shuffle   StepKind = "shuffle"  // dice that put roster slots in order; no Roll or Total
	Hint      StepKind = "hint"     // small print: what was assumed, or what to type next
)

// A Modifier is something added to a roll, with its reason.
type Modifier struct {
	Value  int  `json:"value"`
	ID     ID   `json:"id,omitempty"`
	Reason Fact `json:"reason,omitzero"` // what gives it, where that says more than the id
}

// Fact is why the modifier applies.
func (m Modifier) Fact() Fact {
	if m.Reason.IsZero() {
		return Fact{ID: "modifier-" + m.ID}
	}
	return m.Reason
}

// An Outcome is the id of a table's row, or one of the verdicts below.
type Outcome string

// The verdicts.
const (
	Heads   Outcome = "heads"
	Tails   Outcome = "tails"
	Plays   Outcome = "plays"
	Misses  Outcome = "misses"
	Success Outcome = "success"
	Failure Outcome = "failure"
	SentOff Outcome = "sent-off"
)

// Passed reports whether the step made the number that it needed.
func (s Step) Passed() bool {
	if s.Kind == Test && len(s.Dice) == 1 && (s.Dice[0].Face == 1 || s.Dice[0].Face == 6) {
		return s.Dice[0].Face == 6
	}
	return s.Total >= s.Need
}
