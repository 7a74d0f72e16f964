package store

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// spareNames keeps the names that other coaches are playing under in matches whose
// events are about to lose text, so that their results still find their teams.
func (t *traces) spareNames(tx *Tx, touched map[int]bool) error {
	running, err := tx.RunningMatches(t.server)
	for _, m := range running {
		if err == nil && touched[m.Number] {
			err = t.spareNamesIn(tx, m.Number)
		}
	}
	if err != nil {
		return err
	}
	return each(tx, func(row scanner) error {
		var coach event.Coach
		var name string
		err := row.Scan(&coach, &name)
		if t.subject.Is(coach) || t.subject.IsNamedIn(name, 0) {
			t.edit(`UPDATE spared_names SET name = '' WHERE server = ? AND coach = ? AND name = ?`, t.server, coach, name)
		}
		return err
	}, `SELECT coach, name FROM spared_names WHERE server = ? AND name <> ''`, t.server)
}

func (t *traces) spareNamesIn(tx *Tx, number int) error {
	events, err := tx.MatchEvents(t.server, number)
	if err != nil {
		return err
	}
	m := match.Fold(events)
	for _, side := range event.Sides() {
		team := m.Team(side)
		played := slices.ContainsFunc(events, func(e event.Event) bool { return e.Coach == team.Coach })
		if team.Name != "" && team.Coach != 0 && played && !t.subject.Is(team.Coach) && !t.subject.IsNamedIn(team.Name, 0) {
			t.edit(`INSERT OR REPLACE INTO spared_names VALUES (?, ?, ?, ?)`, t.server, number, team.Coach, team.Name)
		}
	}
	return nil
}

// SparedName is what a coach's team was called in a running match when someone
// else was forgotten, or "".
func (tx *Tx) SparedName(server Server, number int, coach event.Coach) (string, error) {
	return first(tx, column[string], `SELECT name FROM spared_names WHERE server = ? AND match = ? AND coach = ?`, server, number, coach)
}
