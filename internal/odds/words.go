package odds

import (
	"regexp"
	"strconv"
	"strings"
	"unicode/utf8"

	"dugout/internal/dice"
	"dugout/internal/phrase"
)

// A reader is a place in some plays, which are folded to plain lower case.
type reader struct {
	text  string
	at    int // in bytes
	start int // of what was last looked at
}

// look moves to the next thing that was typed, and returns the text from there.
func (r *reader) look() string {
	rest := strings.TrimLeft(r.text[r.at:], " ")
	r.at = len(r.text) - len(rest)
	r.start = r.at
	return rest
}

func (r *reader) done() bool { return r.look() == "" }

func (r *reader) sees(pattern *regexp.Regexp) bool { return pattern.MatchString(r.look()) }

// match consumes the pattern if it comes next, and returns its groups.
func (r *reader) match(pattern *regexp.Regexp) []string {
	groups := pattern.FindStringSubmatch(r.look())
	if groups == nil {
		return nil
	}
	r.at += len(groups[0])
	return groups[1:]
}

// word consumes any of the spellings, if it comes next and is not the start of
// a longer word.
func (r *reader) word(spellings ...string) bool {
	rest := r.look()
	for _, spelling := range spellings {
		after, found := strings.CutPrefix(rest, spelling)
		if found && (after == "" || !isLetter(after[0]) || !isLetter(spelling[0])) {
			r.at += len(spelling)
			return true
		}
	}
	return false
}

func isLetter(b byte) bool { return 'a' <= b && b <= 'z' }

// within reads a signed number that a pattern has matched, and checks its range.
func within(digits string, least, most int) (int, bool) {
	n, err := strconv.Atoi(digits)
	return n, err == nil && least <= n && n <= most
}

// refuse blames what was last looked at.
func (r *reader) refuse(problem phrase.Phrase, example string, args ...any) error {
	return &dice.Error{Position: utf8.RuneCountInString(r.text[:r.start]) + 1, Problem: problem, Args: args, Example: example}
}
