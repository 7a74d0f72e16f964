package chat

import (
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// Clean makes a name or other typed text one trimmed line, without characters that
// hide in it or reorder what is shown around it. It is empty if nothing would show.
func Clean(s string) string {
	s = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r) || r == '\u2800' || unicode.Is(unicode.Other_Default_Ignorable_Code_Point, r) && unicode.IsLetter(r):
			return ' ' // the blank Braille pattern and the Hangul fillers are drawn as spaces
		case unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r) || r == '\u200b' || r == '\ufeff':
			return -1
		}
		return r
	}, s)
	// Joiners and combining marks are kept, but show nothing by themselves.
	if !strings.ContainsFunc(s, func(r rune) bool { return r != ' ' && !unicode.In(r, unicode.Cf, unicode.M) }) {
		return ""
	}
	return norm.NFC.String(strings.Join(strings.Fields(s), " "))
}

// rightToLeft is a word in the blocks that Unicode keeps for right-to-left scripts.
const rightToLeft = `[\x{590}-\x{8ff}\x{fb1d}-\x{fdff}\x{fe70}-\x{fefc}\x{10800}-\x{10fff}\x{1e800}-\x{1efff}]+`

var rightToLeftWords = regexp.MustCompile(rightToLeft + `(?:[ '".\x{200c}\x{200d}-]` + rightToLeft + `)*`)

// Isolate wraps each run of right-to-left words in Unicode's isolate marks, so that
// it cannot change places with a score or another name. Transports call it on text
// that they are about to show; the marks are never stored.
func Isolate(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= 0x590 }) {
		return s
	}
	return rightToLeftWords.ReplaceAllString(s, "\u2067${0}\u2069")
}
