package match

import (
	"strings"
	"unicode"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// A TeamKey is a team's name without its case, spacing or invisible marks.
type TeamKey string

// KeyOf returns what every spelling of a team's name has in common.
func KeyOf(name string) TeamKey {
	visible := func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Cf, unicode.Cc) {
			return -1
		}
		return r
	}
	return TeamKey(strings.Map(visible, cases.Fold().String(norm.NFKC.String(name))))
}
