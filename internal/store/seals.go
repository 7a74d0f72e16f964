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

// Export packs the revealed seals that cover any of a channel's events from one
// position to another. A live seed is never among them.
func (tx *Tx) Export(server Server, channel chat.ChannelID, from, to int) ([]*audit.Export, error) {
	seals, err := all(tx, scanSeal, `
		SELECT `+sealColumns+` FROM seals
		WHERE channel = ? AND server = ? AND last_n >= ? AND first_n <= ? ORDER BY first_n`, channel, server, from, to)
	if err != nil || len(seals) == 0 {
		return nil, err
	}
	revealed := make([]audit.Seal, len(seals))
	for i, seal := range seals {
		if revealed[i], err = tx.revealed(channel, seal); err != nil {
			return nil, err
		}
	}
	return audit.Pack(revealed, tx.Ruleset, func(number event.Coach) (string, error) {
		coach, err := tx.CoachByNumber(server, number)
		return coach.Name, err
	})
}

func (tx *Tx) revealed(channel chat.ChannelID, seal Seal) (audit.Seal, error) {
	prev, err := tx.HeadAt(channel, seal.First-1)
	if err != nil {
		return audit.Seal{}, err
	}
	entries, err := all(tx, func(row scanner) (audit.Entry, error) {
		var entry audit.Entry
		var hash []byte
		err := row.Scan(&entry.Body, &entry.Text, &hash)
		copy(entry.Hash[:], hash)
		return entry, err
	}, `SELECT `+eventColumns+`, hash FROM events WHERE channel = ? AND n BETWEEN ? AND ? ORDER BY n`,
		channel, seal.First, seal.Last)
	return audit.Seal{Seed: seal.Seed, Prev: prev.Hash, Entries: entries}, err
}
