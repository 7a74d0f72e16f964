package lookup

import (
	"slices"
	"strings"

	"dugout/internal/tables"
)

// A spelling is a name without its case, spacing, punctuation or plurals, so
// that "Dark Elves" and "darkelf" are one.
type spelling struct {
	words   []string
	letters string // the words run together
}

func spell(name string) spelling {
	words := tables.Words(name)
	return spelling{words, strings.Join(words, "")}
}

// slips is how many wrong letters a spelling of this length is forgiven.
func (s spelling) slips() int {
	switch n := len(s.letters); {
	case n >= 9:
		return 2
	case n >= 5:
		return 1
	}
	return 0
}

// distance counts the letters to add, drop, change or swap with a neighbour to
// make one spelling another. Anything over most is given as most+1.
func distance(x, y string, most int) int {
	if x == y {
		return 0
	}
	a, b := []rune(x), []rune(y)
	if max(len(a)-len(b), len(b)-len(a)) > most {
		return most + 1
	}
	width := len(b) + 1
	rows := make([]int, 3*width)
	older, last, row := rows[:width], rows[width:2*width], rows[2*width:]
	for j := range last {
		last[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			change := last[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, last[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], older[j-1]+1)
			}
		}
		if slices.Min(row) > most {
			return most + 1
		}
		older, last, row = last, row, older
	}
	return min(last[len(b)], most+1)
}

// Name returns the position of the name that was meant, or -1 if none is close.
func Name(names []string, typed string) int {
	asked := spell(typed)
	best, least := -1, asked.slips()+1
	for i, name := range names {
		if d := distance(asked.letters, spell(name).letters, asked.slips()); d < least && asked.letters != "" {
			best, least = i, d
		}
	}
	return best
}

// Among reports whether what was typed is one of the names.
func Among(names []string, typed string) bool { return Name(names, typed) >= 0 }

// Entry returns the entry that was meant, by its name or any other that it has.
func Entry(entries []tables.Entry, typed string) (tables.Entry, bool) {
	var names []string
	var owners []int
	for i, e := range entries {
		names = append(append(names, e.Name), e.Also...)
		owners = append(owners, slices.Repeat([]int{i}, 1+len(e.Also))...)
	}
	if i := Name(names, typed); i >= 0 {
		return entries[owners[i]], true
	}
	return tables.Entry{}, false
}

// Items cuts a typed list at its commas.
func Items(list string) []string {
	var items []string
	for _, item := range strings.FieldsFunc(list, func(r rune) bool { return strings.ContainsRune(",;，、", r) }) {
		if item = strings.TrimSpace(item); item != "" {
			items = append(items, item)
		}
	}
	return items
}
