package sheet

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// What a typed sheet may say of a player's health, besides [tables.Niggle] or a characteristic.
const (
	Fit        = "fit"
	MissesNext = "mng"
	Dead       = "dead"
)

// addWounds prefers what a typed sheet says of a player to what was logged.
func (t *tally) addWounds() {
	for _, i := range t.match.Injuries {
		if i.Side == t.side && i.Casualty && !i.Saved && i.Wound.Harm != "" {
			line := t.line(match.Called{Name: i.Player, Who: i.Who})
			line.Wounds = append(line.Wounds, i.Wound.Name)
			line.Dead, line.Misses = line.Dead || i.Wound.Harm == event.Dead, line.Misses || i.Wound.Harm == event.SeriouslyInjured
			t.worsenByRow(line, i.Wound.Name)
		}
	}
	for _, reported := range t.team.Report {
		if reported.Hurt == nil {
			continue
		}
		line := t.line(reported.Called)
		*line = Line{Called: line.Called, ID: line.ID, Deeds: line.Deeds, SPP: line.SPP, Dead: slices.Contains(reported.Hurt, Dead)}
		for _, hurt := range reported.Hurt {
			line.Misses = line.Misses || hurt != Fit
			line.worsen(tables.Stat(hurt))
		}
	}
	for i := range t.lines {
		line, p := &t.lines[i], t.match.Player(t.lines[i].Who)
		if Idle(t.match, t.rules) || p != nil && p.Hired == event.Star {
			line.Dead, line.Misses = false, false
		}
		if line.Misses = line.Misses && !line.Dead; !line.Misses {
			line.Worsens, line.Niggles = nil, 0
		}
	}
}

func (t *tally) worsenByRow(line *Line, wound event.Fact) {
	for _, part := range []string{"first", "second"} { // of two wounds at once
		if one, ok := wound.With[part].(event.Fact); ok {
			t.worsenByRow(line, one)
		}
	}
	if table := t.rules.Tables[wound.Table]; table != nil && wound.Rules == "" {
		row, _ := table.RowByID(wound.Row)
		line.worsen(row.Effect.Worsens)
	}
}

func (l *Line) worsen(what tables.Stat) {
	if what == tables.Niggle {
		l.Niggles++
	} else if slices.Contains(tables.AllStats(), what) {
		l.Worsens = append(l.Worsens, what)
	}
}
