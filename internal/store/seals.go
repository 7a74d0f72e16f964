package store

import (
	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// A Seal is a seed and the run of a channel's log that it covers.
type Seal struct {
	First, Last int // Last is 0 while the seed is live
	Seed        dice.Seed
	PostedBy    chat.InteractionID // 0 until a reply has given its commitment
}

const sealColumns = `first_n, coalesce(last_n, 0), seed, coalesce(posted_by, 0)`

func scanSeal(row scanner) (Seal, error) {
	var seal Seal
	var seed []byte
	var postedBy int64
	err := row.Scan(&seal.First, &seal.Last, &seed, &postedBy)
	copy(seal.Seed[:], seed)
	seal.PostedBy = chat.InteractionID(postedBy)
	return seal, err
}

// LiveSeal returns a channel's seal in force. Its First is 0 if there is none yet.
func (tx *Tx) LiveSeal(channel chat.ChannelID) (Seal, error) {
	return first(tx, scanSeal, `SELECT `+sealColumns+` FROM seals WHERE channel = ? ORDER BY first_n DESC LIMIT 1`, channel)
}

// A Log is one channel's events.
type Log struct {
	Server  Server
	Channel chat.ChannelID
}

// SealedLogs lists every log that has a live seed.
func (tx *Tx) SealedLogs() ([]Log, error) {
	return all(tx, func(row scanner) (Log, error) {
		var l Log
		err := row.Scan(&l.Server, &l.Channel)
		return l, err
	}, `SELECT server, channel FROM seals WHERE last_n IS NULL ORDER BY channel`)
}

// SaveSeal adds a seal, or records that it has been posted or revealed.
func (tx *Tx) SaveSeal(server Server, channel chat.ChannelID, s Seal) error {
	return tx.exec(`
		INSERT INTO seals (channel, first_n, last_n, server, seed, posted_by) VALUES (?, ?, ?, ?, ?, ?)
		ON CONFLICT DO UPDATE SET last_n = excluded.last_n, posted_by = excluded.posted_by`,
		channel, s.First, orNull(s.Last), server, s.Seed[:], orNull(int64(s.PostedBy)))
}

// A Secret is a secret roll that is no part of a match, and has not been shown.
type Secret struct {
	N     int
	Coach event.Coach
}

// secrets is SQL for those of a channel from one position on, oldest first.
const secrets = `
	SELECT e.n, e.coach FROM marks m CROSS JOIN events e ON e.id = m.event
	WHERE m.server = ?1 AND m.mark = '` + string(audit.Secret) + `' AND m.channel = ?2 AND m.match = 0 AND m.coach = 0 AND m.by_n = 0
	AND m.event >= (SELECT id FROM events WHERE channel = ?2 AND n = ?3) AND e.match IS NULL AND e.command = 'roll' ORDER BY m.event`

// Secrets lists a channel's from one position on, oldest first.
func (tx *Tx) Secrets(server Server, channel chat.ChannelID, from int) ([]Secret, error) {
	return all(tx, func(row scanner) (s Secret, err error) {
		err = row.Scan(&s.N, &s.Coach)
		return s, err
	}, secrets, server, channel, from)
}

// HasSecrets reports whether [Tx.Secrets] would list any.
func (tx *Tx) HasSecrets(server Server, channel chat.ChannelID, from int) (bool, error) {
	return first(tx, column[bool], `SELECT EXISTS (`+secrets+`)`, server, channel, from)
}

// LogBytes is the size of a channel's events from one position on.
func (tx *Tx) LogBytes(channel chat.ChannelID, from int) (int, error) {
	return first(tx, column[int], `SELECT coalesce(sum(octet_length(body)), 0) FROM events WHERE channel = ? AND n >= ?`, channel, from)
}
