package dice

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"hash"
	"io"
	"log/slog"
)

// streamLabel names the derivation below. Logs depend on it for ever.
const streamLabel = "dugout-dice-v1"

// A Seed is the secret behind a channel's dice. It prints as a placeholder, so
// that no log line or error can give a live one away.
type Seed [32]byte

// Commitment is what may be published while the seed is secret.
func (s Seed) Commitment() [sha256.Size]byte { return sha256.Sum256(s[:]) }

// Format implements [fmt.Formatter].
func (Seed) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "[seed]") }

// LogValue implements [slog.LogValuer].
func (Seed) LogValue() slog.Value { return slog.StringValue("[seed]") }

// Stream returns the dice of one interaction. They depend on the seed and the
// id alone, so reordering a log cannot buy another result.
func (s Seed) Stream(interaction uint64) Source {
	return &stream{mac: hmac.New(sha256.New, s[:]), interaction: interaction}
}

type stream struct {
	mac         hash.Hash
	interaction uint64
	block       uint32
	unread      []byte
}

// Roll skips the words above the last whole multiple of sides, which would
// otherwise favour low faces.
func (s *stream) Roll(sides int) int {
	const words = 1 << 32
	n := uint64(sides)
	for {
		if u := uint64(s.word()); u < words-words%n {
			return int(u%n) + 1
		}
	}
}

func (s *stream) word() uint32 {
	if len(s.unread) == 0 {
		message := binary.BigEndian.AppendUint64([]byte(streamLabel), s.interaction)
		s.mac.Reset()
		s.mac.Write(binary.BigEndian.AppendUint32(message, s.block))
		s.unread = s.mac.Sum(nil)
		s.block++
	}
	u := binary.BigEndian.Uint32(s.unread)
	s.unread = s.unread[4:]
	return u
}
