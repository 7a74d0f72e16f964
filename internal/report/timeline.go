package report

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/text"
)

// An incident is a mark on the timeline.
type incident struct {
	match.Moment
	kind incidentKind
	side event.Side // who scored, or who lost a player
}

type incidentKind int

const (
	touchdown incidentKind = iota
	casualty
	sendingOff
)

// incidents lists a match's in the order that they happened.
func incidents(s *match.State) []incident {
	var all []incident
	for _, t := range s.Touchdowns {
		all = append(all, incident{t.Moment, touchdown, t.Side})
	}
	for _, injury := range s.Injuries {
		if injury.Casualty {
			all = append(all, incident{injury.Moment, casualty, injury.Side})
		}
	}
	for _, d := range s.Dismissals {
		if !d.Saved {
			all = append(all, incident{d.Moment, sendingOff, d.Side})
		}
	}
	slices.SortStableFunc(all, func(a, b incident) int { return cmp.Compare(a.Event, b.Event) })
	return all
}

func countOf(s *match.State, kind incidentKind, side event.Side) int {
	return len(slices.DeleteFunc(incidents(s), func(in incident) bool { return in.kind != kind || in.side != side }))
}

const (
	halfHeight   = 156.0
	halfPitch    = halfHeight + 12
	legendHeight = 64.0
)

func halves(s *match.State) int { return min(max(s.Half, 2), match.Overtime) }

func timelineHeight(s *match.State) float64 { return float64(halves(s))*halfPitch + legendHeight }

// timeline draws a strip for each half, with home above its line and away below.
func (c card) timeline(top float64) {
	s, all := c.match, incidents(c.match)
	for i, name := range []text.Phrase{"1st", "2nd", "OT"}[:halves(s)] {
		own := slices.DeleteFunc(slices.Clone(all), func(in incident) bool { return min(in.Half, match.Overtime) != i+1 })
		b := box{margin, top, width - 2*margin, halfHeight}
		c.panel(b, 16, turf)
		c.squeeze(c.words.Say(name), point{b.x + 50, b.y + b.h/2 + 11}, 84, style{bold, 32, chalk, centre})
		c.panel(box{b.x + 98, b.y + 14, 6, b.h/2 - 18}, 3, blue)
		c.panel(box{b.x + 98, b.y + b.h/2 + 4, 6, b.h/2 - 18}, 3, amber)
		c.half(box{b.x + 116, b.y, b.w - 132, b.h}, own, i+1 > s.Half && s.Ended == nil)
		top += halfPitch
	}
	c.legend(top)
}

func (c card) legend(top float64) {
	const symbol, gap = 52.0, 24.0
	names := []string{touchdown: c.words.Say("Touchdown"), casualty: c.words.Say("Casualty suffered"), sendingOff: c.words.Say("Sent off")}
	s := c.sized(strings.Join(names, ""), width-2*margin-3*symbol-2*gap, style{regular, small, mist, left})
	x := margin
	for kind, name := range names {
		c.mark(incidentKind(kind), point{x + 20, top + 20}, 16, mist)
		x += symbol + c.write(name, point{x + symbol, top + 30}, s) + gap
	}
}

// half gives each turn a place of its own. Where the coaches did not move the turn
// markers, the marks just go in order.
func (c card) half(b box, all []incident, toCome bool) {
	middle := b.y + b.h/2
	switch {
	case toCome:
		c.write(c.words.Say("Still to play"), point{b.x + b.w/2, middle + 10}, style{regular, small, mist, centre})
	case c.match.Tracked:
		c.turns(b, all)
	case len(all) == 0:
		c.write(c.words.Say("Nothing recorded"), point{b.x + b.w/2, middle + 10}, style{regular, small, mist, centre})
	default:
		c.panel(box{b.x, middle - 1, b.w, 2}, 0, line)
		c.marks(b, all)
	}
}

func (c card) turns(b box, all []incident) {
	const mostTurns = 16 // sudden death may go on, and then shares the last place
	turns := 8
	if rules := c.words.Rules(); rules != nil {
		turns = rules.Numbers.Turns
	}
	for _, in := range all {
		turns = max(turns, in.Turn)
	}
	turns = min(turns, mostTurns)
	pitch := b.w / float64(turns)
	for i := range turns {
		cell := box{b.x + pitch*float64(i), b.y, pitch, b.h}
		if i > 0 {
			c.panel(box{math.Round(cell.x) - 1, b.y + 14, 2, b.h - 28}, 0, line)
		}
		c.write(strconv.Itoa(i+1), point{cell.x + pitch/2, b.y + b.h/2 + 10}, style{regular, small, mist, centre})
		for _, side := range event.Sides() {
			c.marks(cell, slices.DeleteFunc(slices.Clone(all), func(in incident) bool { return in.side != side || min(max(in.Turn, 1), turns) != i+1 }))
		}
	}
}

// marks spreads incidents across a box, each on its own side of the middle.
func (c card) marks(b box, all []incident) {
	gap := (b.w - 8) / float64(len(all))
	for i, in := range all {
		at := point{b.x + 4 + gap*(float64(i)+0.5), b.y + b.h/2 - 46}
		if in.side == event.Away {
			at.y += 92
		}
		c.mark(in.kind, at, min(22, gap*0.42), inkOf(in.side))
	}
}

// mark draws an incident's symbol. They differ in shape, not just in colour.
func (c *canvas) mark(kind incidentKind, at point, r float64, colour ink) {
	switch kind {
	case touchdown:
		c.ball(at, r*1.25, colour)
	case casualty:
		c.panel(box{at.x - r, at.y - r/3, 2 * r, r * 2 / 3}, r/8, chalk)
		c.panel(box{at.x - r/3, at.y - r, r * 2 / 3, 2 * r}, r/8, chalk)
	case sendingOff:
		c.panel(box{at.x - r*0.72, at.y - r, r * 1.44, 2 * r}, r/5, blood)
	}
}

func (c *canvas) ball(at point, r float64, colour ink) {
	const steps = 24
	tilted := func(along, across float64) point {
		sin, cos := math.Sincos(-math.Pi / 5)
		return point{at.x + r*(along*cos-across*sin), at.y + r*(along*sin+across*cos)}
	}
	var outline []point
	for i := range steps {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / steps)
		outline = append(outline, tilted(cos, 0.6*sin*math.Sqrt(math.Abs(sin))))
	}
	c.fill(outline, colour)
	stitch := func(x, y, w, h float64) {
		c.fill([]point{tilted(x-w, y-h), tilted(x+w, y-h), tilted(x+w, y+h), tilted(x-w, y+h)}, night)
	}
	stitch(0, 0, 0.48, 0.04)
	for _, along := range []float64{-0.26, 0, 0.26} {
		stitch(along, 0, 0.04, 0.18)
	}
}

func inkOf(side event.Side) ink {
	if side == event.Away {
		return amber
	}
	return blue
}
