package tables

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"dugout/internal/event"
)

// MaxTables is how many tables a ruleset may add to those that it inherits, or
// change among them.
const MaxTables = 200

// A builder makes one ruleset from its files and from what it inherits.
type builder struct {
	checker
	lookup func(name string) (*Ruleset, bool)

	parent *Ruleset
	drafts map[string]draftTable
	built  map[string]*Table // nil for one that is being built, or failed
	added  int               // tables that differ from the parent's
}

// build returns a sound ruleset, unless it records a fault.
func (b *builder) build(head []byte, more ...[]byte) *Ruleset {
	if !b.findParent(head) {
		return nil
	}
	d := newDraft(b.parent)
	for _, source := range slices.Insert(more, 0, head) {
		if !b.decode(source, d) {
			return nil
		}
	}
	r := b.inherit(d)
	if b.added > MaxTables {
		b.failf("", "there are more than %d tables", MaxTables)
		return nil
	}
	b.ruleset(r, b.parent)
	r.freeze()
	return r
}

func (b *builder) findParent(source []byte) (ok bool) {
	var head struct {
		Extends string `toml:"extends"`
	}
	if !b.decoded(toml.Unmarshal(source, &head)) {
		return false
	}
	if head.Extends == "" {
		b.parent = new(Ruleset)
		return true
	}
	if b.parent, ok = b.lookup(head.Extends); !ok {
		b.failf("extends", "there is no ruleset %s to extend", quote(head.Extends))
	}
	return ok
}

func (b *builder) inherit(d *draft) *Ruleset {
	r := d.Ruleset
	r.Title = cmp.Or(r.Title, r.Name)
	r.Pregame = append([]event.Phase{}, r.Pregame...) // so that none is always stored as []
	r.Postgame = append([]event.Phase{}, r.Postgame...)
	r.Tables, r.Rules = map[string]*Table{}, map[string]Entry{}
	maps.Copy(r.Tables, b.parent.Tables)
	maps.Copy(r.Rules, b.parent.Rules)
	b.drop(&r)

	r.Skills, r.Advances = laid(b.parent.Skills, d.Skills), laid(b.parent.Advances, d.Advances)
	r.Races = laid(b.parent.Races, d.Races)
	for id, race := range d.Races {
		r.Races[id] = b.parent.Races[id].amended(race)
	}

	maps.Copy(r.Rules, d.Rules)
	if e, ok := r.Rules[sppRule]; ok && r.SPP != b.parent.SPP && e.Text == b.parent.Rules[sppRule].Text {
		e.Text = r.SPP.describe() // the inherited text has the parent's figures
		r.Rules[sppRule] = e
	}
	b.drafts, b.built, b.written = d.Tables, map[string]*Table{}, map[string]map[string]int{}
	for _, name := range slices.Sorted(maps.Keys(d.Tables)) {
		r.Tables[name] = b.own(name)
	}
	return &r
}

func (b *builder) drop(r *Ruleset) {
	for _, what := range r.Drop {
		section, name, _ := strings.Cut(what, ".")
		_, isTable := r.Tables[name]
		_, isRule := r.Rules[name]
		switch {
		case section == "tables" && isTable:
			delete(r.Tables, name)
		case section == "rules" && isRule:
			delete(r.Rules, name)
		default:
			b.failf("drop", `there is no %s to drop: name something inherited, as in "tables.cards" or "rules.gate"`, quote(what))
		}
	}
}

// own returns one of the draft's tables, building it if need be. It is nil if
// it could not be built.
func (b *builder) own(name string) *Table {
	if t, begun := b.built[name]; begun || b.added > MaxTables {
		return t
	}
	b.built[name] = nil
	t := b.buildTable(name, b.drafts[name]).settled()
	if t != nil && b.parent.has(name, t) {
		t = b.parent.Tables[name]
	} else {
		b.added++
	}
	b.built[name] = t
	return t
}

func (b *builder) buildTable(name string, d draftTable) *Table {
	t := d.Table
	t.Rows = b.buildRows(name, d.Rows)
	if t.Use == "" {
		t.Title = cmp.Or(t.Title, name)
		return &t
	}
	borrowed := b.borrow(name, t.Use)
	if borrowed == nil {
		b.failf(tablePlace(name).at("use"), "table %s cannot use %s: it is missing, at fault or uses this one", quote(name), quote(t.Use))
		return nil
	}
	return borrowed.amended(&t)
}

func (b *builder) buildRows(table string, drafts []draftRow) []Row {
	rows := make([]Row, len(drafts))
	b.written[table] = make(map[string]int, len(drafts))
	for i, d := range drafts {
		rows[i] = d.Row
	}
	GiveIDs(rows)
	for i, d := range drafts {
		row := rows[i]
		if err := row.Roll.UnmarshalText([]byte(d.Roll.text)); err != nil {
			b.failRow(table, i, row, "roll", "%v", err)
		}
		if err := row.Effect.UnmarshalText([]byte(d.Effect)); err != nil {
			b.failRow(table, i, row, "effect", "%v", err)
		}
		rows[i], b.written[table][row.key()] = row, i+1
	}
	return rows
}

// borrow finds the table that another uses: "wh40kfc/kickoff" is another
// ruleset's, and "kickoff" is this one's or, failing that, its parent's.
func (b *builder) borrow(borrower, use string) *Table {
	if ruleset, name, ok := strings.Cut(use, "/"); ok {
		if r, ok := b.lookup(ruleset); ok {
			return r.Tables[name]
		}
		return nil
	}
	if _, ok := b.drafts[use]; ok && use != borrower {
		return b.own(use)
	}
	return b.parent.Tables[use]
}
