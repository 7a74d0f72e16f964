package discordtest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"
)

// The types of interaction callback.
const (
	callbackMessage        = 4
	callbackDeferral       = 5
	callbackDeferredUpdate = 6
	callbackUpdate         = 7
	callbackChoices        = 8
	callbackModal          = 9
)

const flagEphemeral = 64

var (
	errEmpty = errors.New("the message is empty")
	errPings = errors.New(`allowed_mentions is not {"parse":[]}`)
)

type callback struct {
	Type int `json:"type"`
	Data struct {
		messageBody
		Choices  []Choice `json:"choices"`
		CustomID string   `json:"custom_id"`
		Title    string   `json:"title"`
	} `json:"data"`
}

// A Choice is one value that autocomplete or a command's option offers.
type Choice struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// CheckCallback reports every way in which an interaction callback breaks
// Discord's limits, or could ping someone.
func CheckCallback(payload []byte) error {
	var c callback
	if err := decodeStrictly(payload, &c); err != nil {
		return err
	}
	return errors.Join(c.check(), c.checkPings())
}

func (c callback) check() error {
	var p problems
	switch c.Type {
	case callbackMessage, callbackUpdate:
		p.message(c.Data.messageBody)
		p.unless(c.Data.Nonce == "", "only a channel message takes a nonce")
		if c.Data.empty() {
			p = append(p, errEmpty)
		}
	case callbackDeferral, callbackDeferredUpdate:
		p.unless(c.Data.Flags&^flagEphemeral == 0, "a deferral has flags %d", c.Data.Flags)
	case callbackChoices:
		p.unless(c.Data.Choices != nil, "choices are missing")
		p.choices("autocomplete", c.Data.Choices)
	case callbackModal:
		p.length("modal custom_id", c.Data.CustomID, 1, 100)
		p.length("modal title", c.Data.Title, 1, 45)
		p.count("modal rows", len(c.Data.Components), 1, 5)
		p.rows(c.Data.Components, true)
	default:
		p.add("callback type %d is unknown", c.Type)
	}
	return errors.Join(p...)
}

func (c callback) checkPings() error {
	if c.Type != callbackMessage && c.Type != callbackUpdate {
		return nil
	}
	return c.Data.checkPings()
}

// decodeStrictly refuses unknown keys, which Discord would silently ignore.
func decodeStrictly(payload []byte, into any) error {
	decoder := json.NewDecoder(bytes.NewReader(payload))
	decoder.DisallowUnknownFields()
	return decoder.Decode(into)
}

// problems collects what is wrong with a payload.
type problems []error

func (p *problems) add(format string, args ...any) { *p = append(*p, fmt.Errorf(format, args...)) }

func (p *problems) unless(ok bool, format string, args ...any) {
	if !ok {
		p.add(format, args...)
	}
}

func (p *problems) count(what string, n, least, most int) {
	if n < least || n > most {
		p.add("%s: %d is not from %d to %d", what, n, least, most)
	}
}

// length checks and returns the characters in s. Text that is required may not
// be all spaces, since Discord trims it.
func (p *problems) length(what, s string, least, most int) int {
	n := utf8.RuneCountInString(s)
	if n > most || least > 0 && strings.TrimSpace(s) == "" {
		p.add("%s: %.40q has %d characters, not from %d to %d", what, s, n, least, most)
	}
	return n
}

func (p *problems) unique(what, key string, seen map[string]bool) {
	if seen[key] {
		p.add("%s %q is repeated", what, key)
	}
	seen[key] = true
}

// choices checks choices and returns their characters.
func (p *problems) choices(of string, choices []Choice) (total int) {
	p.count(of+" choices", len(choices), 0, 25)
	for _, c := range choices {
		total += p.length(of+" choice name", c.Name, 1, 100) + p.length(of+" choice value", c.Value, 0, 100)
	}
	return total
}
