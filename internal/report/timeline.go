package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// An incident is a mark on the timeline.
type incident struct {
	match.Moment
	kind incidentKind
	side event.Side // who scored, or who lost a player
}

type incidentKind string

const (
	touchdown  incidentKind = "Touchdown"
	casualty   incidentKind = "Casualty suffered"
	sendingOff incidentKind = "Sent off"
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

const (
	halfHeight   = 156.0
	halfPitch    = halfHeight + 12
	legendHeight = 64.0
)

func halves(s *match.State) int { return min(max(s.Half, 2), match.Overtime) }

func timelineHeight(s *match.State) float64 { return float64(halves(s))*halfPitch + legendHeight }

// timeline draws a strip for each half, with home above its line and away below.
// Marks go in order rather than to scale, as coaches need not track turns.
func (c *canvas) timeline(s *match.State, top float64) {
	all := incidents(s)
	for i, name := range []string{"1st", "2nd", "OT"}[:halves(s)] {
		own := slices.DeleteFunc(slices.Clone(all), func(in incident) bool { return min(in.Half, match.Overtime) != i+1 })
		blank := "Nothing recorded"
		if i+1 > s.Half && s.Ended == nil {
			blank = "Still to play"
		}
		c.half(box{margin, top, width - 2*margin, halfHeight}, name, own, blank)
		top += halfPitch
	}
	x := margin + 20
	for _, kind := range []incidentKind{touchdown, casualty, sendingOff} {
		c.mark(kind, point{x, top + 20}, 16, mist)
		x += c.write(string(kind), point{x + 32, top + 30}, style{regular, small, mist, left}) + 84
	}
}

func (c *canvas) half(b box, name string, all []incident, blank string) {
	c.panel(b, 16, turf)
	middle := b.y + b.h/2
	c.write(name, point{b.x + 50, middle + 11}, style{bold, 32, chalk, centre})
	c.panel(box{b.x + 98, b.y + 14, 6, b.h/2 - 18}, 3, blue)
	c.panel(box{b.x + 98, middle + 4, 6, b.h/2 - 18}, 3, amber)
	start, length := b.x+116, b.w-132
	if len(all) == 0 {
		c.write(blank, point{start + length/2, middle + 10}, style{regular, small, mist, centre})
		return
	}
	c.panel(box{start, middle - 1, length, 2}, 0, line)
	gap := length / float64(len(all))
	for i, in := range all {
		at := point{start + gap*(float64(i)+0.5), middle - 46}
		if in.side == event.Away {
			at.y = middle + 46
		}
		c.mark(in.kind, at, min(22, gap*0.4), inkOf(in.side))
		c.tick(in.Turn, point{at.x, middle}, gap)
	}
}

// tick marks the line, with the turn if that is known and there is room.
func (c *canvas) tick(turn int, at point, room float64) {
	const needs = 50
	if turn == 0 || room < needs {
		c.disc(at, min(5, room/3), line)
		return
	}
	c.panel(box{at.x - needs/2, at.y - 4, needs, 8}, 0, turf)
	c.write(fmt.Sprint("T", turn), point{at.x, at.y + 10}, style{regular, small, chalk, centre})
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
