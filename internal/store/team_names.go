package store

import (
	"strings"

	"dugout/internal/match"
)

// A nameID is a row of team_names, or 0 for none.
type nameID int64

// findName finds a team's name, or its key, exactly as it is written.
func (tx *Tx) findName(server Server, text string) (nameID, error) {
	return first(tx, column[nameID], `SELECT id FROM team_names WHERE server = ? AND size = ? AND text = ?`, server, len(text), text)
}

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

// searchNames lists the edits that wipe the names which nothing refers to any longer: those
// that have been erased from every result, and any that were amended away.
func (t *traces) searchNames(tx *Tx) error {
	t.edits = nil
	return each(tx, func(row scanner) error {
		var id nameID
		var name string
		err := row.Scan(&id, &name)
		t.edits = append(t.edits, func(tx *Tx) error { return tx.wipeName(t.server, id, name) })
		return err
	}, `SELECT id, text FROM team_names WHERE server = ?1 AND rtrim(text) <> '' AND id NOT IN (
			SELECT home_spelling FROM results WHERE server = ?1 UNION SELECT home_key FROM results WHERE server = ?1 UNION
			SELECT away_spelling FROM results WHERE server = ?1 UNION SELECT away_key FROM results WHERE server = ?1 UNION
			SELECT key FROM transfers WHERE server = ?1)`, t.server)
}

// wipeName overwrites a name, unless a result has taken it up since it was found.
func (tx *Tx) wipeName(server Server, id nameID, name string) error {
	key, err := tx.findName(server, string(match.KeyOf(name)))
	if err != nil {
		return err
	}
	return tx.exec(`UPDATE team_names SET text = printf('%*s', size, '') WHERE id = ?2 AND NOT (?3 <> 0 AND (
		EXISTS (SELECT 1 FROM results INDEXED BY results_by_home_team WHERE server = ?1 AND home_key = ?3 AND ?2 IN (home_key, home_spelling)) OR
		EXISTS (SELECT 1 FROM results INDEXED BY results_by_away_team WHERE server = ?1 AND away_key = ?3 AND ?2 IN (away_key, away_spelling))))`,
		server, id, key)
}
