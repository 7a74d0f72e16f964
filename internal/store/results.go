package store

import (
	"strings"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
)

const resultColumns = `match, season, at, channel, stage, host, conceder,
	abandoned, confirmed, recorded, published, void, ruled, revision,
	win, draw, loss, concede, rematch_fine, rut_matches, rut_opponents,
	home_coach, home_team, home_name, home_named_by, home_touchdowns, home_casualties,
	away_coach, away_team, away_name, away_named_by, away_touchdowns, away_casualties`

// resultFields points to a result's fields, in the order of resultColumns.
func resultFields(r *league.Result) []any {
	terms, points := &r.Terms, &r.Terms.Points
	fields := []any{
		&r.Match, &r.Season, &r.At, &r.Channel, &r.Stage, &r.Host, &r.Conceder,
		&r.Abandoned, &r.Confirmed, &r.Recorded, &r.Published, &r.Void, &r.Ruled, &r.Revision,
		&points.Win, &points.Draw, &points.Loss, &points.Concede, &terms.RematchFine, &terms.RutMatches, &terms.RutOpponents,
	}
	for _, side := range event.Sides() {
		t := r.Teams.Of(side)
		fields = append(fields, &t.Coach, &t.Number, &t.Name, &t.NamedBy, &t.Touchdowns, &t.Casualties)
	}
	return fields
}

func scanResult(row scanner) (league.Result, error) {
	var r league.Result
	err := row.Scan(resultFields(&r)...)
	return r, err
}

// SaveResult adds or replaces a match's result, and numbers its teams.
func (tx *Tx) SaveResult(server Server, r league.Result) error {
	teams, err := all(tx, func(row scanner) (t league.Team, err error) {
		err = row.Scan(&t.Number, &t.Name)
		return t, err
	}, `SELECT home_team, home_name FROM results INDEXED BY results_by_season WHERE server = ?1 AND season = ?2 UNION
		SELECT away_team, away_name FROM results INDEXED BY results_by_season WHERE server = ?1 AND season = ?2`, server, r.Season)
	if err != nil {
		return err
	}
	r.NumberTeams(teams)
	fields := resultFields(&r)
	return tx.exec(`INSERT OR REPLACE INTO results (server, `+resultColumns+`) VALUES (?`+strings.Repeat(", ?", len(fields))+`)`,
		append([]any{server}, fields...)...)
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

// LatestResults returns up to limit of a server's results from any season, newest first.
func (tx *Tx) LatestResults(server Server, limit int) ([]league.Result, error) {
	return all(tx, scanResult, `SELECT `+resultColumns+` FROM results WHERE server = ? ORDER BY match DESC LIMIT ?`, server, limit)
}

// ChangeResult replaces a result, and keeps the change that brought it to its revision.
func (tx *Tx) ChangeResult(server Server, r league.Result, c league.Change) error {
	if err := tx.SaveResult(server, r); err != nil {
		return err
	}
	return tx.exec(`INSERT INTO result_changes VALUES (?, ?, ?, ?, ?, ?, ?)`, server, r.Match, r.Revision, c.Coach, c.Consent, c.What, c.Reason)
}

// ResultChanges lists what has been done to a result, oldest first.
func (tx *Tx) ResultChanges(server Server, match int) ([]league.Change, error) {
	return all(tx, func(row scanner) (league.Change, error) {
		var c league.Change
		err := row.Scan(&c.Coach, &c.Consent, &c.What, &c.Reason)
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
