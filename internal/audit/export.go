package audit

import (
	"bytes"
	"encoding/json"

	"dugout/internal/event"
)

// Format names the layout of an [Export].
const Format = "dugout-log/1"

// An Export is whole revealed seals of one channel's log, with all that is
// needed to check them.
type Export struct {
	Format  string                  `json:"format"`
	Prev    Hash                    `json:"prev"`    // the hash before the first event given
	Seals   map[event.Digest]string `json:"seals"`   // each commitment's seed, in hex
	Rules   map[event.Digest]string `json:"rules"`   // each ruleset, as stored
	Coaches map[event.Coach]string  `json:"coaches"` // display names, which nothing vouches for
	Events  []Entry                 `json:"events"`
}

// An Entry is one event exactly as the log holds it.
type Entry struct {
	Body string `json:"body"`
	Hash Hash   `json:"hash"`
	Text string `json:"text,omitempty"` // empty if nothing was typed, or it has been erased
}

func newExport(prev Hash) *Export {
	return &Export{
		Format: Format, Prev: prev,
		Seals: map[event.Digest]string{}, Rules: map[event.Digest]string{}, Coaches: map[event.Coach]string{},
	}
}

// Encode returns the export as a file.
func (x *Export) Encode() []byte { return encode(x) }

// Decode returns the export's events, oldest first, without verifying them.
func (x *Export) Decode() ([]event.Event, error) {
	events := make([]event.Event, len(x.Events))
	for i, entry := range x.Events {
		var err error
		if events[i], err = event.Decode(entry.Body, entry.Text); err != nil {
			return nil, err
		}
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
