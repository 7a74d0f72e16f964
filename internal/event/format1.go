package event

import (
	"slices"
	"strconv"
	"strings"
)

// A Phrase is the English that format 1 stored. {home} and {away} are the teams, {1} is
// the first item of the event's [Text], `backticks` enclose something to type, and a
// backslash makes the next character ordinary.
type Phrase string

// Phrases are what a step of format 1 has in place of an id. No new step has any.
type Phrases struct {
	Label  Phrase `json:"label,omitempty"`
	Result Phrase `json:"result,omitempty"`
	Text   Phrase `json:"text,omitempty"`
}

// upgrade gives a body of format 1 what format 2 has in place of its undo flag, and
// of its options, which were all phrases.
func (b *Body) upgrade(undo bool) {
	if undo {
		b.Why = Undo
	} else if b.Supersedes != 0 {
		b.Why = Reroll
	}
	for name, value := range b.Request {
		if phrase, ok := value.(string); ok {
			b.Request[name] = upgradeOption(name, phrase)
		}
	}
}

func upgradeOption(name, phrase string) any {
	n, err := strconv.Atoi(strings.Trim(phrase, "{}"))
	switch {
	case phrase == "true" || phrase == "false":
		return phrase == "true"
	case err != nil || strings.HasPrefix(phrase, "+"):
		return strings.NewReplacer(`\\`, `\`, `\`, "").Replace(phrase)
	case strings.HasPrefix(phrase, "{"):
		return Ref(n)
	case slices.Contains([]string{"opponent", "home", "away"}, name):
		return Coach(n)
	}
	return n
}
