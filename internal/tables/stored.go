package tables

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"sync"

	"dugout/internal/event"
)

// maxStored is more than any ruleset that passes its checks can take up.
const maxStored = 16 << 20

// A storedForm is a ruleset as a match keeps it.
type storedForm struct {
	json   string
	digest event.Digest
}

func newStoredForm(json string) storedForm {
	sum := sha256.Sum256([]byte(json))
	return storedForm{json, event.Digest(hex.EncodeToString(sum[:]))}
}

// Stored returns the ruleset as canonical JSON, which Restore reads.
func (r *Ruleset) Stored() string { return r.storedForm().json }

// Digest is the SHA-256 of Stored.
func (r *Ruleset) Digest() event.Digest { return r.storedForm().digest }

func (r *Ruleset) storedForm() storedForm {
	if r.stored == nil {
		return r.encode()
	}
	return r.stored()
}

// freeze marks the ruleset as finished, so that it is encoded, and its lists are built, at most once.
func (r *Ruleset) freeze() {
	r.stored, r.lists = sync.OnceValue(r.encode), sync.OnceValue(r.buildLists)
}

func (r *Ruleset) encode() storedForm {
	data, _ := json.Marshal(r) // nothing in a ruleset can fail to encode
	return newStoredForm(string(data))
}

// Restore reads what Stored wrote, and keeps that text and its digest even if
// this version would write them differently. The text need not be trusted: it
// is checked as a file is.
func Restore(stored string) (*Ruleset, error) {
	if len(stored) > maxStored {
		return nil, fmt.Errorf("stored ruleset is over %d MiB", maxStored>>20)
	}
	r := new(Ruleset)
	if err := json.Unmarshal([]byte(stored), r); err != nil {
		return nil, fmt.Errorf("read stored ruleset: %w", err)
	}
	r.adoptTeamRules()
	var c checker
	if c.ruleset(r, new(Ruleset)); len(c.faults) > 0 {
		return nil, fmt.Errorf("check stored ruleset: %w", c.problems(nil))
	}
	r.freeze()
	form := newStoredForm(stored)
	r.stored = func() storedForm { return form }
	return r, nil
}
