package store

import (
	"encoding/json"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/tables"
)

// resultFigures are a result's columns, less its names.
const resultFigures = `match, season, at, channel, stage, host, conceder, short, shootout,
	abandoned, confirmed, recorded, published, unplayed, excused, void, ruled, revision,
	win, draw, loss, concede, conceded_score, rematch_fine, rut_matches, rut_opponents,
	home_coach, home_team, home_named_by, home_touchdowns, home_casualties,
	away_coach, away_team, away_named_by, away_touchdowns, away_casualties`

const (
	resultNames = `coalesce((SELECT text FROM team_names WHERE id = home_spelling), ''),
		coalesce((SELECT text FROM team_names WHERE id = away_spelling), '')`
	resultColumns = resultFigures + `, ` + resultNames
)

// counts is [league.Result.Counts] as a condition.
const counts = `confirmed AND NOT abandoned AND NOT void AND stage <> 'friendly'`

// resultFields points to a result's fields, in the order of resultFigures.
func resultFields(r *league.Result) []any {
	terms, points := &r.Terms, &r.Terms.Points
	fields := []any{
		&r.Match, &r.Season, &r.At, &r.Channel, &r.Stage, &r.Host, &r.Conceder, &r.Short, &r.Shootout,
		&r.Abandoned, &r.Confirmed, &r.Recorded, &r.Published, &r.Unplayed, &r.Excused, &r.Void, &r.Ruled, &r.Revision,
		&points.Win, &points.Draw, &points.Loss, &points.Concede, &terms.ConcededScore, &terms.RematchFine, &terms.RutMatches, &terms.RutOpponents,
	}
	for _, side := range event.Sides() {
		t := r.Teams.Of(side)
		fields = append(fields, &t.Coach, &t.ID, &t.NamedBy, &t.Touchdowns, &t.Casualties)
	}
	return fields
}

func scanResult(row scanner) (league.Result, error) {
	var r league.Result
	err := row.Scan(append(resultFields(&r), &r.Teams.Home.Name, &r.Teams.Away.Name)...)
	return r, err
}

// SaveResult adds or replaces a match's result, after [Tx.IdentifyTeams].
func (tx *Tx) SaveResult(server Server, r league.Result) error {
	if err := tx.IdentifyTeams(server, &r); err != nil {
		return err
	}
	values := append([]any{server}, resultFields(&r)...)
	for _, side := range event.Sides() {
		spelling, err := tx.keepName(server, r.Teams.Of(side).Name)
		if err != nil {
			return err
		}
		values = append(values, spelling)
	}
	return tx.exec(`INSERT OR REPLACE INTO results (server, `+resultFigures+`, home_spelling, away_spelling)
		VALUES (?`+strings.Repeat(", ?", len(values)-1)+`)`, values...)
}

// Result finds a finished match's result. Its Match is 0 if there is none.
func (tx *Tx) Result(server Server, match int) (league.Result, error) {
	return first(tx, scanResult, `SELECT `+resultColumns+` FROM results WHERE server = ? AND match = ?`, server, match)
}

// Results returns all of a season's results in the order that they came in. It
// reads no other season's, and no events.
func (tx *Tx) Results(server Server, season int) (league.History, error) {
	return all(tx, scanResult, `
		SELECT `+resultColumns+` FROM results INDEXED BY results_by_season
		WHERE server = ? AND season = ? ORDER BY at, match`, server, season)
}

// HasResults reports whether any match has finished in a season.
func (tx *Tx) HasResults(server Server, season int) (bool, error) {
	return first(tx, column[bool], `SELECT 1 FROM results INDEXED BY results_by_season WHERE server = ? AND season = ? LIMIT 1`, server, season)
}

// ResultsOf is like [Tx.Results], for the matches that either of two coaches played.
func (tx *Tx) ResultsOf(server Server, season int, a, b event.Coach) (league.History, error) {
	return all(tx, scanResult, `
		SELECT `+resultColumns+` FROM results INDEXED BY results_by_season
		WHERE server = ?1 AND season = ?2 AND (home_coach IN (?3, ?4) OR away_coach IN (?3, ?4)) ORDER BY at, match`, server, season, a, b)
}

// RecentResultsOf is the part of [Tx.ResultsOf] that is cheap enough for a write: those
// that count, among each coach's latest 40 home results and latest 40 away.
func (tx *Tx) RecentResultsOf(server Server, season int, a, b event.Coach) (league.History, error) {
	latest := func(side, coach string) string {
		return `SELECT * FROM (SELECT match FROM results INDEXED BY results_by_` + side + `_coach
			WHERE server = ?1 AND ` + side + `_coach = ` + coach + ` AND ` + counts + ` ORDER BY at DESC LIMIT 40)`
	}
	return all(tx, scanResult, `
		SELECT `+resultColumns+` FROM (`+
		latest("home", "?3")+` UNION `+latest("away", "?3")+` UNION `+latest("home", "?4")+` UNION `+latest("away", "?4")+`
		) CROSS JOIN results USING (match) WHERE server = ?1 AND +season = ?2 ORDER BY at, match`, server, season, a, b)
}

// PointsInUse lists the rulesets' points among the latest results in a season's table.
func (tx *Tx) PointsInUse(server Server, season int) ([]tables.Points, error) {
	return all(tx, func(row scanner) (p tables.Points, err error) {
		err = row.Scan(&p.Win, &p.Draw, &p.Loss, &p.Concede)
		return p, err
	}, `SELECT DISTINCT win, draw, loss, concede FROM (
			SELECT * FROM results INDEXED BY results_by_season WHERE server = ? AND season = ? ORDER BY at DESC LIMIT 500
		) WHERE stage = 'league' AND `+counts, server, season)
}

// ChangeResult replaces a result, and keeps the change that brought it to its revision.
func (tx *Tx) ChangeResult(server Server, r league.Result, c league.Change) error {
	what, err := json.Marshal(c.What)
	if err != nil {
		return err
	}
	if err := tx.SaveResult(server, r); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO result_changes VALUES (?, ?, ?, ?, ?, ?, ?)`, server, r.Match, r.Revision, c.Coach, c.Consent, string(what), c.Reason)
}

// ResultChanges lists what has been done to a result, oldest first.
func (tx *Tx) ResultChanges(server Server, match int) ([]league.Change, error) {
	return all(tx, func(row scanner) (league.Change, error) {
		var c league.Change
		var what []byte
		if err := row.Scan(&c.Coach, &c.Consent, &what, &c.Reason); err != nil {
			return c, err
		}
		err := json.Unmarshal(what, &c.What)
		return c, err
	}, `SELECT coach, consent, what, reason FROM result_changes WHERE server = ? AND match = ? ORDER BY revision`, server, match)
}

// RequestResult notes that an event awaits confirmation, with the revision of
// the result that it would change.
func (tx *Tx) RequestResult(server Server, channel chat.ChannelID, n, revision int) error {
	return tx.exec(`INSERT INTO result_requests VALUES (?, ?, ?, ?)`, server, channel, n, revision)
}

// TakeResultRequest closes what [Tx.RequestResult] noted, and reports whether it
// was open at that revision.
func (tx *Tx) TakeResultRequest(server Server, channel chat.ChannelID, n, revision int) (bool, error) {
	done, err := tx.change(`DELETE FROM result_requests WHERE server = ? AND channel = ? AND n = ? AND revision = ?`, server, channel, n, revision)
	if err != nil {
		return false, err
	}
	rows, err := done.RowsAffected()
	return rows > 0, err
}
