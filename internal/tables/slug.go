package tables

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"

	"dugout/internal/event"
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

// GiveIDs gives each row that has no id its name as a slug. The row's position is added
// where that is empty or another name's, as with "+1 MA" and "-1 MA".
func GiveIDs(rows []Row) {
	names := map[event.Outcome]string{}
	for i := range rows {
		row := &rows[i]
		if row.ID == "" {
			row.ID = event.Outcome(Slug(row.Name))
			if first, taken := names[row.ID]; row.ID == "" || taken && !strings.EqualFold(first, row.Name) {
				row.ID = event.Outcome(fmt.Sprintf("%s-%d", cmp.Or(row.ID, "row"), i+1))
			}
		}
		names[row.ID] = row.Name
	}
}
