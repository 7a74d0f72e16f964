package store

import (
	"database/sql/driver"

	"modernc.org/sqlite"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
)

// A migration calls team_key to fill in the keys of earlier results.
func init() { //nolint:gochecknoinits // the driver has one list of functions for the whole process
	sqlite.MustRegisterDeterministicScalarFunction("team_key", 1, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		name, _ := args[0].(string)
		return string(match.KeyOf(name)), nil
	})
}

// TeamOwner finds whose a team is: the coach that it was last moved to, or else the
// coach of its first result that counts, leaving out one match. It is 0 if nobody's.
func (tx *Tx) TeamOwner(server Server, name string, except int) (event.Coach, error) {
	key, err := tx.findName(server, string(match.KeyOf(name)))
	if key == 0 || err != nil {
		return 0, err
	}
	return first(tx, column[event.Coach], `
		SELECT coalesce(
			(SELECT coach FROM transfers WHERE server = ?1 AND key = ?2 ORDER BY id DESC LIMIT 1),
			(SELECT coach FROM (
				SELECT * FROM (SELECT season, match, home_coach AS coach FROM results INDEXED BY results_by_home_team
					WHERE server = ?1 AND home_key = ?2 AND match <> ?3 AND `+counts+` ORDER BY season, match LIMIT 1) UNION ALL
				SELECT * FROM (SELECT season, match, away_coach FROM results INDEXED BY results_by_away_team
					WHERE server = ?1 AND away_key = ?2 AND match <> ?3 AND `+counts+` ORDER BY season, match LIMIT 1)
			) ORDER BY season, match LIMIT 1), 0)`, server, key, except)
}

// teamNumber is the number that a name has in a season, or 0.
func (tx *Tx) teamNumber(server Server, season int, key nameID) (int64, error) {
	return first(tx, column[int64], `
		SELECT home_team FROM results INDEXED BY results_by_home_team WHERE server = ?1 AND home_key = ?2 AND season = ?3 UNION ALL
		SELECT away_team FROM results INDEXED BY results_by_away_team WHERE server = ?1 AND away_key = ?2 AND season = ?3
		LIMIT 1`, server, key, season)
}

// TransferTeam moves a team to a coach, at a time in Unix milliseconds.
func (tx *Tx) TransferTeam(server Server, season int, at int64, name string, to event.Coach) error {
	key, err := tx.keepName(server, string(match.KeyOf(name)))
	if err != nil {
		return err
	}
	team, err := tx.teamNumber(server, season, key)
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO transfers (server, season, at, team, key, coach) VALUES (?, ?, ?, ?, ?, ?)`,
		server, season, at, team, key, to)
}

// Transfers lists a season's, oldest first.
func (tx *Tx) Transfers(server Server, season int) ([]league.Transfer, error) {
	return all(tx, func(row scanner) (t league.Transfer, err error) {
		err = row.Scan(&t.Team, &t.Coach, &t.At)
		return t, err
	}, `SELECT team, coach, at FROM transfers WHERE server = ? AND season = ? ORDER BY id`, server, season)
}

// TeamNames lists the teams that a viewer has coached or may know of, as last spelt
// and most recently played first: one coach's own, and then the others.
func (tx *Tx) TeamNames(server Server, viewer league.Viewer, coach event.Coach) (own, others []string, err error) {
	const mostOwn, mostOthers = 100, 2000 // results
	const visible = `(confirmed AND NOT abandoned AND stage <> 'friendly' OR published OR channel = ?4 OR ?5)`
	listed := map[nameID]bool{0: true}
	err = each(tx, func(row scanner) error {
		var key nameID
		var name string
		var owner event.Coach
		err := row.Scan(&key, &name, &owner)
		switch {
		case listed[key]:
		case owner == coach && coach != 0:
			own = append(own, name)
		default:
			others = append(others, name)
		}
		listed[key] = true
		return err
	}, `
		WITH latest(number) AS (
			SELECT * FROM (SELECT match FROM results WHERE server = ?1 ORDER BY match DESC LIMIT ?7) UNION
			SELECT * FROM (SELECT match FROM results INDEXED BY results_by_home_coach WHERE server = ?1 AND home_coach = ?2 ORDER BY at DESC LIMIT ?6) UNION
			SELECT * FROM (SELECT match FROM results INDEXED BY results_by_away_coach WHERE server = ?1 AND away_coach = ?2 ORDER BY at DESC LIMIT ?6)
		), sides AS (
			SELECT match, iif(home, home_key, away_key) AS key, iif(home, home_spelling, away_spelling) AS spelling,
				iif(home, home_coach, away_coach) AS coach, home, `+visible+` AS visible
			FROM latest CROSS JOIN results ON server = ?1 AND match = number CROSS JOIN (SELECT 1 AS home UNION ALL SELECT 0)
		)
		SELECT key, coalesce((SELECT text FROM team_names WHERE id = spelling), ''),
			coalesce((SELECT coach FROM transfers WHERE server = ?1 AND key = sides.key ORDER BY id DESC LIMIT 1), coach)
		FROM sides WHERE visible OR coach = ?3 AND coach <> 0 ORDER BY match DESC, home DESC`,
		server, coach, viewer.Coach, viewer.Channel, viewer.Commissioner, mostOwn, mostOthers)
	return own, others, err
}
