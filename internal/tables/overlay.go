package tables

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/phrase"
)

// A Misfit is one reason why a ruleset could not be played with a house table.
type Misfit struct {
	Table  string
	Row    int // from 1; 0 if no row of that table is at fault
	Reason *phrase.Message
}

// An overlay lays tables over a ruleset, which is sound at every step.
type overlay struct {
	rules   *Ruleset
	tables  map[string]*Table
	misfits []Misfit
}

// under returns the ruleset with as many of the tables as leave it sound.
func (r *Ruleset) under(tables map[string]*Table) (*Ruleset, []Misfit) {
	o := overlay{rules: r, tables: tables}
	for waiting := slices.Sorted(maps.Keys(tables)); len(waiting) > 0; {
		o.misfits = nil
		left := o.lay(waiting)
		if len(left) == len(waiting) {
			break
		}
		waiting = left // one may lead to another that has been laid since
	}
	return o.rules, o.misfits
}

// lay adds tables all at once or, failing that, half at a time. It returns
// those that do not fit.
func (o *overlay) lay(names []string) (left []string) {
	r := o.with(names)
	faults := r.faultsOfFit(names)
	switch half := len(names) / 2; {
	case len(faults) == 0:
		o.rules = r
		return nil
	case half > 0:
		return slices.Concat(o.lay(names[:half]), o.lay(names[half:]))
	}
	for _, f := range faults {
		o.misfits = append(o.misfits, Misfit{names[0], f.row(names[0]), f.Message})
	}
	return names
}

func (o *overlay) with(names []string) *Ruleset {
	r := *o.rules
	r.Tables = maps.Clone(r.Tables)
	for _, name := range names {
		t, old := o.tables[name], r.Tables[name]
		if name == PrayersTable && old != nil && t.Dice != old.Dice {
			r.Numbers.PrayerDie = 0 // it was chosen for the old table
		}
		r.Tables[name] = t.over(name, old).settled()
	}
	r.freeze()
	return &r
}

// faultsOfFit checks what can go wrong between tables that are sound alone.
func (r *Ruleset) faultsOfFit(laid []string) []fault {
	var c checker
	if r.weight() > maxWeight {
		c.failf("", "the tables would come to more than %d MiB in all", maxWeight>>20)
		return c.faults
	}
	for _, name := range laid {
		c.sharedIDs(name, r.Tables[name])
	}
	c.links(r)
	c.needs(r)
	return c.faults
}

// row is the position, from 1, of the table's row that a fault is in, or else 0.
func (f fault) row(table string) int {
	rest, ok := strings.CutPrefix(string(f.place), string(tablePlace(table))+".rows.")
	index, _, _ := strings.Cut(rest, ".")
	if i, err := strconv.Atoi(index); ok && err == nil {
		return i + 1
	}
	return 0
}

// over returns the table as it is played in place of another, if there is one.
func (t *Table) over(name string, old *Table) *Table {
	if old == nil {
		return t
	}
	laid := *t
	if Slug(t.Title) == name { // it has no title but its name
		laid.Title = old.Title
	}
	laid.Rows = slices.Clone(t.Rows)
	namesakes := old.Namesakes()
	names := map[event.Outcome]string{}
	for _, row := range t.Rows {
		names[row.ID] = row.Name
	}
	for i, row := range t.Rows {
		namesake, ok := namesakes[row.Likeness()]
		if !ok {
			continue
		}
		laid.Rows[i] = row.after(namesake)
		if first, taken := names[laid.Rows[i].ID]; taken && !strings.EqualFold(first, row.Name) {
			laid.Rows[i].ID = row.ID
		}
		names[laid.Rows[i].ID] = row.Name
	}
	return &laid
}

// after gives a row what its namesake did, unless it does something else.
func (r Row) after(namesake Row) Row {
	if r.Effect.IsZero() || r.Effect.String() == namesake.Effect.String() {
		r.Effect, r.Then = namesake.Effect, cmp.Or(r.Then, namesake.Then)
	}
	if string(r.ID) == Slug(r.Name) {
		r.ID = namesake.ID
	}
	return r
}

// Likeness is what rows with the same name share, whatever its case, spacing
// and punctuation.
func (r Row) Likeness() string { return cmp.Or(strings.ReplaceAll(Slug(r.Name), "-", ""), r.Name) }

// Namesakes indexes a table's rows by Likeness.
func (t *Table) Namesakes() map[string]Row {
	rows := make(map[string]Row, len(t.Rows))
	for _, row := range slices.Backward(t.Rows) {
		rows[row.Likeness()] = row
	}
	return rows
}

// Stored returns the table as JSON, which RestoreTable reads.
func (t *Table) Stored() string {
	data, _ := json.Marshal(t) // nothing in a table can fail to encode
	return string(data)
}

// RestoreTable reads what [Table.Stored] wrote, and checks it as a file is.
func RestoreTable(stored string) (*Table, error) {
	t := new(Table)
	if err := json.Unmarshal([]byte(stored), t); err != nil {
		return nil, fmt.Errorf("read stored table: %w", err)
	}
	if problems := t.Check(nil); len(problems) > 0 {
		return nil, fmt.Errorf("check stored table: %w", problems)
	}
	return t, nil
}

// CheckTableName refuses a slug that is missing or too long to name a table.
func CheckTableName(name string) error {
	if err := isSlug(name, maxTableName); err != nil {
		return phrase.New("the table's name %v", err)
	}
	return nil
}
