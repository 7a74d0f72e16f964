package upload

import (
	"slices"

	"dugout/internal/phrase"
	"dugout/internal/tables"
)

// uses reports whether a ruleset is played with one of the house's own tables.
func uses(h *tables.House, ruleset, table string) bool {
	return h.Tables[table] != nil && !slices.ContainsFunc(h.Misfits(ruleset), func(m tables.Misfit) bool { return m.Table == table })
}

// An Exception is the rulesets that are played without a house table, for one reason.
type Exception struct {
	Table    string
	Reason   *phrase.Message
	Rulesets []string
}

// Exceptions lists where the house's tables are not used.
func Exceptions(h *tables.House) []Exception {
	var list []Exception
	for _, r := range h.Library.Rulesets() {
		firsts := slices.CompactFunc(slices.Clone(h.Misfits(r.Name)), func(a, b tables.Misfit) bool { return a.Table == b.Table })
		for _, m := range firsts {
			i := slices.IndexFunc(list, func(e Exception) bool { return e.Table == m.Table && e.Reason.Error() == m.Reason.Error() })
			if i < 0 {
				i, list = len(list), append(list, Exception{Table: m.Table, Reason: m.Reason})
			}
			list[i].Rulesets = append(list[i].Rulesets, r.Name)
		}
	}
	return list
}

// Exceptions lists those that the upload has a part in.
func (p *Plan) Exceptions() []Exception {
	return slices.DeleteFunc(Exceptions(p.After), func(e Exception) bool {
		wasUsed := func(ruleset string) bool { return uses(p.Before, ruleset, e.Table) }
		if p.Ruleset != nil {
			return !slices.Contains(e.Rulesets, p.Name)
		}
		return e.Table != p.Name && !slices.ContainsFunc(e.Rulesets, wasUsed)
	})
}

// Dependants names the house's tables that some ruleset would be played
// without, and its rulesets that would extend nothing, if name were removed.
func Dependants(h *tables.House, name string) []string {
	after := h.Without(name)
	return slices.DeleteFunc(after.Names(), func(other string) bool {
		if r := after.Rulesets[other]; r != nil {
			_, stays := after.Base.Ruleset(name)
			return r.Extends != name || stays
		}
		return h.Tables[name] == nil || !slices.ContainsFunc(after.Library.Rulesets(), func(r *tables.Ruleset) bool {
			return uses(h, r.Name, other) && !uses(after, r.Name, other)
		})
	})
}

// Played is the uploaded table as the server's rules would have it.
func (p *Plan) Played() *tables.Table { return p.After.Book(p.Rules).Tables[p.Name] }

// Replaced is the table that it would take the place of there, or nil.
func (p *Plan) Replaced() *tables.Table { return p.Before.Book(p.Rules).Tables[p.Name] }

// Covered names the ruleset's tables that the house's own would lie over.
func (p *Plan) Covered() []string {
	return slices.DeleteFunc(p.After.Names(), func(name string) bool {
		return p.Ruleset.Tables[name] == nil || !uses(p.After, p.Name, name)
	})
}

// Heirs names the house's rulesets that extend the uploaded one. They took what
// they inherit when they were uploaded, and do not change with it.
func (p *Plan) Heirs() []string {
	return slices.DeleteFunc(p.After.Names(), func(name string) bool {
		r := p.After.Rulesets[name]
		return r == nil || name == p.Name || r.Extends != p.Name
	})
}

// Automation sorts the rows of an uploaded table by what Dugout will do for them.
type Automation struct {
	Kept   []tables.Row // do what their namesakes did
	Own    []tables.Row // do something new
	Manual []tables.Row // are only shown
	Lost   []tables.Row // of the replaced table: did something, and no longer will
}

// Automation compares the uploaded table with the one that it replaces.
func (p *Plan) Automation() (a Automation) {
	played, old := p.Played(), p.Replaced()
	if old == nil {
		old = new(tables.Table)
	}
	before := old.Namesakes()
	for _, row := range distinct(played) {
		switch was := before[row.Likeness()]; {
		case !isAutomated(row):
			a.Manual = append(a.Manual, row)
		case was.Then == row.Then && was.Effect.String() == row.Effect.String():
			a.Kept = append(a.Kept, row)
		default:
			a.Own = append(a.Own, row)
		}
	}
	a.Lost = Lost(old, played)
	return a
}

// Lost lists the old table's rows that did something, and no longer will.
func Lost(old, now *tables.Table) []tables.Row {
	after := now.Namesakes()
	return slices.DeleteFunc(distinct(old), func(row tables.Row) bool {
		return !isAutomated(row) || isAutomated(after[row.Likeness()])
	})
}

// isAutomated does not count conditions with no parameters, which do nothing.
func isAutomated(row tables.Row) bool {
	return row.Then != "" || !row.Effect.IsZero() && row.Effect.String() != string(tables.EffectConditions)
}

// distinct lists the first row of each name.
func distinct(t *tables.Table) []tables.Row {
	seen := map[string]bool{}
	return slices.DeleteFunc(slices.Clone(t.Rows), func(row tables.Row) bool {
		again := seen[row.Likeness()]
		seen[row.Likeness()] = true
		return again
	})
}
