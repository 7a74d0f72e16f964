package event

import (
	"encoding/hex"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
)

// A Phrase is wording that is safe to keep in the log, because it refers to
// names instead of holding them. {home} and {away} are the teams, {1} is the
// first item of the event's [Text], `backticks` enclose something to type, and
// a backslash makes the next character ordinary.
type Phrase string

// Literal returns a phrase that reads exactly as s.
func Literal(s string) Phrase {
	if !strings.ContainsAny(s, "\\{`") {
		return Phrase(s)
	}
	return Phrase(strings.NewReplacer(`\`, `\\`, `{`, `\{`, "`", "\\`").Replace(s))
}

// Phrasef formats a phrase. A [Side] becomes its team and a [Ref] its text;
// every other argument but a Phrase is taken literally.
func Phrasef(format string, args ...any) Phrase {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case Phrase, int, float64:
			safe[i] = arg
		case Fact:
			stored, _ := json.Marshal(arg)
			safe[i] = "{@" + hex.EncodeToString(stored) + "}"
		case Side:
			safe[i] = arg.Team()
		case Ref:
			safe[i] = arg.Phrase()
		default:
			safe[i] = Literal(fmt.Sprint(arg))
		}
	}
	return Phrase(fmt.Sprintf(format, safe...))
}

// Phrase stands for the item that r refers to, and is empty if r is none.
func (r Ref) Phrase() Phrase {
	if r == 0 {
		return ""
	}
	return Phrase("{" + strconv.Itoa(int(r)) + "}")
}

// Erased stands in for typed text that is no longer held.
const Erased = "[erased]"

// Names is what a phrase's references stand for.
type Names struct {
	Teams BySide[string] // "Home" and "Away" where empty
	Text  Text
}

// Team is a side's name.
func (n Names) Team(s Side) string {
	switch name := *n.Teams.Of(s); {
	case name != "":
		return name
	case s == Away:
		return "Away"
	}
	return "Home"
}

func (n Names) resolve(reference string) string {
	if side := Side(reference); side == Home || side == Away {
		return n.Team(side)
	}
	ref, _ := strconv.Atoi(reference)
	if item := n.Text.Item(Ref(ref)); item != "" {
		return item
	}
	return Erased
}

// Split fills in the names and cuts the phrase at its backticks, so that the
// parts at odd positions are things to type.
func (p Phrase) Split(names Names) []string {
	var parts []string
	var part strings.Builder
	for i := 0; i < len(p); i++ {
		switch c := p[i]; {
		case c == '\\' && i+1 < len(p):
			i++
			part.WriteByte(p[i])
		case c == '`':
			parts = append(parts, part.String())
			part.Reset()
		case c == '{':
			reference, _, _ := strings.Cut(string(p[i+1:]), "}")
			part.WriteString(names.resolve(reference))
			i += len(reference) + 1
		default:
			part.WriteByte(c)
		}
	}
	return append(parts, part.String())
}

// Read is the phrase as plain text.
func (p Phrase) Read(names Names) string { return strings.Join(p.Split(names), "") }

// IsID reports whether a phrase is an id.
func (p Phrase) IsID() bool {
	return p != "" && strings.Trim(string(p), "abcdefghijklmnopqrstuvwxyz0123456789-_") == ""
}
