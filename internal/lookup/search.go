package lookup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"dugout/internal/tables"
)

// A Fit is how well a topic suits a query. Lower is better.
type Fit int

// The fits.
const (
	Exact     Fit = iota
	Misspelt      // a letter or two out
	Partial       // the query's words each begin one of its name's
	Mentioned     // in its text, or among its teams
	Near          // only worth suggesting
	unfit
)

// A Hit is a topic that suits a query.
type Hit struct {
	*Topic
	Fit     Fit
	InForce bool

	gap int // letters between a Near topic's name and the query
}

// Answers reports whether the topic is surely enough the one that was meant.
func (h Hit) Answers() bool { return h.Fit <= Partial }

// Search returns the topics that suit a query, those of the rules in force
// and the best first. A query may begin with a ruleset, as in
// "bb2020/blitz", or be a [Topic.Ref]. An empty one suits everything.
func Search(book tables.Book, query string) []Hit {
	rulesets := slices.Insert(slices.DeleteFunc(book.Library.Rulesets(), func(r *tables.Ruleset) bool {
		return r.Name == book.Name
	}), 0, book.Ruleset)
	ref := query
	if prefix, rest, ok := strings.Cut(query, "/"); ok {
		if i := slices.IndexFunc(rulesets, func(r *tables.Ruleset) bool { return r.Name == tables.Slug(prefix) }); i >= 0 {
			rulesets, query = rulesets[i:i+1], rest
		}
	}
	if query != "" && tables.Slug(query) == "" {
		return nil
	}
	all := topics(rulesets, false)
	if len(rulesets) == 1 && strings.Contains(ref, "/") {
		if i := slices.IndexFunc(all, func(t *Topic) bool { return t.Ref() == ref }); i >= 0 {
			return []Hit{{Topic: all[i], InForce: rulesets[0] == book.Ruleset}}
		}
	}
	hits := suited(book.Ruleset, all, query)
	if query != "" && len(rulesets) > 1 && !slices.ContainsFunc(hits, Hit.settles) {
		return suited(book.Ruleset, topics(rulesets, true), query)
	}
	return hits
}

// settles reports whether the rules in force have the answer, so that no others need be asked.
func (h Hit) settles() bool { return h.InForce && (h.Fit == Exact || h.Fit == Partial) }

func suited(inForce *tables.Ruleset, all []*Topic, query string) []Hit {
	asked, meanings := spell(query), tables.Meanings(query)[1:]
	var hits []Hit
	for _, t := range all {
		hit := Hit{Topic: t, InForce: t.Rulesets[0] == inForce, Fit: asked.fit(t)}
		if hit.Fit > Partial && slices.ContainsFunc(meanings, func(name string) bool { return spell(name).fit(t) == Exact }) {
			hit.Fit = Partial
		}
		if hit.Fit == Near {
			hit.gap = distance(asked.letters, spell(t.Name).letters, len(asked.letters))
		}
		if hit.Fit != unfit {
			hits = append(hits, hit)
		}
	}
	slices.SortStableFunc(hits, func(a, b Hit) int {
		return cmp.Or(a.tier()-b.tier(), cmp.Compare(a.Fit, b.Fit), a.gap-b.gap, a.rank()-b.rank())
	})
	return distinct(hits)
}

func (h Hit) tier() int {
	if h.settles() {
		return 0
	}
	return 1
}

// rank prefers the rules in force, then a statement of a rule to a bare row or a position,
// and then the standard tables to their variants, whose names are longer.
func (h Hit) rank() int {
	const bareRow, elsewhere = 1 << 8, 1 << 9
	rank := len(h.Table.Name)
	if h.Row != nil && h.Row.Text == "" || h.Position != nil {
		rank += bareRow
	}
	if !h.InForce {
		rank += elsewhere
	}
	return rank
}

// distinct drops a row or table that says nothing new.
func distinct(hits []Hit) []Hit {
	type gist struct{ name, text, table string }
	seen := map[gist]bool{}
	return slices.DeleteFunc(hits, func(h Hit) bool {
		g := gist{name: h.Name, text: h.text()}
		switch {
		case h.Entry != nil:
			return false
		case h.Row == nil:
			g.table = h.Table.Stored()
		case g.text == "":
			g.table = h.Table.Title
		}
		repeated := seen[g]
		seen[g] = true
		return repeated
	})
}

func (s spelling) fit(t *Topic) Fit {
	if s.letters == "" {
		return Mentioned
	}
	best := unfit
	for _, name := range t.names() {
		best = min(best, s.fitName(spell(name)))
	}
	if best > Mentioned && s.isMentionedBy(t) {
		return Mentioned
	}
	return best
}

func (s spelling) fitName(name spelling) Fit {
	const telling = 3 // letters
	loosely := max(len(s.letters)/3, 1)
	switch d := distance(s.letters, name.letters, loosely); {
	case d == 0:
		return Exact
	case d <= s.slips() && digits(s.letters) == digits(name.letters): // tier 3 is not a slip for tier 2
		return Misspelt
	case s.begins(name) && len(s.letters) >= telling:
		return Partial
	case d <= loosely || strings.Contains(name.letters, s.letters) || s.sharesWord(name):
		return Near
	}
	return unfit
}

func digits(s string) string {
	return strings.Join(strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) }), "")
}

func (s spelling) begins(name spelling) bool {
	return strings.HasPrefix(name.letters, s.letters) || !slices.ContainsFunc(s.words, func(word string) bool {
		return !slices.ContainsFunc(name.words, func(w string) bool { return strings.HasPrefix(w, word) })
	})
}

// sharesWord reports whether two words are nearly the same, or start alike.
func (s spelling) sharesWord(name spelling) bool {
	const telling, stem = 4, 5 // letters
	return slices.ContainsFunc(s.words, func(word string) bool {
		return len(word) >= telling && slices.ContainsFunc(name.words, func(w string) bool {
			return distance(word, w, 1) <= 1 || len(word) >= stem && strings.HasPrefix(w, word[:stem])
		})
	})
}

func (s spelling) isMentionedBy(t *Topic) bool {
	const telling = 4 // letters
	text := t.text()
	if e := t.Entry; e != nil && e.Kind != "" {
		text = strings.Join(append([]string{text, e.Needs, e.CheapFor, e.BarredBy}, e.Teams...), " ")
	}
	return len(s.letters) >= telling && strings.Contains(strings.ToLower(text), strings.Join(s.words, " "))
}
