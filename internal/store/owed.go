package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/team"
)

// Owed is a side of a finished match that has post-match rolls or choices still to make.
type Owed struct {
	Match  int
	Side   event.Side
	Coach  event.Coach
	Team   roster.TeamID // 0 if it has no name
	Roster bool
}

// SetOwed notes whether a side still owes anything.
func (tx *Tx) SetOwed(server Server, o Owed, owes bool) error {
	if !owes {
		return tx.exec(`DELETE FROM owed WHERE server = ? AND match = ? AND side = ?`, server, o.Match, o.Side)
	}
	return tx.exec(`INSERT OR REPLACE INTO owed VALUES (?, ?, ?, ?, ?, ?)`, server, o.Match, o.Side, o.Coach, o.Team, o.Roster)
}

// OwedBy lists what a coach's team owes, oldest first, and no more than one reply can show.
// A side with no name may be any of its coach's teams that have no roster, so leaving a name out dodges nothing.
func (tx *Tx) OwedBy(server Server, coach event.Coach, id roster.TeamID) ([]Owed, error) {
	return all(tx, func(row scanner) (o Owed, err error) {
		err = row.Scan(&o.Match, &o.Side, &o.Coach, &o.Team, &o.Roster)
		return o, err
	}, `SELECT match, side, coach, team, roster FROM owed WHERE server = ?1 AND team = ?3 AND team <> 0
		UNION SELECT match, side, coach, team, roster FROM owed WHERE server = ?1 AND coach = ?2 AND (team = 0 OR ?3 = 0 AND NOT roster)
		ORDER BY match LIMIT 4`, server, coach, id)
}

// AddSettlement notes that an event, which need not be appended yet, settles something for a match.
func (tx *Tx) AddSettlement(server Server, match int, channel chat.ChannelID, n int) error {
	return tx.exec(`INSERT OR IGNORE INTO settlements VALUES (NULL, ?, ?, ?, ?)`, server, match, channel, n)
}

// Settlements lists those events, oldest first.
func (tx *Tx) Settlements(server Server, match int) ([]event.Event, error) {
	return all(tx, scanEvent, `
		SELECT `+eventColumns+` FROM settlements s CROSS JOIN events USING (channel, n)
		WHERE s.server = ? AND s.match = ? ORDER BY s.id`, server, match)
}

// PlayedSince reports whether a later match than one has reached a team.
func (tx *Tx) PlayedSince(server Server, id roster.TeamID, match int) (bool, error) {
	return first(tx, column[bool], `
		SELECT 1 FROM team_entries INDEXED BY team_entries_by_match
		WHERE server = ? AND team = ? AND match > ? AND match <> 0 AND body ->> 'kind' = 'played' AND body ->> 'phase' = 'spending' LIMIT 1`, server, id, match)
}

// EntriesAfterMatch is the start of a team's history since a match first reached it.
func (tx *Tx) EntriesAfterMatch(server Server, id roster.TeamID, match int) ([]team.Entry, error) {
	return tx.entries(server, id, `SELECT `+entryColumns+` FROM team_entries e WHERE server = ?1 AND team = ?2 AND match <> ?3 AND n > (
		SELECT min(n) FROM team_entries INDEXED BY team_entries_by_match WHERE server = ?1 AND team = ?2 AND match = ?3 AND match <> 0
	) ORDER BY n LIMIT 100`, match)
}
