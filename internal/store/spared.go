package store

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// spareNames keeps the names that other coaches are playing under, where an
// event's text is about to be erased, so that their results still find their teams.
func (tx *Tx) spareNames(t *Traces) error {
	running, err := all(tx, column[int], `SELECT number FROM matches WHERE server = ? AND last_n IS NULL`, t.server)
	for _, number := range running {
		if err == nil && t.matches[number] {
			err = tx.spareNamesIn(t, number)
		}
	}
	return err
}

func (tx *Tx) spareNamesIn(t *Traces, number int) error {
	events, err := tx.MatchEvents(t.server, number)
	if err != nil {
		return err
	}
	m := match.Fold(events)
	for _, side := range event.Sides() {
		team := m.Team(side)
		played := slices.ContainsFunc(events, func(e event.Event) bool { return e.Coach == team.Coach })
		if team.Name == "" || team.Coach == 0 || team.Coach == t.subject.Coach || !played {
			continue
		}
		if err := tx.exec(`INSERT OR REPLACE INTO spared_names VALUES (?, ?, ?, ?)`, t.server, number, team.Coach, team.Name); err != nil {
			return err
		}
	}
	return nil
}

// SparedName is what a coach's team was called in a running match when someone
// else was forgotten, or "".
func (tx *Tx) SparedName(server Server, number int, coach event.Coach) (string, error) {
	return first(tx, column[string], `SELECT name FROM spared_names WHERE server = ? AND match = ? AND coach = ?`, server, number, coach)
}
