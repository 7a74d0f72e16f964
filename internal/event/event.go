// Package event is the record of what happened: the dice, the steps that show
// them and the changes that they made. Its JSON form is stored and exported, so
// a key or a name, once released, keeps its meaning for ever.
package event

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"

	"dugout/internal/dice"
)

// Version is the format of a new [Body]. A log may also hold bodies of format 1.
const Version = 2

// A Coach is a person's number within one server, from 1. The log knows people
// by nothing else.
type Coach int

// A Digest is a SHA-256 in lower-case hex: of a seed, a ruleset, a text or a
// link in the chain.
type Digest string

// Short is enough of the digest to recognise it by, though not to trust it.
func (d Digest) Short() string { return string(d[:min(len(d), 8)]) }

// An Event is a body with the typed text that it refers to.
type Event struct {
	Body
	Text Text
	// Fixes lists the events whose place a fix has taken, oldest first. It is set only
	// by a match's fold, and is not stored.
	Fixes []int
}

// Place is where the event comes in play: a fix comes where the first roll did.
func (e *Event) Place() int {
	if len(e.Fixes) > 0 {
		return e.Fixes[0]
	}
	return e.N
}

// A Body is the part of an event that is hashed into the chain. It holds no
// Discord user id and nothing that a person typed in their own words.
type Body struct {
	V           int    `json:"v"`
	Channel     string `json:"channel"`
	N           int    `json:"n"`  // position in the channel's log, from 1
	At          int64  `json:"at"` // Unix milliseconds
	Interaction uint64 `json:"interaction,string,omitempty"`
	Command     string `json:"command"`
	Request     With   `json:"request,omitempty"` // the options as understood
	Coach       Coach  `json:"coach,omitempty"`
	Consent     Coach  `json:"consent,omitempty"` // who had asked for it
	Match       int    `json:"match,omitempty"`
	M           int    `json:"m,omitempty"` // position in its match, from 1; format 1 has none
	Rules       Digest `json:"rules,omitempty"`
	Seal        Digest `json:"seal"`
	NextSeal    Digest `json:"next_seal,omitempty"` // set on the event that reveals Seal
	Withholds   []int  `json:"withholds,omitempty"` // on that event: the secret rolls that exports leave out
	Unsealed    bool   `json:"unsealed,omitempty"`  // rolled before Seal was posted
	Secret      bool   `json:"secret,omitempty"`
	Shows       int    `json:"shows,omitempty"` // the secret roll that this makes public
	Record
	TextSHA256 Digest `json:"text_sha256,omitempty"`
	Salt       string `json:"salt,omitempty"` // stops a withheld body being guessed from its digest
}

// Roller is whose luck the event's dice are: whoever asked for it, not whoever confirmed it
// or made a choice in it.
func (b Body) Roller() Coach {
	if b.Action != nil && b.Action.Coach != 0 {
		return b.Action.Coach
	}
	return cmp.Or(b.Consent, b.Coach)
}

// A Record is what a rule made of an action.
type Record struct {
	Dice       []dice.Die `json:"dice,omitempty"`     // those of Steps that this event drew, end to end
	Total      *int       `json:"total,omitempty"`    // of a /roll that has one number
	Outcomes   []Outcome  `json:"outcomes,omitempty"` // the outcomes of Steps, in order
	Steps      []Step     `json:"steps,omitempty"`
	Changes    Changes    `json:"changes,omitempty"`
	Falls      []Fall     `json:"falls,omitempty"`
	Retry      *Retry     `json:"retry,omitempty"`
	Action     *Action    `json:"action,omitempty"`
	Supersedes int        `json:"supersedes,omitempty"` // the event that this takes the place of
	Why        Why        `json:"why,omitempty"`        // given with Supersedes
}

// Why is the reason that one event takes the place of another.
type Why string

// The reasons.
const (
	Undo   Why = "undo"
	Reroll Why = "reroll"
	Fix    Why = "fix"
	Choice Why = "choice" // an [Action] goes on
)

// Whys lists the reasons.
func Whys() []Why { return []Why{Undo, Reroll, Fix, Choice} }

// InPlace reports whether the event stands where the one that it supersedes did.
func (w Why) InPlace() bool { return w == Fix || w == Choice }

// Add appends a step, with its dice and its outcome.
func (r *Record) Add(s Step) {
	r.Steps = append(r.Steps, s)
	r.Dice = append(r.Dice, s.Drawn()...)
	if s.Outcome != "" {
		r.Outcomes = append(r.Outcomes, s.Outcome)
	}
}

// Encode returns the bytes to store and to hash.
func (b Body) Encode() ([]byte, error) {
	data, err := marshal(b)
	if err != nil {
		return nil, fmt.Errorf("encode event %d: %w", b.N, err)
	}
	return data, nil
}

func marshal(v any) ([]byte, error) {
	var buf bytes.Buffer
	enc := json.NewEncoder(&buf)
	enc.SetEscapeHTML(false)
	err := enc.Encode(v)
	return bytes.TrimSuffix(buf.Bytes(), []byte("\n")), err
}

// Option is one of the event's options as a command would take it, with typed text
// filled in and a coach as their number. It is "" if it was not given, or is erased.
func (e *Event) Option(name string) string {
	switch value := e.Request[name].(type) {
	case nil:
		return ""
	case Ref:
		if value.IsPlayer() {
			return value.Code()
		}
		return e.Text.Item(value)
	default:
		return fmt.Sprint(value)
	}
}

// Decode reads a stored body and its text, which is empty if there was none or
// it has been erased.
func Decode(body, text string) (Event, error) {
	var stored struct {
		Body
		Undo bool `json:"undo"` // format 1 has this in place of Why
	}
	if err := json.Unmarshal([]byte(body), &stored); err != nil {
		return Event{}, fmt.Errorf("read event: %w", err)
	}
	e := Event{Body: stored.Body}
	switch {
	case e.V < 1 || e.V > Version:
		return Event{}, fmt.Errorf("event %d has format %d, and this version reads up to format %d", e.N, e.V, Version)
	case e.V == 1:
		e.upgrade(stored.Undo)
	}
	if text == "" {
		return e, nil
	}
	if err := json.Unmarshal([]byte(text), &e.Text); err != nil {
		return Event{}, fmt.Errorf("read the text of event %d: %w", e.N, err)
	}
	return e, nil
}
