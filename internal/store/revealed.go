package store

import (
	"dugout/internal/chat"
)

// A Stretch is a run of whole revealed seals of a channel's log. Its First is 0
// if there are none.
type Stretch struct {
	First, Last int
	Size        int  // a little over that of its export, in bytes
	Earlier     bool // seals that were asked for come before it
}

// Revealed returns the newest of the revealed seals that cover any of a channel's
// events from one position to another: as many as fit in size, and at least one.
func (tx *Tx) Revealed(server Server, channel chat.ChannelID, from, to, size int) (Stretch, error) {
	var s Stretch
	for {
		seal, err := first(tx, scanSeal, `
			SELECT `+sealColumns+` FROM seals
			WHERE channel = ? AND server = ? AND first_n <= ? AND last_n IS NOT NULL ORDER BY first_n DESC LIMIT 1`, channel, server, to)
		if err != nil || seal.First == 0 || seal.Last < from {
			return s, err
		}
		more, err := tx.exportSize(channel, seal)
		if s.Earlier = s.First != 0 && s.Size+more > size; err != nil || s.Earlier {
			return s, err
		}
		s.First, s.Last, s.Size, to = seal.First, max(s.Last, seal.Last), s.Size+more, seal.First-1
	}
}

// exportSize allows for the escaping of quotes, and for each event's hash and keys.
func (tx *Tx) exportSize(channel chat.ChannelID, seal Seal) (int, error) {
	return first(tx, column[int], `
		SELECT coalesce(sum((octet_length(body) + coalesce(octet_length(text), 0)) * 5 / 4 + 120), 0)
		FROM events WHERE channel = ? AND n BETWEEN ? AND ?`, channel, seal.First, seal.Last)
}
