// Package lookup finds rules, tables and rows by name, forgiving spelling. It
// does no I/O.
package lookup

import (
	"maps"
	"path"
	"reflect"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Topic is one thing that can be looked up: an entry, a table or a row.
type Topic struct {
	Name string
	// Rulesets are those that have it, word for word. The rules in force come first.
	Rulesets []*tables.Ruleset

	Key   string // of an entry
	Entry *tables.Entry
	Table tables.Found // of a table or a row
	Row   *tables.Row

	// An entry from the ruleset's lists has its figures here.
	Skill       *tables.Skill
	Race        *tables.Race
	Position    *tables.Position // with its Race
	Inducements []tables.Entry   // all of them
}

// Ref names the topic exactly, for [Search].
func (t *Topic) Ref() string {
	ruleset := t.Rulesets[0].Name
	switch {
	case t.Entry != nil:
		return ruleset + "/rules/" + t.Key
	case t.Row != nil:
		return ruleset + "/tables/" + t.Table.Name + "/" + string(t.Row.ID)
	}
	return ruleset + "/tables/" + t.Table.Name
}

// names are all that the topic answers to.
func (t *Topic) names() []string {
	switch {
	case t.Entry != nil:
		return append([]string{t.Name, path.Base(t.Key)}, t.Entry.Also...)
	case t.Row != nil:
		return []string{t.Name}
	}
	return []string{t.Name, t.Table.Name}
}

// text is what the topic says, beside its name.
func (t *Topic) text() string {
	switch {
	case t.Entry != nil:
		return t.Entry.Text
	case t.Row != nil:
		return t.Row.Text
	}
	return ""
}

// An index gathers topics, each once however many rulesets share it.
type index struct {
	topics  []*Topic
	entries map[string][]*Topic
	tables  map[*tables.Table][]*Topic
}

// Topics lists all that some rulesets hold. Within one, its entries come before
// its tables. Each edition's lists are given once, under its first ruleset.
func Topics(rulesets ...*tables.Ruleset) []*Topic { return topics(rulesets, true) }

// topics reads only the first ruleset's lists, unless all are wanted.
func topics(rulesets []*tables.Ruleset, allLists bool) []*Topic {
	editions := map[string]bool{}
	x := index{entries: map[string][]*Topic{}, tables: map[*tables.Table][]*Topic{}}
	for i, r := range rulesets {
		for _, key := range slices.Sorted(maps.Keys(r.Rules)) {
			x.addEntry(r, key, r.Rules[key])
		}
		if i == 0 || allLists && !editions[r.Edition] {
			editions[r.Edition] = true
			x.addLists(r)
		}
		for _, name := range slices.Sorted(maps.Keys(r.Tables)) {
			x.addTable(tables.Found{Table: r.Tables[name], Name: name, Ruleset: r})
		}
	}
	return x.topics
}

func (x *index) addEntry(r *tables.Ruleset, key string, e tables.Entry) {
	for _, t := range x.entries[key] {
		if t.Entry.Text == e.Text && reflect.DeepEqual(*t.Entry, e) {
			t.Rulesets = append(t.Rulesets, r)
			return
		}
	}
	t := &Topic{Name: e.Name, Rulesets: []*tables.Ruleset{r}, Key: key, Entry: &e}
	x.topics, x.entries[key] = append(x.topics, t), append(x.entries[key], t)
}

func (x *index) addTable(f tables.Found) {
	if _, seen := x.tables[f.Table]; !seen {
		x.tables[f.Table] = append([]*Topic{{Name: f.Title, Table: f}}, rowsOf(f)...)
		x.topics = append(x.topics, x.tables[f.Table]...)
	}
	for _, t := range x.tables[f.Table] {
		if !slices.Contains(t.Rulesets, f.Ruleset) {
			t.Rulesets = append(t.Rulesets, f.Ruleset)
		}
	}
}

// rowsOf makes one topic of any rows that share an id.
func rowsOf(f tables.Found) []*Topic {
	var rows []*Topic
	byID := make(map[event.Outcome]*tables.Row, len(f.Rows))
	for _, row := range f.Rows {
		if first, ok := byID[row.ID]; ok {
			first.Roll = slices.Concat(first.Roll, row.Roll)
			continue
		}
		byID[row.ID] = &row
		rows = append(rows, &Topic{Name: row.Name, Table: f, Row: &row})
	}
	return rows
}
