package store

import (
	"cmp"
	"database/sql"
	"math"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
)

// A Span is a part of a channel's log that is to be exported.
type Span struct {
	Server   Server
	Channel  chat.ChannelID
	From, To int
	Match    int // if set, the span begins with this match, and all else is withheld
}

// Span is where the match is in its channel's log.
func (m Match) Span(server Server) Span {
	return Span{server, m.Channel, m.First, cmp.Or(m.Last, math.MaxInt), m.Number}
}

// start is the first of a seal's events that the span's export holds.
func (s Span) start(seal Seal) int {
	if s.Match != 0 {
		return max(seal.First, s.From)
	}
	return seal.First
}

// A Stretch is a revealed run of a channel's log. Its First is 0 if there is none.
type Stretch struct {
	First, Last int
	Size        int  // a little over that of its export, in bytes
	Earlier     bool // seals that were asked for come before it
}

// Revealed returns the newest of the revealed seals that cover any of a span: as
// many as fit in size, and at least one. A match is never split.
func (tx *Tx) Revealed(span Span, size int) (Stretch, error) {
	var s Stretch
	for to := span.To; ; {
		seal, err := first(tx, scanSeal, `
			SELECT `+sealColumns+` FROM seals
			WHERE channel = ? AND server = ? AND first_n <= ? AND last_n IS NOT NULL ORDER BY first_n DESC LIMIT 1`, span.Channel, span.Server, to)
		if err != nil || seal.First == 0 || seal.Last < span.From {
			return s, err
		}
		more, err := tx.exportSize(span, seal)
		if s.Earlier = span.Match == 0 && s.First != 0 && s.Size+more > size; err != nil || s.Earlier {
			return s, err
		}
		s.First, s.Last, s.Size, to = span.start(seal), max(s.Last, seal.Last), s.Size+more, seal.First-1
	}
}

// sealEvents is SQL for a seal's events, each saying whether it is private to an
// export. Its parameters are the channel, the first and last position, and the match or 0.
const sealEvents = `(SELECT *, n < ?3 AND iif(?4 <> 0, match IS NOT ?4, match IS NULL AND command = 'roll' AND EXISTS (
			SELECT 1 FROM marks m WHERE m.server = e.server AND m.mark = '` + string(audit.Secret) + `'
			AND m.channel = '' AND m.match = 0 AND m.coach = 0 AND m.event = e.id AND m.by_n = 0)) AS private
		FROM events e WHERE channel = ?1 AND n BETWEEN ?2 AND ?3)`

// exportSize allows for the escaping of quotes, and for each event's hash and keys.
// A private event counts in full only if it is of format 1, which cannot be withheld.
func (tx *Tx) exportSize(span Span, seal Seal) (int, error) {
	return first(tx, column[int], `
		SELECT coalesce(sum(120 + iif(private AND substr(body, 1, 7) <> '{"v":1,', 0,
			(octet_length(body) + coalesce(octet_length(text), 0) + coalesce(octet_length(players), 0)) * 5 / 4)), 0)
		FROM `+sealEvents, span.Channel, span.start(seal), seal.Last, span.Match)
}

// Export packs the revealed seals that cover any of a span: in one export for a
// match, and otherwise in as many as it takes. A live seed is never among them.
func (tx *Tx) Export(span Span) ([]*audit.Export, error) {
	seals, err := all(tx, scanSeal, `
		SELECT `+sealColumns+` FROM seals
		WHERE channel = ? AND server = ? AND last_n >= ? AND first_n <= ? ORDER BY first_n`, span.Channel, span.Server, span.From, span.To)
	if err != nil || len(seals) == 0 {
		return nil, err
	}
	revealed := make([]audit.Seal, len(seals))
	for i, seal := range seals {
		if revealed[i], err = tx.revealed(span, seal); err != nil {
			return nil, err
		}
	}
	name := func(number event.Coach) (string, error) {
		coach, err := tx.CoachByNumber(span.Server, number)
		return coach.Name, err
	}
	if span.Match == 0 {
		return audit.Pack(revealed, tx.Ruleset, name)
	}
	x, err := audit.PackMatch(span.Match, revealed, tx.Ruleset, name)
	if err != nil || len(x.Events) == 0 {
		return nil, err
	}
	return []*audit.Export{x}, nil
}

func (tx *Tx) revealed(span Span, seal Seal) (audit.Seal, error) {
	prev, err := tx.HeadAt(span.Channel, span.start(seal)-1)
	if err != nil {
		return audit.Seal{}, err
	}
	entries, err := all(tx, scanEntry, `SELECT `+eventColumns+`, hash, private FROM `+sealEvents+` ORDER BY n`,
		span.Channel, span.start(seal), seal.Last, span.Match)
	return audit.Seal{Seed: seal.Seed, Prev: prev.Hash, Entries: entries}, err
}

func scanEntry(row scanner) (entry audit.Entry, err error) {
	var body, hash sql.RawBytes
	var private bool
	err = row.Scan(&body, &entry.Text, &entry.Players, &hash, &private)
	if copy(entry.Hash[:], hash); private {
		return audit.Withhold(body, entry.Hash), err
	}
	entry.Body = string(body)
	return entry, err
}

// HasLog reports whether a channel has a log in a server.
func (tx *Tx) HasLog(server Server, channel chat.ChannelID) (bool, error) {
	return first(tx, column[bool], `SELECT 1 FROM seals WHERE channel = ? AND server = ? LIMIT 1`, channel, server)
}
