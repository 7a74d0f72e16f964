package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A Match says where a match's events are. Its Number is 0 if none was found.
type Match struct {
	Number      int
	Channel     chat.ChannelID
	First, Last int // positions in the channel's log; Last is 0 while it is running
	Coaches     event.BySide[event.Coach]
}

const matchColumns = `number, channel, first_n, coalesce(last_n, 0), home, away`

func scanMatch(row scanner) (Match, error) {
	var m Match
	err := row.Scan(&m.Number, &m.Channel, &m.First, &m.Last, &m.Coaches.Home, &m.Coaches.Away)
	return m, err
}

// SaveMatch adds a match, or records a change of seat or its end.
func (tx *Tx) SaveMatch(server Server, m Match) error {
	return tx.exec(`
		INSERT INTO matches (server, number, channel, first_n, last_n, home, away) VALUES (?, ?, ?, ?, ?, ?, ?)
		ON CONFLICT (server, number) DO UPDATE SET last_n = excluded.last_n, away = excluded.away`,
		server, m.Number, m.Channel, m.First, orNull(m.Last), m.Coaches.Home, m.Coaches.Away)
}

// NextMatch is the number that a server's next match will have.
func (tx *Tx) NextMatch(server Server) (int, error) {
	return first(tx, column[int], `
		SELECT 1 + max(
			(SELECT coalesce(max(number), 0) FROM matches WHERE server = ?1),
			(SELECT coalesce(max(match), 0) FROM results WHERE server = ?1))`, server)
}

// Match finds one of a server's matches by number.
func (tx *Tx) Match(server Server, number int) (Match, error) {
	return first(tx, scanMatch, `SELECT `+matchColumns+` FROM matches WHERE server = ? AND number = ?`, server, number)
}

// RunningMatch finds the match that a channel is playing.
func (tx *Tx) RunningMatch(channel chat.ChannelID) (Match, error) {
	return first(tx, scanMatch, `SELECT `+matchColumns+` FROM matches WHERE channel = ? AND last_n IS NULL`, channel)
}

// LastMatchIn is the number of a channel's running match, or else of its newest, or 0.
func (tx *Tx) LastMatchIn(channel chat.ChannelID) (int, error) {
	return first(tx, column[int], `SELECT coalesce(
		(SELECT number FROM matches WHERE channel = ?1 AND last_n IS NULL),
		(SELECT number FROM matches WHERE channel = ?1 ORDER BY first_n DESC LIMIT 1), 0)`, channel)
}

// MatchesEnded lists the numbers of a channel's finished matches that overlap some of its log.
func (tx *Tx) MatchesEnded(channel chat.ChannelID, from, to int) ([]int, error) {
	return all(tx, column[int], `SELECT number FROM matches WHERE channel = ? AND last_n >= ? AND first_n <= ?`, channel, from, to)
}

// PreviousMatch finds the last match that a coach began before the one numbered.
func (tx *Tx) PreviousMatch(server Server, coach event.Coach, before int) (Match, error) {
	return first(tx, scanMatch, `
		SELECT `+matchColumns+` FROM matches
		WHERE server = ?1 AND number < ?3 AND ?2 IN (home, away) ORDER BY number DESC LIMIT 1`, server, coach, before)
}

// A Proposal is something that one coach has asked the other to agree to.
type Proposal struct {
	Command string
	Terms   string
	Coach   event.Coach // 0 if there is no proposal
	Reason  string      // typed; empty if never given, or erased
}

// Propose replaces a channel's proposal for the same command.
func (tx *Tx) Propose(server Server, channel chat.ChannelID, match int, p Proposal) error {
	return tx.exec(`INSERT OR REPLACE INTO proposals VALUES (?, ?, ?, ?, ?, ?, ?)`, server, match, channel, p.Command, p.Terms, p.Coach, p.Reason)
}

// Proposal returns a channel's open proposal for a command.
func (tx *Tx) Proposal(channel chat.ChannelID, command string) (Proposal, error) {
	return first(tx, func(row scanner) (Proposal, error) {
		p := Proposal{Command: command}
		err := row.Scan(&p.Terms, &p.Coach, &p.Reason)
		return p, err
	}, `SELECT terms, coach, reason FROM proposals WHERE channel = ? AND command = ?`, channel, command)
}

// DetailsProposal begins the command of a proposal to give a team's details.
const DetailsProposal = "details "

// DropProposal closes one of a channel's proposals.
func (tx *Tx) DropProposal(channel chat.ChannelID, command string) error {
	return tx.exec(`DELETE FROM proposals WHERE channel = ? AND command = ?`, channel, command)
}

// DropProposals closes a channel's proposals, except those that give details.
func (tx *Tx) DropProposals(channel chat.ChannelID) error {
	return tx.exec(`DELETE FROM proposals WHERE channel = ? AND command NOT LIKE ?`, channel, DetailsProposal+"%")
}
