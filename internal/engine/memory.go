package engine

import (
	"fmt"
	"math"

	"dugout/internal/audit"
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/store"
	"dugout/internal/tables"
)

// How much is remembered. Anything forgotten is read again when it is needed.
const (
	maxChannels = 2048
	maxRulesets = 64
	maxUnshown  = 5 // announced in one reply
)

// memory saves folding a match again for every roll. It holds nothing that the
// database does not, and is emptied whenever the two might differ.
type memory struct {
	epoch    int
	channels map[chat.ChannelID]channel
	rulesets map[event.Digest]*tables.Ruleset // each of them is in the database
	houses   houses
}

// A channel is where a log stands.
type channel struct {
	head       store.Head
	seal       store.Seal
	commitment event.Digest
	running    int          // the match's number; 0 between matches
	match      *match.State // nil until it has been folded
	unshown    []event.Event
	rules      string // the name of those last chosen here, if any
	erasures   int    // when it was read
}

func (m *memory) channel(tx *store.Tx, id chat.ChannelID) (channel, error) {
	if m.channels == nil || m.epoch != tx.Epoch() {
		*m = memory{epoch: tx.Epoch(), channels: map[chat.ChannelID]channel{}, rulesets: map[event.Digest]*tables.Ruleset{}}
	}
	if c, ok := m.channels[id]; ok && c.erasures == tx.Erasures(id) {
		return c, nil
	}
	c, err := loadChannel(tx, id)
	if err == nil && c.head.N > 0 {
		put(m.channels, maxChannels, id, c)
	}
	return c, err
}

// loadChannel gives a channel with no log a seed, which is saved with its first event.
func loadChannel(tx *store.Tx, id chat.ChannelID) (c channel, err error) {
	c.erasures = tx.Erasures(id)
	if c.head, err = tx.HeadAt(id, math.MaxInt); err != nil {
		return c, err
	}
	if c.seal, err = tx.LiveSeal(id); err != nil {
		return c, err
	}
	if c.seal.First == 0 {
		c.seal = store.Seal{First: 1, Seed: audit.NewSeed()}
	}
	c.commitment = audit.Commit(c.seal.Seed)
	if c.unshown, err = tx.Unshown(id, maxUnshown); err != nil {
		return c, err
	}
	if c.rules, err = tx.ChannelRules(id); err != nil {
		return c, err
	}
	running, err := tx.RunningMatch(id)
	c.running = running.Number
	return c, err
}

func (m *memory) remember(id chat.ChannelID, c channel, saved []*tables.Ruleset) {
	put(m.channels, maxChannels, id, c)
	for _, r := range saved {
		put(m.rulesets, maxRulesets, r.Digest(), r)
	}
}

func (m *memory) forget(id chat.ChannelID) { delete(m.channels, id) }

// save puts in the database those of the rulesets that may not be there.
func (m *memory) save(tx *store.Tx, rulesets []*tables.Ruleset) error {
	for _, r := range rulesets {
		if m.rulesets[r.Digest()] != nil {
			continue
		}
		if err := tx.SaveRuleset(r.Digest(), r.Stored()); err != nil {
			return err
		}
	}
	return nil
}

// ruleset returns the rules that a match began under, whatever has changed since.
func (m *memory) ruleset(tx *store.Tx, digest event.Digest) (*tables.Ruleset, error) {
	if r, ok := m.rulesets[digest]; ok {
		return r, nil
	}
	stored, err := tx.Ruleset(digest)
	if err != nil {
		return nil, err
	}
	r, err := tables.Restore(stored)
	if err != nil {
		return nil, fmt.Errorf("restore ruleset %s: %w", digest.Short(), err)
	}
	put(m.rulesets, maxRulesets, digest, r)
	return r, nil
}

// put adds to a map, dropping an arbitrary entry if it is full.
func put[K comparable, V any](m map[K]V, limit int, key K, value V) {
	if _, ok := m[key]; !ok && len(m) >= limit {
		for old := range m {
			delete(m, old)
			break
		}
	}
	m[key] = value
}
