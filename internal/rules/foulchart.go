package rules

import (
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

// A ChartStep is a foul that was rolled somewhere else.
type ChartStep struct {
	Side        event.Side
	ArmourTotal int  // after modifiers; 0 if not given
	SentOff     bool // already, by the normal rule
	Anyway      bool // the coach has been warned that the step may be wrong
}

// StepChart moves the foul counter, and rolls against it if that is due. It
// flips no coin.
func (p *Play) StepChart(s ChartStep) error {
	if err := p.Require("feature-foul-chart", HasChart); err != nil {
		return err
	}
	switch last := p.Match.Last; {
	case s.Anyway:
	case p.Match.Coin != nil && p.Referee() != tables.RefereeChart:
		return Refuse("The IGMEOY coin left this match with simple fouls, so the chart is not in use.").
			Offering("Use the chart anyway", "anyway", "true")
	case last.Command != p.event.Command && event.Has[event.Foul](last.Changes):
		return Refuse("The foul in #%d has moved the counter already. Is this another foul?", last.N).
			Offering("Yes, step again", "anyway", "true")
	}
	p.Change(event.Foul{Side: s.Side})
	if s.SentOff {
		if excuse := p.Unwatched(s.Side); excuse != "" {
			return Refuse("Nobody from %s can be sent off. %s Leave out `sent_off`.", s.Side, excuse)
		}
		p.sendOff(event.Dismissal{Side: s.Side, Cause: event.ByFoul}, "By the normal rule. Turnover.")
	}
	p.stepCounter(&event.Hit{Victim: s.Side.Other()}, s.ArmourTotal, s.SentOff)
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

func (p *Play) stepCounter(foul *event.Hit, armourTotal int, off bool) {
	side, steps, how := foul.Victim.Other(), 1, event.Phrase("")
	if armourTotal > brutalFoul {
		steps, how = 2, event.Phrasef("Two steps, for an armour roll above %d. ", brutalFoul)
	}
	counter := counterAt(Towards(p.Match.Counter, side)+steps, side)
	p.Change(counter)
	step := p.Add(event.Step{Label: "Foul counter", Result: describeCounter(counter)})
	switch excuse := p.Unwatched(side); {
	case off:
		step.Text = how + "No die: the player has gone already."
	case excuse != "":
		step.Text = how + "No die: " + excuse
	case counter.Side != side:
		step.Text = how + "No die: it is not on the fouler's side."
	case counter.Number == 1:
		step.Text = how + "No die: nothing rolls under 1."
	default:
		step.Text = how + event.Phrasef("Under %d is sent off.", counter.Number)
		p.rollChart(foul, counter.Number)
	}
}

// rollChart notes its die in the foul, and keeps to one that is there already.
func (p *Play) rollChart(foul *event.Hit, number int) {
	side, fouler := foul.Victim.Other(), foul.Fouler
	label := about("Referee", p.player(side, fouler))
	var step *event.Step
	if foul.ChartDie == 0 {
		step = p.Roll(label, "d6")
		foul.ChartDie = step.Total
	} else {
		step = p.Tally(label, Mod(foul.ChartDie, "as-first-rolled"))
	}
	if Judge(step, number, "Stays on", "Sent off"); !step.Passed() {
		step.Outcome, step.Text = event.SentOff, "Turnover."
		p.Change(event.Dismissal{Side: side, Player: fouler, Cause: event.ByFoul})
	}
}

func describeCounter(c event.FoulCounter) event.Phrase {
	if c.Side == "" {
		return "0"
	}
	return event.Phrasef("%s %d", c.Side, c.Number)
}

// SetCounter corrects the foul counter: to a side's number, or if negative its opponent's.
func (p *Play) SetCounter(side event.Side, position int) error {
	if err := p.Require("feature-foul-chart", HasChart); err != nil {
		return err
	}
	counter := counterAt(position, side)
	if Towards(counter, p.Side) < Towards(p.Match.Counter, p.Side) { // against their own team, a coach's word will do
		if err := p.Agree("move the foul counter from %s to %s.", describeCounter(p.Match.Counter), describeCounter(counter)); err != nil {
			return err
		}
	}
	p.Announce("Foul counter set to %s", describeCounter(counter)).Text = event.Phrasef("It was %s.", describeCounter(p.Match.Counter))
	p.Change(counter)
	return nil
}
