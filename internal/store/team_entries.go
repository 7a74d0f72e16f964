package store

import (
	"encoding/json"
	"slices"

	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/roster"
	"dugout/internal/team"
)

// AddEntries appends to a team's history, and brings t up to date. A team with no ID is
// founded by its first entry, which gives its name and coach.
func (tx *Tx) AddEntries(server Server, t *team.Team, entries ...team.Entry) (err error) {
	if t.ID == 0 {
		if t.ID, err = first(tx, column[roster.TeamID], `SELECT coalesce(max(id), 0) + 1 FROM teams WHERE server = ?`, server); err != nil {
			return err
		}
	}
	renamed := slices.ContainsFunc(entries, func(e team.Entry) bool { return e.Name != "" })
	for _, e := range entries {
		*t = t.After(e)
		if err := tx.addEntry(server, *t, e); err != nil {
			return err
		}
	}
	if err := tx.saveTeam(server, *t); err != nil || !renamed {
		return err
	}
	return tx.nameTeam(server, *t)
}

// unlistedWord is the player of a row of team_words that holds a [roster.Unlisted].
const unlistedWord = -1

// addEntry saves the entry that has just made a team what it is, and its typed text apart.
func (tx *Tx) addEntry(server Server, t team.Team, e team.Entry) error {
	body, err := json.Marshal(e)
	keep := func(player roster.PlayerID, coach event.Coach, text string) {
		if err == nil && text != "" {
			err = tx.exec(`INSERT INTO team_words VALUES (NULL, ?, ?, ?, ?, ?, ?)`, server, t.ID, t.Entries, player, coach, text)
		}
	}
	keep(0, e.By, e.Reason)
	for _, p := range e.Joins {
		keep(p.ID, t.Coach, p.Name)
	}
	for _, word := range e.Unlisted {
		keep(unlistedWord, t.Coach, string(word))
	}
	for _, c := range e.Changes {
		keep(c.ID, t.Coach, c.Name)
	}
	if err != nil {
		return err
	}
	return tx.exec(`INSERT INTO team_entries VALUES (?1, ?2, ?3, ?4, iif(?5, `+seasonInPlay+`, NULL), ?6)`,
		server, t.ID, t.Entries, e.Match, e.Kind == team.Transferred, string(body))
}

// seasonInPlay is the number of server ?1's season.
const seasonInPlay = `(SELECT coalesce(max(number), 1) FROM seasons WHERE server = ?1)`

const entryColumns = `body, coalesce((SELECT rtrim(text) FROM team_words w WHERE w.server = e.server AND w.team = e.team AND player = 0 AND entry = n), '')`

// Entries is a team's whole history, oldest first. Those who join or leave have their latest names.
func (tx *Tx) Entries(server Server, id roster.TeamID) ([]team.Entry, error) {
	return tx.entries(server, id, `SELECT `+entryColumns+` FROM team_entries e WHERE server = ? AND team = ? ORDER BY n`)
}

// MatchEntries is the part of [Tx.Entries] that one match caused.
func (tx *Tx) MatchEntries(server Server, id roster.TeamID, match int) ([]team.Entry, error) {
	return tx.entries(server, id, `SELECT `+entryColumns+` FROM team_entries e INDEXED BY team_entries_by_match
		WHERE server = ? AND team = ? AND match = ? AND match <> 0 ORDER BY n`, match)
}

func (tx *Tx) entries(server Server, id roster.TeamID, query string, more ...any) ([]team.Entry, error) {
	entries, err := all(tx, func(row scanner) (e team.Entry, err error) {
		var body []byte
		if err = row.Scan(&body, &e.Reason); err == nil {
			err = json.Unmarshal(body, &e)
		}
		return e, err
	}, query, append([]any{server, id}, more...)...)
	for _, e := range entries {
		for _, players := range [][]team.Player{e.Joins, e.Leaves} {
			if err == nil {
				err = tx.namePlayers(server, id, players)
			}
		}
	}
	return entries, err
}

func (tx *Tx) namePlayers(server Server, id roster.TeamID, players []team.Player) (err error) {
	for i := 0; i < len(players) && err == nil; i++ {
		players[i].Name, err = first(tx, column[string], `
			SELECT rtrim(text) FROM team_words WHERE server = ? AND team = ? AND player = ? ORDER BY id DESC LIMIT 1`, server, id, players[i].ID)
	}
	return err
}

// Transfers lists a season's, oldest first.
func (tx *Tx) Transfers(server Server, season int) ([]league.Transfer, error) {
	return all(tx, func(row scanner) (t league.Transfer, err error) {
		err = row.Scan(&t.Team, &t.Coach, &t.At)
		return t, err
	}, `SELECT team, body ->> 'coach', body ->> 'at' FROM team_entries WHERE server = ? AND moved_in = ? ORDER BY rowid`, server, season)
}
