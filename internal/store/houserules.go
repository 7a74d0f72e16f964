package store

import (
	"time"

	"dugout/internal/chat"
)

// MaxUploads is how many of a server's uploads may wait at once.
const MaxUploads = 5

// A HouseRule is one of a server's own tables or rulesets.
type HouseRule struct {
	Name string
	Kind HouseKind
	Body string // its stored form
}

// HouseKind says what a house rule is.
type HouseKind string

// The kinds of house rule.
const (
	HouseTable   HouseKind = "table"
	HouseRuleset HouseKind = "ruleset"
)

// A HouseVersion is one state of a server's house rules, and never recurs. It
// is 0 if there have never been any.
type HouseVersion int64

// HouseVersion says how a server's house rules stand.
func (tx *Tx) HouseVersion(server Server) (HouseVersion, error) {
	return first(tx, column[HouseVersion], `SELECT version FROM house_versions WHERE server = ?`, string(server))
}

// HouseRules returns all of a server's.
func (tx *Tx) HouseRules(server Server) ([]HouseRule, error) {
	return all(tx, func(row scanner) (HouseRule, error) {
		var r HouseRule
		err := row.Scan(&r.Name, &r.Kind, &r.Body)
		return r, err
	}, `SELECT name, kind, body FROM house_rules WHERE server = ?`, server)
}

// SaveHouseRule adds a house rule, or replaces its namesake.
func (tx *Tx) SaveHouseRule(server Server, by chat.InteractionID, r HouseRule) error {
	if err := tx.exec(`INSERT OR REPLACE INTO house_rules VALUES (?, ?, ?, ?)`, server, r.Name, r.Kind, r.Body); err != nil {
		return err
	}
	return tx.houseChanged(server, by)
}

// DropHouseRule removes a house rule.
func (tx *Tx) DropHouseRule(server Server, by chat.InteractionID, name string) error {
	if err := tx.exec(`DELETE FROM house_rules WHERE server = ? AND name = ?`, server, name); err != nil {
		return err
	}
	return tx.houseChanged(server, by)
}

func (tx *Tx) houseChanged(server Server, by chat.InteractionID) error {
	return tx.exec(`INSERT OR REPLACE INTO house_versions VALUES (?, ?)`, server, int64(by))
}

// SetLeagueRules changes a server's rules, and leaves its other choices.
func (tx *Tx) SetLeagueRules(server Server, name string) error {
	return tx.exec(`
		INSERT INTO leagues (server, rules) VALUES (?, ?)
		ON CONFLICT (server) DO UPDATE SET rules = excluded.rules`, server, name)
}

// An Upload is a house rule that waits to be applied. Its Name is empty if none was found.
type Upload struct {
	HouseRule
	Version HouseVersion // that it was checked against
}

// HoldUpload keeps an upload for a while. It drops the server's oldest beyond
// [MaxUploads], and any server's that have expired.
func (tx *Tx) HoldUpload(server Server, id chat.InteractionID, u Upload, now time.Time, wait time.Duration) error {
	err := tx.exec(`INSERT OR REPLACE INTO house_uploads VALUES (?, ?, ?, ?, ?, ?, ?)`,
		server, int64(id), u.Version, now.Add(wait).UnixMilli(), u.Name, u.Kind, u.Body)
	if err != nil {
		return err
	}
	return tx.exec(`
		DELETE FROM house_uploads WHERE expires <= ?2 OR server = ?1 AND id NOT IN (
			SELECT id FROM house_uploads WHERE server = ?1 ORDER BY id DESC LIMIT ?3)`, server, now.UnixMilli(), MaxUploads)
}

// TakeUpload removes an upload, and returns it unless it has expired.
func (tx *Tx) TakeUpload(server Server, id chat.InteractionID, now time.Time) (Upload, error) {
	u, err := first(tx, func(row scanner) (Upload, error) {
		var u Upload
		err := row.Scan(&u.Version, &u.Name, &u.Kind, &u.Body)
		return u, err
	}, `SELECT version, name, kind, body FROM house_uploads WHERE server = ? AND id = ? AND expires > ?`, server, int64(id), now.UnixMilli())
	if err != nil {
		return u, err
	}
	return u, tx.exec(`DELETE FROM house_uploads WHERE server = ? AND id = ?`, server, int64(id))
}
