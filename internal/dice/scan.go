package dice

import (
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"dugout/internal/phrase"
)

// Fold maps what keyboards and phones type to the plain lower-case characters
// that notation is written in. It keeps one rune for each, so positions hold.
func Fold(text string) string { return strings.Map(fold, text) }

func fold(r rune) rune {
	switch {
	case unicode.IsSpace(r), r == '\u200b', r == '\ufeff':
		return ' '
	case r == '−', r == '–', r == '—', r == '‐', r == '‑':
		return '-'
	case r == '×':
		return '*'
	case r == '÷':
		return '/'
	case '！' <= r && r <= '～': // the full-width forms of ASCII
		r += '!' - '！'
	}
	if 'A' <= r && r <= 'Z' {
		r += 'a' - 'A'
	}
	return r
}

var (
	// These words start with a letter and yet are not a label. A stray x3 or
	// kh3 is among them so that it is refused, rather than seeming to count.
	diceWord   = regexp.MustCompile(`^x?[dw](\d|%|b($|[ ;#]))`)
	repeatWord = regexp.MustCompile(`^x($|[ \d(]|-\d)`)
	suffixWord = regexp.MustCompile(`^(k|kh|kl|dh|dl|r|ro|t)\d+($|[^\pL])`)
)

// labelAt finds where the notation ends and where its label begins.
func labelAt(text []rune) (end, label int) {
	for i, r := range text {
		if r == '#' {
			return i, i + 1
		}
		if unicode.IsLetter(r) && (i == 0 || text[i-1] == ' ') {
			if word := string(text[i:]); !diceWord.MatchString(word) && !repeatWord.MatchString(word) && !suffixWord.MatchString(word) {
				return i, i
			}
		}
	}
	return len(text), len(text)
}

// A scanner is a place in folded text.
type scanner struct {
	text []rune
	at   int
}

func (s *scanner) rest() string { return string(s.text[s.at:]) }

func (s *scanner) done() bool { return s.at == len(s.text) }

// take consumes the token if it comes next, with no space before it.
func (s *scanner) take(token string) bool {
	at := s.at
	for _, r := range token {
		if at == len(s.text) || s.text[at] != r {
			return false
		}
		at++
	}
	s.at = at
	return true
}

// skip consumes spaces.
func (s *scanner) skip() {
	for !s.done() && s.text[s.at] == ' ' {
		s.at++
	}
}

// accept consumes any spaces, and then the token if it comes next.
func (s *scanner) accept(token string) bool {
	s.skip()
	return s.take(token)
}

// sees reports whether the rest of the text begins with the pattern.
func (s *scanner) sees(pattern *regexp.Regexp) bool { return pattern.MatchString(s.rest()) }

// number consumes digits. A number too long to hold comes back as the largest
// int, which every limit refuses.
func (s *scanner) number() (n int, found bool) {
	start := s.at
	for !s.done() && '0' <= s.text[s.at] && s.text[s.at] <= '9' {
		s.at++
	}
	n, _ = strconv.Atoi(string(s.text[start:s.at]))
	return n, s.at > start
}

// numberOr consumes digits if there are any.
func (s *scanner) numberOr(otherwise int) int {
	if n, found := s.number(); found {
		return n
	}
	return otherwise
}

// refuse makes the error for the rune at an index.
func refuse(at int, problem phrase.Phrase, example string, args ...any) error {
	return &Error{Position: at + 1, Problem: problem, Args: args, Example: example}
}
