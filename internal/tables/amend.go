package tables

import (
	"cmp"
	"slices"
)

// amended returns the table with whatever the changes state in place of its own.
func (t *Table) amended(changes *Table) *Table {
	amended := &Table{
		Title:   cmp.Or(changes.Title, t.Title),
		Dice:    cmp.Or(changes.Dice, t.Dice),
		By:      cmp.Or(changes.By, t.By),
		Columns: orSlice(changes.Columns, t.Columns),
		Across:  cmp.Or(changes.Across, t.Across),
		Ruling:  cmp.Or(changes.Ruling, t.Ruling),
		Doubt:   cmp.Or(changes.Doubt, t.Doubt),
		Rows:    t.Rows,
	}
	if len(changes.Rows) > 0 && len(t.Rows) <= MaxRows {
		amended.Rows = t.amendedRows(changes.Rows)
	}
	return amended
}

// amendedRows puts rows in place of those whose id or roll they share. A row
// takes whatever it leaves unsaid from the one with its id.
func (t *Table) amendedRows(changes []Row) []Row {
	rows := slices.Clone(t.Rows)
	for i, change := range changes[:min(len(changes), MaxRows)] {
		rows = slices.DeleteFunc(rows, func(row Row) bool {
			return row.ID == change.ID || slices.ContainsFunc(change.Roll, row.Roll.overlap)
		})
		if old, ok := t.RowByID(change.ID); ok {
			changes[i] = old.amended(change)
		}
	}
	rows = append(rows, changes...)
	slices.SortStableFunc(rows, func(a, b Row) int { return cmp.Compare(a.Roll.first(), b.Roll.first()) })
	return rows
}

func (r Row) amended(change Row) Row {
	change.Text = cmp.Or(change.Text, r.Text)
	if change.Effect.Kind != EffectManual {
		change.Then = cmp.Or(change.Then, r.Then)
	}
	change.Values = orSlice(change.Values, r.Values)
	change.Ruling = cmp.Or(change.Ruling, r.Ruling)
	change.Doubt = cmp.Or(change.Doubt, r.Doubt)
	if change.Effect.IsZero() {
		change.Effect = r.Effect
	}
	return change
}

// settled returns the table once it has inherited all that it will, when a
// manual row is simply one with no effect.
func (t *Table) settled() *Table {
	isManual := func(row Row) bool { return row.Effect.Kind == EffectManual }
	if t == nil || !slices.ContainsFunc(t.Rows, isManual) {
		return t
	}
	settled := *t
	settled.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		if isManual(row) {
			settled.Rows[i].Effect = Effect{}
		}
	}
	return &settled
}

func orSlice[T any](first, second []T) []T {
	if len(first) > 0 {
		return first
	}
	return second
}
