package tables

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/sahilm/fuzzy"
)

// A Book is the rules in force, with everything else that can be named.
type Book struct {
	*Ruleset
	Library *Library
}

// Found is a table and where it was found.
type Found struct {
	*Table
	Name    string // within its ruleset
	Ruleset *Ruleset
}

// Find returns a table of the rules in force, such as "weather", or of any
// ruleset, such as "abba/weather-winter". It forgives case, spacing and
// punctuation, and takes a title in any language for a name.
func (b Book) Find(name string) (Found, bool) {
	if r, rest, ok := b.qualified(name); ok {
		return r.find(rest)
	}
	return b.find(name)
}

// qualified splits a name that begins with a ruleset's. The rules in force come
// before their namesake in the library, which may be a later version.
func (b Book) qualified(name string) (r *Ruleset, rest string, ok bool) {
	prefix, rest, ok := strings.Cut(name, "/")
	if !ok {
		return nil, "", false
	}
	if prefix = Slug(prefix); prefix == b.Name {
		return b.Ruleset, rest, true
	}
	r, ok = b.Library.Ruleset(prefix)
	return r, rest, ok
}

func (r *Ruleset) find(name string) (Found, bool) {
	if t, ok := r.Tables[name]; ok {
		return Found{t, name, r}, true
	}
	name = Slug(name)
	if t, ok := r.Tables[name]; ok {
		return Found{t, name, r}, true
	}
	list := r.list()
	for _, meant := range Meanings(name) {
		if i := slices.IndexFunc(list, func(f Found) bool { return name != "" && Slug(f.Title) == Slug(meant) }); i >= 0 {
			return list[i], true
		}
	}
	return Found{}, false
}

func (r *Ruleset) list() []Found {
	list := make([]Found, 0, len(r.Tables))
	for _, name := range slices.Sorted(maps.Keys(r.Tables)) {
		list = append(list, Found{r.Tables[name], name, r})
	}
	return list
}

// Ref returns the name by which Find would find the table.
func (b Book) Ref(f Found) string {
	if f.Ruleset.Name == b.Name {
		return f.Name
	}
	return f.Ruleset.Name + "/" + f.Name
}

// Search returns the tables whose name or title is most like the query, those
// of the rules in force first. A table that several rulesets share is given
// once, unless the query begins with one of them, as "abba/" does. An empty
// query matches everything, and a limit of 0 is no limit.
func (b Book) Search(query string, limit int) []Found {
	var found []Found
	if r, rest, ok := b.qualified(query); ok {
		found = b.rank(r.list(), rest)
	} else {
		found = append(b.rank(b.list(), query), b.rank(b.elsewhere(), query)...)
	}
	if named, ok := b.Find(query); ok { // as by its name in another language
		found = slices.Insert(slices.DeleteFunc(found, func(f Found) bool { return b.Ref(f) == b.Ref(named) }), 0, named)
	}
	if limit > 0 && len(found) > limit {
		return found[:limit]
	}
	return found
}

// elsewhere lists the tables that the rules in force lack, each under the
// eldest ruleset that has it.
func (b Book) elsewhere() []Found {
	inOrder := slices.DeleteFunc(b.Library.Rulesets(), func(r *Ruleset) bool { return r.Name == b.Name })
	byAge := slices.Clone(inOrder)
	slices.SortStableFunc(byAge, func(x, y *Ruleset) int {
		return cmp.Compare(b.Library.generation(x), b.Library.generation(y))
	})
	byAge = slices.Insert(byAge, 0, b.Ruleset)

	var list []Found
	for _, r := range inOrder {
		elders := byAge[:slices.Index(byAge, r)]
		list = append(list, slices.DeleteFunc(r.list(), func(f Found) bool {
			return slices.ContainsFunc(elders, func(elder *Ruleset) bool { return elder.has(f.Name, f.Table) })
		})...)
	}
	return list
}

// has reports whether the ruleset has just this table under this name.
func (r *Ruleset) has(name string, t *Table) bool {
	return r != nil && reflect.DeepEqual(r.Tables[name], t)
}

// rank keeps the tables that match the query, the best first. A query that
// matches nothing may have a letter wrong, so it is tried without each in turn.
func (b Book) rank(list []Found, query string) []Found {
	const leastToForgive, mostToForgive = 5, 40
	letters := []rune(Slug(query))
	if len(letters) == 0 {
		return list
	}
	names := make([]string, 0, 2*len(list))
	for _, f := range list {
		names = append(names, Slug(b.Ref(f)), Slug(f.Title))
	}
	matches := fuzzy.Find(string(letters), names)
	if len(letters) >= leastToForgive && len(letters) <= mostToForgive && len(matches) == 0 {
		for i := range letters {
			matches = append(matches, fuzzy.Find(string(letters[:i])+string(letters[i+1:]), names)...)
		}
	}
	slices.SortFunc(matches, func(x, y fuzzy.Match) int { return cmp.Or(y.Score-x.Score, x.Index-y.Index) })

	var ranked []Found
	for _, m := range matches {
		if f := list[m.Index/2]; !slices.Contains(ranked, f) {
			ranked = append(ranked, f)
		}
	}
	return ranked
}
