package store

import (
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/team"
)

// IdentifyTeams gives each named side of a result its team, if it has none or has been
// renamed since it was saved. A name that is new founds a team.
func (tx *Tx) IdentifyTeams(server Server, r *league.Result) error {
	saved, err := tx.Result(server, r.Match)
	for _, side := range event.Sides() {
		t, was := r.Teams.Of(side), saved.Teams.Of(side)
		renamed := t.ID == was.ID && match.KeyOf(t.Name) != match.KeyOf(was.Name)
		if err == nil && t.Coach != 0 && match.KeyOf(t.Name) != "" && (t.ID == 0 || renamed) {
			err = tx.identify(server, *r, t)
		}
	}
	return err
}

func (tx *Tx) identify(server Server, r league.Result, side *league.Team) error {
	b, err := tx.bearerOf(server, side.Name, side.Coach, r.Match)
	switch {
	case err != nil:
	case b.id == 0:
		var t team.Team
		err = tx.AddEntries(server, &t, team.Entry{Kind: team.Fielded, At: r.At, Name: side.Name, Coach: side.Coach})
		side.ID = t.ID
	case b.coach == side.Coach || r.Counts():
		side.ID = b.id
	default:
		side.ID = 0
	}
	return err
}

// TeamResults lists the results of a team, from a season on, oldest first.
func (tx *Tx) TeamResults(server Server, t team.Team, since int) (league.History, error) {
	return all(tx, scanResult, `
		SELECT `+resultColumns+` FROM (
			SELECT match FROM results INDEXED BY results_by_home_team WHERE server = ?1 AND home_team = ?2 AND season >= ?3 UNION
			SELECT match FROM results INDEXED BY results_by_away_team WHERE server = ?1 AND away_team = ?2 AND season >= ?3
		) CROSS JOIN results USING (match) WHERE server = ?1 ORDER BY at, match`, server, t.ID, since)
}

// LatestResults lists a team's newest results that count, newest first. It reads no others that count.
func (tx *Tx) LatestResults(server Server, id roster.TeamID, most int) ([]league.Result, error) {
	as := func(side string) string {
		return `SELECT match FROM (SELECT match FROM results INDEXED BY results_by_` + side + `_team
			WHERE server = ?1 AND ` + side + `_team = ?2 AND ` + counts + ` ORDER BY season DESC, match DESC LIMIT ?3)`
	}
	return all(tx, scanResult, `SELECT `+resultColumns+` FROM (`+as("home")+` UNION `+as("away")+`)
		CROSS JOIN results USING (match) WHERE server = ?1 ORDER BY season DESC, match DESC LIMIT ?3`, server, id, most)
}
