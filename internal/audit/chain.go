// Package audit makes a channel's log checkable: the seals over its dice, the
// hash chain over its events, the export that carries both, and the verifier
// that reads one back. docs/dice.md is its specification.
package audit

import (
	"bytes"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"strings"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// A Hash is a link in a log's chain. The zero Hash comes before the first event.
type Hash [sha256.Size]byte

// Link returns the hash of an event, which vouches for every event before it.
// From format 2 it links the body's digest, so that the body can be withheld.
func Link(prev Hash, body []byte) Hash {
	if bytes.HasPrefix(body, []byte(format2Prefix)) {
		digest := sha256.Sum256(body)
		body = digest[:]
	}
	return chain(prev, body)
}

// format2Prefix is how every body of format 2 begins.
const format2Prefix = `{"v":2,`

func chain(prev Hash, data []byte) Hash {
	h := sha256.New()
	h.Write(prev[:])
	h.Write(data)
	return Hash(h.Sum(nil))
}

// ParseHash reads a whole hash in either case, as a person might paste it: with
// spaces, line breaks, quotes or backticks about it.
func ParseHash(s string) (Hash, error) {
	var h Hash
	s = strings.Join(strings.Fields(s), "")
	err := h.UnmarshalText([]byte(strings.Trim(s, "`'\"")))
	return h, err
}

// String returns the hash in lower-case hex.
func (h Hash) String() string { return hex.EncodeToString(h[:]) }

// MarshalText implements [encoding.TextMarshaler].
func (h Hash) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, h[:]), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (h *Hash) UnmarshalText(text []byte) error {
	b, err := hex.AppendDecode(nil, text)
	if err != nil || len(b) != len(h) {
		return phrase.New("a hash is 64 characters, each 0-9 or a-f")
	}
	*h = Hash(b)
	return nil
}

// NewSeed returns a fresh secret for a channel's dice.
func NewSeed() dice.Seed {
	var seed dice.Seed
	rand.Read(seed[:]) // never fails
	return seed
}

// Commit returns the seal of a seed: safe to post, and true of no other seed.
func Commit(seed dice.Seed) event.Digest {
	return event.Digest(Hash(seed.Commitment()).String())
}
