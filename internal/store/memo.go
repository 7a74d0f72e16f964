package store

import "dugout/internal/chat"

// maxMemo bounds each of a memo's maps.
const maxMemo = 1024

// A memo holds the answers to what every roll asks and almost none changes. Any
// write but a new event empties it, so no query has to remember to.
type memo struct {
	epoch   int
	leagues map[Server]League
	coaches map[member]Coach
	newest  int64 // no event's interaction is above it; 0 if that is not known
}

type member struct {
	server Server
	user   chat.UserID
}

// memo returns one that keeps nothing to a reader, which cannot tell what has
// changed, and to a write that has done something which may yet be undone.
func (tx *Tx) memo() *memo {
	if tx.guard != armed {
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
