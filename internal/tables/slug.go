package tables

import (
	"strings"
	"unicode"
)

// Slug turns a name into the form that ids and table names take: lower case,
// without apostrophes, and with a hyphen between words. "Ref's Whim" becomes
// "refs-whim". Letters of every script are kept.
func Slug(name string) string {
	var slug strings.Builder
	slug.Grow(len(name))
	between := false
	for _, r := range name {
		switch {
		case strings.ContainsRune("'’‘ʼ`´", r):
		case unicode.IsLetter(r), unicode.IsDigit(r), unicode.IsMark(r) && slug.Len() > 0 && !between:
			if between && slug.Len() > 0 {
				slug.WriteByte('-')
			}
			slug.WriteRune(unicode.ToLower(r))
			between = false
		default:
			between = true
		}
	}
	return slug.String()
}
