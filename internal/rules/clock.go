package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// moveClock moves both turn markers. Where they are not known, it states each case.
func moveClock(p *Play, clock tables.Clock, kicker event.Side) {
	known := p.inMatch && p.Match.TurnsKnown()
	kickers, receivers := p.Match.Team(kicker).Turn, p.Match.Team(kicker.Other()).Turn
	last := p.Book.Numbers.Turns
	switch {
	case clock == tables.ClockForward:
		moveMarkers(p, p.Roll("turns-lost", "d6").Total)
	case clock == tables.ClockInjuryTime:
		by := clockDie(p)
		if by < 0 && !known {
			p.Say("markers-back-if-possible")
			return
		}
		if by < 0 && min(kickers, receivers) <= 1 {
			p.Say("markers-at-start")
			by = 1
		}
		moveMarkers(p, by)
	case clock == tables.ClockTimeOut && !known:
		p.Say("time-out-cases", "turn", last-2)
	case clock == tables.ClockTimeOut && kickers >= last-2:
		moveMarkers(p, -1)
	case clock == tables.ClockRiot && !known:
		p.Say("riot-cases", "turn", last-1)
		moveMarkers(p, clockDie(p))
	case clock == tables.ClockRiot && receivers == last-1:
		moveMarkers(p, -1)
	case clock == tables.ClockRiot && receivers > 0:
		moveMarkers(p, clockDie(p))
	default:
		moveMarkers(p, 1)
	}
}

// clockDie is one turn forward on 1-3, and one back on 4-6.
func clockDie(p *Play) int {
	if p.Roll("clock", "d6").Total <= 3 {
		return 1
	}
	return -1
}

func moveMarkers(p *Play, by int) {
	step := p.Say("markers-moved", "back", by < 0, "turns", max(by, -by))
	if !p.inMatch || !p.Match.TurnsKnown() {
		return
	}
	var markers event.BySide[int]
	for _, side := range event.Sides() {
		*markers.Of(side) = min(max(p.Match.Team(side).Turn+by, 0), p.Book.Numbers.Turns)
	}
	p.Change(event.Clock{Markers: markers})
	step.Note("markers-now", "home_turn", markers.Home, "away_turn", markers.Away)
	if halfIsOver(p) {
		step.Note("markers-end-half")
	}
}
