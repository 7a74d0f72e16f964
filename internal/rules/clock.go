package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// clock moves both turn markers. Where they are not known, it states each case.
func (p *Play) clock(clock tables.Clock, kicker event.Side) {
	known := p.inMatch && p.Match.TurnsKnown()
	kickers, receivers := p.Match.Team(kicker).Turn, p.Match.Team(kicker.Other()).Turn
	last := p.Book.Numbers.Turns
	switch {
	case clock == tables.ClockForward:
		p.moveMarkers(p.Roll("Turns lost", "d6").Total)
	case clock == tables.ClockInjuryTime:
		by := p.clockDie()
		if by < 0 && !known {
			p.Announce("Both markers go back one").Text = "If that would be before turn 1, they go forward one instead."
			return
		}
		if by < 0 && min(kickers, receivers) <= 1 {
			p.Say("They cannot go back before turn 1.")
			by = 1
		}
		p.moveMarkers(by)
	case clock == tables.ClockTimeOut && !known:
		p.Say("If the kickers' marker is on %d or later, both markers go back one. Otherwise they go forward one.", last-2)
	case clock == tables.ClockTimeOut && kickers >= last-2:
		p.moveMarkers(-1)
	case clock == tables.ClockRiot && !known:
		p.Say("If the receivers' marker is on %d, both markers go back one. If they have had no turn this half, forward one. Otherwise:", last-1)
		p.moveMarkers(p.clockDie())
	case clock == tables.ClockRiot && receivers == last-1:
		p.moveMarkers(-1)
	case clock == tables.ClockRiot && receivers > 0:
		p.moveMarkers(p.clockDie())
	default:
		p.moveMarkers(1)
	}
}

// clockDie is one turn forward on 1-3, and one back on 4-6.
func (p *Play) clockDie() int {
	if p.Roll("Clock", "d6").Total <= 3 {
		return 1
	}
	return -1
}

func (p *Play) moveMarkers(by int) {
	step := p.Announce("Both markers go forward %d", by)
	if by < 0 {
		step.Result = event.Phrasef("Both markers go back %d", -by)
	}
	if !p.inMatch || !p.Match.TurnsKnown() {
		return
	}
	var markers event.BySide[int]
	for _, side := range event.Sides() {
		*markers.Of(side) = min(max(p.Match.Team(side).Turn+by, 0), p.Book.Numbers.Turns)
	}
	p.Change(event.Clock{Markers: markers})
	step.Text = event.Phrasef("%s are on %d and %s on %d.", event.Home, markers.Home, event.Away, markers.Away)
	if p.halfIsOver() {
		step.Text += " That ends the half."
	}
}
