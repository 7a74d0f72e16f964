package tables

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"dugout/internal/phrase"
)

// The limits on what a ruleset says, in characters. A ruleset's name, a slash
// and a table's name together fit one of Discord's choices.
const (
	maxRulesetName = 32
	maxTableName   = 64
	maxName        = 100
	maxNote        = 500
	maxText        = 2000
)

// maxWeight bounds a ruleset's size in bytes, since borrowing can make it far
// larger than its file.
const maxWeight = 2 << 20

// ruleset records everything that would stop a ruleset from being played. The
// tables that it shares with its parent are known to be sound.
func (c *checker) ruleset(r, parent *Ruleset) {
	if r.weight() > maxWeight {
		c.failf("", "the ruleset comes to more than %d MiB", maxWeight>>20)
		return
	}
	c.check("name", "name", isSlug(r.Name, maxRulesetName))
	c.check("title", "title", isName(r.Title))
	c.check("summary", "summary", isText(r.Summary, maxNote))
	c.check("version", "version", within(r.Version, 1, 1_000_000))
	c.numbers(r.Numbers)
	c.points(r.Points)
	c.variants(r.Variants)
	c.leagues(r)
	c.lists(r)
	c.phases(r)
	for _, f := range r.list() {
		if f.Table == nil || f.Table != parent.Tables[f.Name] {
			c.table(f.Name, f.Table)
		}
	}
	c.links(r)
	c.needs(r)
	for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
		c.entry(key, r.Rules[key])
	}
}

func (r *Ruleset) weight() int {
	const rowOverhead, perNumber = 32, 8
	weight := 0
	for _, t := range r.Tables {
		for _, row := range t.rows() {
			weight += rowOverhead + perNumber*(len(row.Roll)+len(row.Values)) +
				len(row.ID) + len(row.Name) + len(row.Text) + len(row.Then) + len(row.Ruling) + len(row.Doubt)
		}
	}
	return weight
}

// rows allows for a table that could not be built.
func (t *Table) rows() []Row {
	if t == nil {
		return nil
	}
	return t.Rows
}

// A finding is the outcome of checking one key. Its error, if it has one, is
// worded to follow the key.
type finding struct {
	key string
	err error
}

func (c *checker) entry(key string, e Entry) {
	findings := []finding{
		{"key", isSlug(key, maxTableName)},
		{"name", isName(e.Name)},
		{"text", isStated(e.Text, maxText)},
		{"ruling", isText(e.Ruling, maxNote)},
		{"doubt", isText(e.Doubt, maxNote)},
	}
	for _, name := range e.Also {
		findings = append(findings, finding{"also", isName(name)})
	}
	for _, f := range append(findings, e.findings()...) {
		if f.err != nil {
			c.failf(place("rules").at(key).at(f.key), "rule %s: %s %v", quote(key), f.key, f.err)
		}
	}
}

func (c *checker) check(at place, what string, err error) {
	if err != nil {
		c.failf(at, "%s %v", what, err)
	}
}

func within(n, least, most int) error {
	if n < least || n > most {
		return phrase.New("must be from %d to %d, not %d", least, most, n)
	}
	return nil
}

func isSlug(text string, most int) error {
	if slug := Slug(text); slug != text {
		return phrase.New("must be lower-case words with hyphens, such as %s", quote(cmp.Or(slug, "house-rules")))
	}
	return isStated(text, most)
}

func isName(text string) error {
	if strings.Contains(text, "\n") {
		return phrase.New("must be on one line")
	}
	return isStated(text, maxName)
}

func isStated(text string, most int) error {
	if strings.TrimSpace(text) == "" {
		return phrase.New("is missing")
	}
	return isText(text, most)
}

func isText(text string, most int) error {
	if len(text) > most && utf8.RuneCountInString(text) > most {
		return phrase.New("is over %d characters", most)
	}
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.IsControl(r) && r != '\n' }) {
		return phrase.New("has a tab or other control character")
	}
	return nil
}
