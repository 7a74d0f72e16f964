package tables

import (
	"maps"
	"slices"

	"dugout/internal/phrase"

	"github.com/pelletier/go-toml/v2"
)

// MaxRulesets is how many a server may have of its own. With those built in,
// they fill one menu.
const MaxRulesets = 15

// A House is one server's house rules: its own rulesets, which join or replace
// those built in, and its own tables, which lie over every ruleset that they
// fit. It is never changed once made.
type House struct {
	Rulesets map[string]*Ruleset
	Tables   map[string]*Table

	Builtin *Library
	Base    *Library // with its own rulesets
	Library *Library // with its own tables too: what is played

	misfits map[string][]Misfit // by ruleset
}

// NewHouse lays house rules over a library. Each table must be sound in itself.
func NewHouse(builtin *Library, rulesets map[string]*Ruleset, tables map[string]*Table) *House {
	h := &House{Rulesets: rulesets, Tables: tables, Builtin: builtin, Library: new(Library), misfits: map[string][]Misfit{}}
	h.Base = withOwn(builtin, rulesets)
	for _, r := range h.Base.rulesets {
		laid, misfits := r.under(tables)
		h.Library.rulesets, h.misfits[r.Name] = append(h.Library.rulesets, laid), misfits
	}
	return h
}

func withOwn(library *Library, own map[string]*Ruleset) *Library {
	for _, name := range slices.Sorted(maps.Keys(own)) {
		library = library.With(own[name])
	}
	return library
}

// WithTable returns the house with a table added or replaced.
func (h *House) WithTable(name string, t *Table) *House {
	tables := without(h.Tables, name)
	tables[name] = t
	return NewHouse(h.Builtin, h.Rulesets, tables)
}

// WithRuleset returns the house with a ruleset added or replaced.
func (h *House) WithRuleset(r *Ruleset) *House {
	rulesets := without(h.Rulesets, r.Name)
	rulesets[r.Name] = r
	return NewHouse(h.Builtin, rulesets, h.Tables)
}

// Without returns the house less its own table or ruleset of that name.
func (h *House) Without(name string) *House {
	return NewHouse(h.Builtin, without(h.Rulesets, name), without(h.Tables, name))
}

// without returns a copy that may be added to.
func without[V any](m map[string]V, key string) map[string]V {
	rest := make(map[string]V, len(m))
	maps.Copy(rest, m)
	delete(rest, key)
	return rest
}

// Names lists the house's own rulesets, and then its own tables.
func (h *House) Names() []string {
	return append(slices.Sorted(maps.Keys(h.Rulesets)), slices.Sorted(maps.Keys(h.Tables))...)
}

// Book returns the named rules as they are played here, or else the default.
func (h *House) Book(name string) Book {
	r, ok := h.Library.Ruleset(name)
	if !ok {
		r, _ = h.Library.Ruleset(Default)
	}
	return Book{r, h.Library}
}

// Misfits says which of the house's tables a ruleset is played without, and why.
func (h *House) Misfits(ruleset string) []Misfit { return h.misfits[ruleset] }

// Clashes says what stops a ruleset from being played with one of the house's
// tables and some others at once. Where two tables lead to each other, Misfits
// would only say of each that the other is missing.
func (h *House) Clashes(ruleset, table string, others []string) []Misfit {
	names := append(slices.Clip(others), table)
	base, _ := h.Base.Ruleset(ruleset)
	o := overlay{rules: base, tables: h.Tables}
	var clashes []Misfit
	for _, f := range o.with(names).faultsOfFit(names) {
		clashes = append(clashes, Misfit{table, f.row(table), f.Message})
	}
	return clashes
}

// Parse is like [Library.Parse], and also returns what the ruleset extends, if
// anything. A file never inherits from the upload that it replaces, so taking
// a line out of it undoes that line.
func (h *House) Parse(source []byte) (r, parent *Ruleset, err error) {
	if err := checkSize(source); err != nil {
		return nil, nil, err
	}
	var head struct {
		Name string `toml:"name"`
	}
	_ = toml.Unmarshal(source, &head) // reported below, with its line
	library := withOwn(h.Builtin, without(h.Rulesets, head.Name))
	if r, err = library.Parse(source); err != nil {
		return nil, nil, err
	}
	if len(r.Stored()) > maxStored/4 { // rules that are inherited again and again could outgrow what Restore reads
		return nil, nil, Problems{{Message: phrase.New("the ruleset is too large, with all that it inherits")}}
	}
	parent, _ = library.Ruleset(r.Extends)
	return r, parent, nil
}
