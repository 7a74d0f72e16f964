package audittest

import (
	"slices"

	"dugout/internal/audit"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// A Draft is an event being made.
type Draft struct {
	event.Event
	log    *Log
	seed   dice.Seed
	stream dice.Source
}

// A Part adds something to an event.
type Part func(*Draft)

// Changes makes changes to the match.
func Changes(changes ...event.Change) Part {
	return func(d *Draft) { d.Changes = append(d.Changes, changes...) }
}

// Name names a team.
func Name(side event.Side, name string) Part {
	return func(d *Draft) { d.Changes = append(d.Changes, event.Named{Side: side, Name: d.Text.Keep(name)}) }
}

// Reveal reveals the seal.
func Reveal(d *Draft) { d.NextSeal = audit.Commit(seed(len(d.log.seals))) }

// ByHost makes the event the host's own, with no interaction.
func ByHost(d *Draft) { d.Interaction, d.Coach = 0, 0 }

// Secret makes the roll a secret one.
func Secret(d *Draft) { d.Secret = true }

// Shows makes a secret roll public.
func Shows(n int) Part { return func(d *Draft) { d.Shows = n } }

// Undo undoes an event.
func Undo(n int) Part { return func(d *Draft) { d.Supersedes, d.Why = n, event.Undo } }

// Reroll supersedes an event with this one's dice.
func Reroll(n int) Part { return func(d *Draft) { d.Supersedes, d.Why = n, event.Reroll } }

// Fix supersedes an event with its own first step, on the same dice.
func Fix(n int) Part {
	return func(d *Draft) {
		s := d.log.Events()[n-1].Steps[0]
		s.From, s.Phrases = slices.Repeat([]int{n}, len(s.Dice)), event.Phrases{}
		d.Add(s)
		d.Supersedes, d.Why = n, event.Fix
	}
}

// Coin flips one.
func Coin(d *Draft) {
	s := event.Step{ID: "igmeoy", Kind: event.Coin, Dice: d.draw(2, 1), Outcome: event.Heads}
	if s.Dice[0].Face == 2 {
		s.Outcome = event.Tails
	}
	d.Add(s)
	d.Changes = append(d.Changes, event.CoinFell{Heads: s.Outcome == event.Heads})
}

// Table rolls on a table with its own dice.
func Table(name string, modifiers ...event.Modifier) Part {
	return func(d *Draft) { TableOn(name, d.log.Rules.Tables[name].Dice, modifiers...)(d) }
}

// TableOn rolls on a table with any dice.
func TableOn(name, notation string, modifiers ...event.Modifier) Part {
	return func(d *Draft) {
		table, s := d.log.Rules.Tables[name], d.roll(notation)
		for _, m := range modifiers {
			s.Total += m.Value
		}
		s.ID, s.Table, s.Modifiers, s.Outcome = "table", name, modifiers, table.Row(s.Total).ID
		d.Add(s)
	}
}

// Weather rolls the weather and sets it.
func Weather(d *Draft) {
	Table("weather")(d)
	s := d.Steps[len(d.Steps)-1]
	d.Changes = append(d.Changes, event.Weather{Table: s.Table, Row: s.Outcome, Name: rowOf(s)})
}

// Roll does what /roll does with some notation.
func Roll(text string) Part {
	return func(d *Draft) {
		notation, err := dice.Parse(text)
		check(d.log.tb, err)
		d.Request = event.NewWith("dice", notation.String())
		for _, part := range notation.Parts {
			d.part(part)
		}
		if label := d.Text.Keep(notation.Label); label != 0 {
			d.Request["label"] = label
			d.Steps[0].Set("label", label)
		}
		if d.Command == "roll" && len(d.Steps) == 1 && d.Steps[0].Roll != "" {
			d.Total = new(d.Steps[0].Total)
		}
	}
}

func (d *Draft) part(part dice.Part) {
	switch {
	case part.Expr != nil:
		s := d.roll(part.Expr.String())
		s.Kind = event.Notation
		d.Add(s)
	case part.Block != 0:
		d.Add(event.Step{ID: "block", Kind: event.BlockDice, Dice: d.draw(6, max(part.Block, -part.Block))})
	}
	for _, need := range part.Tests {
		s := d.roll("d6")
		s.ID, s.Need = "test", need
		s.Outcome = verdict(s.Passed())
		if d.Add(s); !s.Passed() {
			return
		}
	}
}

func (d *Draft) recorder() *dice.Recorder {
	if d.stream == nil {
		d.stream = d.seed.Stream(d.Interaction)
	}
	return &dice.Recorder{Source: d.stream}
}

func (d *Draft) draw(sides, count int) []dice.Die {
	r := d.recorder()
	for range count {
		r.Roll(sides)
	}
	return r.Dice
}

func (d *Draft) roll(notation string) event.Step {
	expr, err := dice.ParseExpr(notation)
	check(d.log.tb, err)
	r := d.recorder()
	result, err := expr.Roll(r)
	check(d.log.tb, err)
	s := event.Step{ID: "roll", Roll: expr.String(), Dice: r.Dice, Total: result.Total}
	if result.Tested {
		s.Outcome = verdict(result.Passed)
	}
	return s
}

func verdict(passed bool) event.Outcome {
	if passed {
		return event.Success
	}
	return event.Failure
}

func rowOf(s event.Step) event.Fact { return event.Fact{Table: s.Table, Row: s.Outcome} }
