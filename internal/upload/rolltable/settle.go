package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/tables"
)

// setRolls gives the table its dice and each row its roll. It reports false if
// there is no point in checking the result.
func (r *reader) setRolls(t *tables.Table, name string, l *layout, entries []entry) bool {
	notation, line := l.statedDice()
	if given := strings.TrimSpace(r.Dice); given != "" {
		notation, line, t.By = given, 0, ""
	}
	var stated, replaced []throw // each has at most one
	if notation != "" && t.By == "" {
		th, err := newThrow(notation)
		if err != nil {
			r.failf(line, "the dice %s cannot be used: %v", quote(notation), err)
			return false
		}
		stated = []throw{th}
	}
	if !l.has(rollColumn) {
		return r.number(t, stated)
	}
	if notation == "" && t.By == "" && r.Replaced != nil {
		if old := r.Replaced(name); old != nil && old.By != "" {
			t.By = old.By
			r.notef(0, "the file gives no dice, so it is looked up by %s, like the table that it replaces", t.By)
		} else if old != nil {
			replaced = throwsOf(old.Dice)
		}
	}
	rolls := r.rolls(entries, t.By != "")
	if rolls != nil && t.By == "" {
		th := r.dice(rolls, stated, replaced)
		if t.Dice = th.notation; r.problems == nil {
			rolls = r.fitTo(th, rolls, entries)
		}
	}
	for i, roll := range rolls {
		t.Rows[i].Roll = roll
	}
	return rolls != nil
}

// number gives rolls to a list that has none.
func (r *reader) number(t *tables.Table, stated []throw) bool {
	th := append(stated, oneDie(len(t.Rows)))[0]
	switch {
	case len(t.Rows) < 2:
		r.failf(0, `the file has no rolls and only one line: give each result a line, such as "4-10 Nice"`)
		return false
	case len(th.totals) != len(t.Rows):
		r.failf(0, "there are %d rows without rolls, but %s has %d totals: give each row its roll", len(t.Rows), th.notation, len(th.totals))
		return false
	case stated == nil:
		r.notef(0, "there are no rolls, so each of the %d rows has the same chance on a %s", len(t.Rows), th.notation)
	default:
		r.notef(0, "there are no rolls, so the rows take the totals of %s in order", th.notation)
	}
	t.Dice = th.notation
	for i, total := range th.totals {
		t.Rows[i].Roll = tables.Ranges{{Min: total, Max: total}}
	}
	return true
}

// rolls reads each row's roll. It is nil if any is refused.
func (r *reader) rolls(entries []entry, lookedUp bool) (all []tables.Ranges) {
	const mostParts = 20 // that a stored roll may have
	next := 1
	for _, e := range entries {
		roll := rollOf(spellDays(e.roll))
		if lookedUp { // no dice would show that a date was misread
			roll = parseRoll(e.roll)
		}
		dated := !slices.Equal(roll, parseRoll(e.roll))
		if dated {
			roll = dateRange(spellDays(e.roll), next)
			r.doubtf(e.Line, "%s looks like a range that a spreadsheet made a date: it was read as %s", quote(e.roll), roll)
		}
		switch {
		case e.roll == "":
			r.failf(e.Line, "%s has no roll", quote(e.String()))
		case roll == nil:
			r.failf(e.Line, `%s is not a roll: write one such as "2", "4 to 10", "2 or 12" or "12+", the lower number first`, quote(e.roll))
		case len(roll) > mostParts:
			r.failf(e.Line, "a roll may have at most %d parts: split the row in two", mostParts)
		case len(all) > 1 && !dated && roll[0].Min < all[len(all)-1][0].Min && slices.ContainsFunc(all, func(above tables.Ranges) bool { return above.Contains(roll[0].Min) }):
			r.failf(e.Line, "the rolls start again at %s: mend that roll, or keep one table to a file and upload each in turn", quote(e.roll))
			return nil
		default:
			all, next = append(all, roll), roll[0].Max+1
		}
	}
	if len(all) < len(entries) {
		return nil
	}
	return all
}

// dice returns those that are stated, or else those of the replaced table if they
// fit, or else the only likely ones that do. Failing that it refuses, and returns
// the nearest, so that the gaps and overlaps can be named.
func (r *reader) dice(rolls []tables.Ranges, stated, replaced []throw) throw {
	if stated != nil {
		return stated[0]
	}
	fit, high := fitting(rolls), extentOf(rolls).high
	for _, old := range replaced {
		smaller := slices.ContainsFunc(fit, func(th throw) bool { return th.most() < old.most() })
		inferred := len(fit) == 1 && fit[0].notation == old.notation
		if !inferred && (old.misfit(rolls) == 0 || high <= old.most() && !smaller && old.misfit(old.trim(rolls)) == 0) {
			r.notef(0, "the file gives no dice, so it keeps the %s of the table that it replaces: for others, use the dice option", old.notation)
			return old
		}
	}
	switch twoDice := throwsOf("2d6")[0]; {
	case len(fit) == 0:
		nearest := slices.MinFunc(likelyThrows(rolls), func(a, b throw) int {
			return cmp.Or(a.misfit(rolls)-b.misfit(rolls), max(high-a.most(), 0)-max(high-b.most(), 0))
		})
		r.failf(0, "the rolls fit no dice exactly, and were checked against %s: if that is wrong, use the dice option", nearest.notation)
		return nearest
	case len(fit) > 1:
		r.failf(0, "the rolls would fit %s or %s: say which dice with the dice option, or head the rolls with them", fit[0].notation, fit[1].notation)
	case fit[0].notation == "d12" && twoDice.misfit(twoDice.trim(rolls)) == 0:
		r.notef(0, "the dice were taken to be d12, from the rolls: if 2d6 was meant, say so with the dice option")
	default:
		r.notef(0, "the dice were taken to be %s, from the rolls", fit[0].notation)
	}
	return fit[0]
}

// fitTo trims the rolls to the dice, and tells of any that are beyond them.
func (r *reader) fitTo(th throw, written []tables.Ranges, entries []entry) []tables.Ranges {
	rolls := th.trim(written)
	for i, e := range entries {
		if !slices.Equal(rolls[i], written[i]) {
			r.doubtf(e.Line, "%s goes beyond what %s can roll, so it was read as %s", quote(written[i].String()), th.notation, rolls[i])
		}
	}
	if e := extentOf(rolls); e.high > th.most() || e.low < th.least() {
		r.doubtf(0, `some rolls are beyond %s, so only a roll with a modifier reaches them. Such a table must leave that end open, as in "%d or less" and "%d+"`, th.notation, th.least()-1, th.most()+1)
	}
	return rolls
}
