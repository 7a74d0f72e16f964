package audit

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"

	"dugout/internal/event"
)

// Format names the layout of a new [Export]. Those of format 1 are read too.
const Format, format1 = "dugout-log/2", "dugout-log/1"

// An Export is a revealed part of one channel's log, with all that is needed to
// check it: whole seals, or one match from its start.
type Export struct {
	Format  string                  `json:"format"`
	Match   int                     `json:"match,omitempty"` // if set, all that is not this match's is withheld
	Prev    Hash                    `json:"prev"`            // the hash before the first event given
	Seals   map[event.Digest]string `json:"seals"`           // each commitment's seed, in hex
	Rules   map[event.Digest]string `json:"rules"`           // each ruleset, as stored
	Coaches map[event.Coach]string  `json:"coaches"`         // display names, which nothing vouches for
	Events  []Entry                 `json:"events"`
}

// An Entry is one event exactly as the log holds it, or only its digest.
type Entry struct {
	Body     string `json:"body,omitempty"`
	Hash     Hash   `json:"hash,omitzero"`
	Text     string `json:"text,omitempty"`    // empty if nothing was typed, or it has been erased
	Players  string `json:"players,omitempty"` // fielded players' names, which nothing vouches for
	Withheld Hash   `json:"withheld,omitzero"` // the SHA-256 of a body that is left out, with all the rest
}

// Decode reads the event, without verifying it.
func (e Entry) Decode() (event.Event, error) {
	decoded, err := event.Decode(e.Body, e.Text)
	decoded.Text.Players = event.DecodeNames(e.Players)
	return decoded, err
}

// IsWithheld reports whether the entry is only a digest.
func (e Entry) IsWithheld() bool { return e.Withheld != Hash{} }

// Withhold returns the entry for an event that an export must not show. One of
// format 1 is chained by its whole body, so it can only lose its text.
func Withhold(body []byte, hash Hash) Entry {
	if bytes.HasPrefix(body, []byte(format2Prefix)) {
		return Entry{Withheld: sha256.Sum256(body)}
	}
	return Entry{Body: string(body), Hash: hash}
}

// Shows reports whether one of the export's events is there to be read, and not
// only to keep the chain whole.
func (x *Export) Shows(e *event.Event) bool { return x.Match == 0 || e.Match == x.Match }

// Head is the hash of the export's last event, which vouches for all of it.
func (x *Export) Head() Hash { return x.Events[len(x.Events)-1].Hash }

func newExport(prev Hash) *Export {
	return &Export{
		Format: Format, Prev: prev,
		Seals: map[event.Digest]string{}, Rules: map[event.Digest]string{}, Coaches: map[event.Coach]string{},
	}
}

// Encode returns the export as a file.
func (x *Export) Encode() []byte { return encode(x) }

// Decode returns the events that the export gives, oldest first, without verifying them.
func (x *Export) Decode() ([]event.Event, error) {
	var events []event.Event
	for _, entry := range x.Events {
		if entry.IsWithheld() {
			continue
		}
		e, err := entry.Decode()
		if err != nil {
			return nil, err
		}
		events = append(events, e)
	}
	return events, nil
}

func encode(x *Export) []byte {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	enc.SetIndent("", " ")
	_ = enc.Encode(x) // strings and hashes always encode
	return buf.Bytes()
}
