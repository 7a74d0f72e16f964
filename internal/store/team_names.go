package store

import (
	"database/sql/driver"
	"encoding/json"
	"slices"
	"strings"

	"modernc.org/sqlite"

	"dugout/internal/match"
	"dugout/internal/team"
)

// A migration calls team_key to fill in the keys of earlier results.
func init() { //nolint:gochecknoinits // the driver has one list of functions for the whole process
	sqlite.MustRegisterDeterministicScalarFunction("team_key", 1, func(_ *sqlite.FunctionContext, args []driver.Value) (driver.Value, error) {
		name, _ := args[0].(string)
		return string(match.KeyOf(name)), nil
	})
}

// namesPerEdit is how many names are wiped on one reading of those in use.
const namesPerEdit = 500

// A nameID is a row of team_names, or 0 for none.
type nameID int64

// findName finds a team's name, or its key, exactly as it is written.
func (tx *Tx) findName(server Server, text string) (nameID, error) {
	return first(tx, column[nameID], findNameQuery, server, len(text), text)
}

// findNameQuery spells out the last term of team_names_by_size, so that SQLite uses it.
const findNameQuery = `SELECT id FROM team_names WHERE server = ?1 AND size = ?2 AND text = ?3 AND
	(unicode(text) * 100 + unicode(substr(text, -2)) * 10 + unicode(substr(text, -1))) % 251 =
	(unicode(?3) * 100 + unicode(substr(?3, -2)) * 10 + unicode(substr(?3, -1))) % 251`

// keepName is like findName, but adds one that is new.
func (tx *Tx) keepName(server Server, text string) (nameID, error) {
	if strings.TrimSpace(text) == "" {
		return 0, nil
	}
	if id, err := tx.findName(server, text); id != 0 || err != nil {
		return id, err
	}
	added, err := tx.change(`INSERT INTO team_names (server, size, text) VALUES (?, ?, ?)`, server, len(text), text)
	if err != nil {
		return 0, err
	}
	id, err := added.LastInsertId()
	return nameID(id), err
}

// nameTeam gives a team the name that it now has, in the results of the season in play too.
func (tx *Tx) nameTeam(server Server, t team.Team) error {
	spelling, err := tx.keepName(server, t.Name)
	if err != nil {
		return err
	}
	key, err := tx.keepName(server, string(match.KeyOf(t.Name)))
	for _, side := range []string{"home", "away"} {
		if err == nil {
			err = tx.exec(`UPDATE results SET `+side+`_spelling = ?3 WHERE server = ?1 AND `+side+`_team = ?2 AND season = `+seasonInPlay, server, t.ID, spelling)
		}
	}
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE teams SET spelling = ?, key = ?, named_for = coach WHERE server = ? AND id = ?`, spelling, key, server, t.ID)
}

// namesInUse selects the names that server ?1 refers to.
const namesInUse = `SELECT home_spelling FROM results WHERE server = ?1 UNION ALL SELECT away_spelling FROM results WHERE server = ?1 UNION ALL
	SELECT spelling FROM teams WHERE server = ?1 UNION ALL SELECT key FROM teams WHERE server = ?1`

// searchNames lists the edits that wipe the names which nothing refers to any longer: those
// that have been erased, and any that were changed. Each checks that it still is so.
func (t *traces) searchNames(tx *Tx) error {
	t.edits = nil
	unused, err := all(tx, column[nameID], `SELECT id FROM team_names WHERE server = ?1 AND rtrim(text) <> '' AND id NOT IN (`+namesInUse+`)`, t.server)
	for ids := range slices.Chunk(unused, namesPerEdit) {
		list, _ := json.Marshal(ids) // numbers always marshal
		t.edit(`UPDATE team_names SET text = printf('%*s', size, '')
			WHERE id IN (SELECT value FROM json_each(?2)) AND id NOT IN (`+namesInUse+`)`, t.server, string(list))
	}
	return err
}
