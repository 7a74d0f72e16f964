package rules

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/tables"
)

const (
	// ChartEnd is the highest number on each side of the foul chart's track.
	ChartEnd = 6
	// brutalFoul is the armour total above which the counter moves twice.
	brutalFoul = 12
)

// HasChart reports whether a ruleset's referee may use the foul chart.
func HasChart(r *tables.Ruleset) bool {
	return r.Variants.Referee == tables.RefereeChart || r.Variants.HeadsReferee == tables.RefereeChart
}

// A ChartStep moves the foul counter for a foul that was rolled somewhere else, and
// rolls against it if that is due. It flips no coin.
type ChartStep struct {
	Side        event.Side
	ArmourTotal int  // after modifiers; 0 if not given
	SentOff     bool // already, by the normal rule
	Anyway      bool // the coach has been warned that the step may be wrong
	Counter     *int // outside a match, where it stood, as [Towards] counts for Side
}

// Resolve implements [Input].
func (s ChartStep) Resolve(p *Play) error {
	side, err := p.Acting(s.Side)
	if err != nil {
		return err
	}
	if err := p.requireOrDefault("feature-foul-chart", HasChart); err != nil {
		return err
	}
	switch last := p.Match.Last; {
	case !p.inMatch:
		p.Change(counterAt(*cmp.Or(s.Counter, new(0)), side))
		defer func() {
			p.Hint("counter-not-kept", "position", Towards(p.Match.Counter, side), "other", Towards(p.Match.Counter, side.Other()))
		}()
	case s.Counter != nil:
		return Refuse("counter-is-kept")
	case s.Anyway:
	case p.Match.Coin != nil && refereeOf(p) != tables.RefereeChart:
		return Refuse("chart-not-in-use").Offering(event.NewFact("use-chart-anyway"), "anyway", "true")
	case last.Command != p.event.Command && event.Has[event.Foul](last.Changes):
		return Refuse("counter-has-moved", "event", last.N).Offering(event.NewFact("step-again"), "anyway", "true")
	}
	p.Change(event.Foul{Side: side})
	if s.SentOff {
		if excuse := unwatched(p, side); !excuse.IsZero() {
			return Refuse("cannot-be-sent-off", "team", side, "why", excuse)
		}
		sendOff(p, event.Dismissal{Side: side, Cause: event.ByFoul}, "by-normal-rule")
	}
	stepCounter(p, &event.Hit{Victim: side.Other()}, s.ArmourTotal, s.SentOff)
	return nil
}

func stepCounter(p *Play, foul *event.Hit, armourTotal int, off bool) {
	side, steps := foul.Victim.Other(), 1
	step := p.Say("foul-counter").For(side, 0)
	if armourTotal > brutalFoul {
		steps = 2
		step.Note("two-steps", "above", brutalFoul)
	}
	counter := counterAt(Towards(p.Match.Counter, side)+steps, side)
	p.Change(counter)
	step.Set("counter", counterFact(counter))
	switch excuse := unwatched(p, side); {
	case off:
		step.Note("no-die-gone")
	case !excuse.IsZero():
		step.Note("no-die-unwatched", "why", excuse)
	case counter.Side != side:
		step.Note("no-die-other-side")
	case counter.Number == 1:
		step.Note("no-die-at-one")
	default:
		step.Note("sent-off-under", "number", counter.Number)
		rollChart(p, foul, counter.Number)
	}
}

// rollChart notes its die in the foul, and keeps to one that is there already.
func rollChart(p *Play, foul *event.Hit, number int) {
	var step *event.Step
	if foul.ChartDie == 0 {
		step = p.Roll("referee-chart", "d6")
		foul.ChartDie = step.Total
	} else {
		step = p.Tally("referee-chart", Mod(foul.ChartDie, "as-first-rolled"))
	}
	if Judge(step.For(foul.Victim.Other(), foul.By), number); !step.Passed() {
		step.Outcome = event.SentOff
		p.noteTurnover(step)
		p.Change(event.Dismissal{Side: step.Side, Player: step.Player, Cause: event.ByFoul})
	}
}

// SetCounter corrects the foul counter: to a side's number, or if negative its opponent's.
type SetCounter struct {
	Side     event.Side
	Position int
}

// Resolve implements [Input].
func (s SetCounter) Resolve(p *Play) error {
	if err := p.Require("feature-foul-chart", HasChart); err != nil {
		return err
	}
	was, counter := p.Match.Counter, counterAt(s.Position, s.Side)
	move := []any{"was", counterFact(was), "counter", counterFact(counter)}
	if Towards(counter, p.Side) < Towards(was, p.Side) { // against their own team, a coach's word will do
		if err := p.Agree("move-foul-counter", move...); err != nil {
			return err
		}
	}
	p.Say("foul-counter-set", move...)
	p.Change(counter)
	return nil
}

// Towards is where a counter stands, counting towards one team's end of the track.
func Towards(c event.FoulCounter, side event.Side) int {
	if c.Side == side {
		return c.Number
	}
	return -c.Number
}

// counterAt is the inverse of [Towards], and stops at the ends.
func counterAt(position int, side event.Side) event.FoulCounter {
	switch {
	case position > 0:
		return event.FoulCounter{Side: side, Number: min(position, ChartEnd)}
	case position < 0:
		return event.FoulCounter{Side: side.Other(), Number: min(-position, ChartEnd)}
	}
	return event.FoulCounter{}
}

func counterFact(c event.FoulCounter) event.Fact {
	return event.NewFact("counter-at", "team", c.Side, "number", c.Number)
}
