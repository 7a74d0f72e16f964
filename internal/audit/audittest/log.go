// Package audittest writes small, true logs and forges them, for the tests of
// whatever reads an export.
package audittest

import (
	"crypto/sha256"
	"fmt"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Log is one channel's log being written. Its dice are the same on every run.
type Log struct {
	Coach event.Coach // who makes the events that follow
	Match int         // which match they belong to
	Names map[event.Coach]string
	Rules *tables.Ruleset

	tb     testing.TB
	seals  []audit.Seal // the last is live
	head   audit.Hash
	n      int
	posted bool
	played map[int]int // how many events each match has
	hidden []int       // the secret rolls that are to be withheld
}

// New returns an empty log under the default rules, with two example coaches.
func New(tb testing.TB) *Log {
	tb.Helper()
	l := &Log{Coach: 1, Names: map[event.Coach]string{1: "Example Ann", 2: "Example Bo"}, tb: tb, played: map[int]int{}}
	l.Use(tables.Default)
	l.seals = []audit.Seal{{Seed: seed(0)}}
	return l
}

// Use puts the whole log under a built-in ruleset. It must come before any event.
func (l *Log) Use(name string) {
	l.tb.Helper()
	library, err := tables.Builtin()
	check(l.tb, err)
	var found bool
	if l.Rules, found = library.Ruleset(name); !found {
		l.tb.Fatalf("no ruleset %q", name)
	}
}

func seed(i int) dice.Seed { return sha256.Sum256(fmt.Append(nil, "example seed ", i)) }

// Add appends an event made by its parts, in order, and returns its number.
func (l *Log) Add(command string, parts ...Part) int {
	l.tb.Helper()
	const firstID, firstAt, pace = 1453872419287040000, 1_790_000_000_000, 95_000
	l.n++
	live := &l.seals[len(l.seals)-1]
	d := &Draft{log: l, Event: event.Event{Text: event.Text{Salt: fmt.Sprint("salt ", l.n)}, Body: event.Body{
		V: event.Version, Channel: "1453000000000000001", N: l.n, At: firstAt + pace*int64(l.n),
		Interaction: firstID + uint64(l.n)<<22, Command: command, Coach: l.Coach, Match: l.Match,
		Rules: l.Rules.Digest(), Seal: audit.Commit(live.Seed), Unsealed: !l.posted,
	}}}
	if d.seed = live.Seed; l.Match != 0 {
		l.played[l.Match]++
		d.M = l.played[l.Match]
	}
	for _, part := range parts {
		part(d)
	}
	entry := entryOf(l.tb, d.Event, l.head)
	live.Entries, l.head = append(live.Entries, entry), entry.Hash
	l.posted = d.Interaction != 0
	if d.NextSeal != "" {
		l.seals = append(l.seals, audit.Seal{Seed: seed(len(l.seals)), Prev: l.head})
	}
	return l.n
}

// Seals returns those that have been revealed.
func (l *Log) Seals() []audit.Seal { return l.seals[:len(l.seals)-1] }

// Pack packs seals with this log's rules and coaches.
func (l *Log) Pack(seals []audit.Seal) []*audit.Export {
	l.tb.Helper()
	exports, err := audit.Pack(seals, l.stored, l.name)
	check(l.tb, err)
	return exports
}

// Export returns a fresh export of the revealed seals, which must fit in one.
func (l *Log) Export() *audit.Export {
	l.tb.Helper()
	exports := l.Pack(l.Seals())
	if len(exports) != 1 {
		l.tb.Fatalf("the log makes %d exports, not one", len(exports))
	}
	for _, n := range l.hidden {
		Withhold(exports[0], n)
	}
	return exports[0]
}

// ExportMatch returns a fresh export of one match, which must be over.
func (l *Log) ExportMatch(match int) *audit.Export {
	l.tb.Helper()
	var seals []audit.Seal
	for _, whole := range l.Seals() {
		seal, began := audit.Seal{Seed: whole.Seed, Prev: whole.Prev}, len(seals) > 0
		for _, entry := range whole.Entries {
			e, err := event.Decode(entry.Body, "")
			check(l.tb, err)
			switch began = began || e.Match == match; {
			case !began:
				seal.Prev = entry.Hash
			case e.Match == match || e.NextSeal != "":
				seal.Entries = append(seal.Entries, entry)
			default:
				seal.Entries = append(seal.Entries, audit.Withhold([]byte(entry.Body), entry.Hash))
			}
		}
		if began {
			seals = append(seals, seal)
		}
	}
	x, err := audit.PackMatch(match, seals, l.stored, l.name)
	check(l.tb, err)
	return x
}

func (l *Log) stored(event.Digest) (string, error) { return l.Rules.Stored(), nil }
func (l *Log) name(c event.Coach) (string, error)  { return l.Names[c], nil }

// Events returns every event so far.
func (l *Log) Events() []event.Event {
	l.tb.Helper()
	var all audit.Export
	for _, seal := range l.seals {
		all.Events = append(all.Events, seal.Entries...)
	}
	events, err := all.Decode()
	check(l.tb, err)
	return events
}

func entryOf(tb testing.TB, e event.Event, prev audit.Hash) audit.Entry {
	tb.Helper()
	text := e.Text.Encode()
	if text != "" {
		e.TextSHA256 = event.DigestOf([]byte(text))
	}
	body, err := e.Encode()
	check(tb, err)
	return audit.Entry{Body: string(body), Hash: audit.Link(prev, body), Text: text}
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}
