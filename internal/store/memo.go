package store

import "dugout/internal/chat"

// maxMemo bounds each of a memo's maps.
const maxMemo = 1024

// A memo holds the answers to what every roll asks and almost none changes, which
// saves a tenth of a roll's processor time. Any write but a new event empties it,
// so no query has to remember to.
type memo struct {
	epoch   int
	leagues map[Server]League
	coaches map[member]Coach

	// Of the interactions above newest, only those in since can have made an event.
	newest int64
	since  map[int64]bool // nil until newest is known
}

type member struct {
	server Server
	user   chat.UserID
}

// memo returns one that keeps nothing to a reader, which cannot tell what has
// changed, and to a write that has done something which may yet be undone.
func (tx *Tx) memo() *memo {
	if !tx.mayRemember {
		return new(memo)
	}
	if tx.known == nil || tx.known.epoch != tx.epoch {
		tx.known = &memo{epoch: tx.epoch, leagues: map[Server]League{}, coaches: map[member]Coach{}}
	}
	return tx.known
}

// recall returns what is known for a key, or else asks and keeps the answer.
func recall[K comparable, V any](known map[K]V, key K, ask func() (V, error)) (V, error) {
	value, ok := known[key]
	if ok {
		return value, nil
	}
	value, err := ask()
	if err == nil && known != nil && len(known) < maxMemo {
		known[key] = value
	}
	return value, err
}

// mayHaveSeen is false for nearly every new interaction, since ids grow with time.
func (tx *Tx) mayHaveSeen(id int64) (may bool, err error) {
	m := tx.memo()
	if m.since == nil || len(m.since) >= maxMemo {
		if m.newest, err = first(tx, column[int64], `SELECT coalesce(max(interaction), 0) FROM events`); err != nil {
			m.since = nil
			return false, err
		}
		m.since = map[int64]bool{}
	}
	return id <= m.newest || m.since[id], nil
}

// noteSeen must be called for every event that is appended.
func (tx *Tx) noteSeen(id int64) {
	if tx.known != nil && tx.known.since != nil {
		tx.known.since[id] = true
	}
}
