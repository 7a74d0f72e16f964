package sheet

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/tables"
)

const keepAsText = `write it as "4 to 10", which no spreadsheet changes`

// settleRolls gives the table its dice and each row its roll. It reports false
// if there is no point in checking the result.
func (r *reader) settleRolls(t *tables.Table, l *layout, drafts []draft, given string) bool {
	stated, line := l.statedDice()
	if given != "" {
		stated, line, t.By = given, 0, ""
	}
	var dice []throw
	if stated != "" && t.By == "" {
		th, err := newThrow(stated)
		if err != nil {
			r.failf(line, "the dice %s cannot be used: %v", quote(stated), err)
			return false
		}
		dice = []throw{th}
	}
	if !l.has(rollColumn) {
		return r.number(t, dice)
	}
	if old := r.replaced(r.name(t)); old != nil && old.By != "" && t.By == "" && stated == "" {
		t.By = old.By
		r.notef(0, "the file gives no dice, so it is looked up by %s, like the table that it replaces", t.By)
	}
	options, ok := r.options(drafts, t.By != "")
	switch {
	case !ok:
		return false
	case t.By != "":
		return r.settleLookup(t, drafts, options)
	}
	return r.settleThrown(t, drafts, options, dice)
}

// number gives rolls to a list that has none.
func (r *reader) number(t *tables.Table, stated []throw) bool {
	th := oneDie(len(t.Rows))
	switch {
	case len(t.Rows) < 2:
		r.failf(0, `the file has no rolls and only one line: give each result a line, such as "4-10 Nice"`)
		return false
	case stated == nil:
		r.notef(0, "there are no rolls, so each of the %d rows, from %s down, has the same chance on a %s", len(t.Rows), quote(t.Rows[0].Name), th.notation)
	case len(stated[0].totals) != len(t.Rows):
		r.failf(0, "there are %d rows without rolls, but %s has %d totals: give each row its roll", len(t.Rows), stated[0].notation, len(stated[0].totals))
		return false
	default:
		th = stated[0]
		r.notef(0, "there are no rolls, so the rows take the totals of %s in order", th.notation)
	}
	t.Dice = th.notation
	for i, total := range th.totals {
		t.Rows[i].Roll = tables.Ranges{{Min: total, Max: total}}
	}
	return true
}

// options lists the readings of each row's roll.
func (r *reader) options(drafts []draft, lookedUp bool) (options [][]tables.Ranges, ok bool) {
	ok = true
	for _, d := range drafts {
		roll := d.roll
		if date, isDate := serialDate(roll, false); isDate && !lookedUp {
			roll = date
		}
		options = append(options, readings(roll))
		switch {
		case roll == "":
			r.failf(d.line, "%s has no roll", quote(d.String()))
		case len(readings(roll)) == 0:
			r.failf(d.line, `%s is not a roll: write one such as "2", "4-10", "2 or 12" or "12+", the lower number first`, quote(d.roll))
		default:
			continue
		}
		ok = false
	}
	return options, ok
}

// settleLookup takes the rolls as written: with no dice to fill, no repair can be proved.
func (r *reader) settleLookup(t *tables.Table, drafts []draft, options [][]tables.Ranges) bool {
	if repaired := repairs(drafts, options); len(repaired) > 0 {
		r.refuseRepairs(repaired, "nothing shows what it was")
		return false
	}
	for i := range t.Rows {
		t.Rows[i].Roll = options[i][0]
	}
	return true
}

// A solution is one way to read every roll, and dice that they cover exactly.
type solution struct {
	throw
	rolls []tables.Ranges
}

func (r *reader) settleThrown(t *tables.Table, drafts []draft, options [][]tables.Ranges, stated []throw) bool {
	repaired := repairs(drafts, options)
	found := solve(options, stated)
	if r.settleLoosely(t, drafts, options, stated, found) {
		return true
	}
	switch {
	case len(found) == 1:
		r.noteGuesses(found[0], drafts, stated == nil)
	case len(found) > 1 && slices.EqualFunc(found[0].rolls, found[len(found)-1].rolls, slices.Equal):
		r.failf(0, "the rolls would fit %s: say which with the dice option, or head the rolls with it", notations(found))
		return false
	case len(found) > 1:
		r.refuseRepairs(repaired, "more than one reading fills the table")
		return false
	case len(repaired) > 0:
		r.refuseRepairs(repaired, "no reading of it fills the table")
		return false
	default:
		found = []solution{r.nearest(combinations(options)[0], stated)}
	}
	found[0].fill(t)
	return true
}

func (s solution) fill(t *tables.Table) {
	t.Dice = s.notation
	for i := range t.Rows {
		t.Rows[i].Roll = s.rolls[i]
	}
}

// nearest pairs rolls that fit no dice with the likeliest, so that the gaps
// and overlaps can be named.
func (r *reader) nearest(rolls []tables.Ranges, stated []throw) solution {
	if stated != nil {
		return solution{stated[0], rolls}
	}
	_, high, _ := extent(rolls)
	shortfall := func(th throw) int { return max(high-th.most(), 0) }
	th := slices.MinFunc(likelyThrows(rolls), func(a, b throw) int {
		return cmp.Or(a.misfit(rolls)-b.misfit(rolls), shortfall(a)-shortfall(b))
	})
	r.failf(0, "the rolls fit no dice exactly, and were checked against %s: if that is wrong, use the dice option", th.notation)
	return solution{th, rolls}
}

func solve(options [][]tables.Ranges, stated []throw) []solution {
	var found []solution
	for _, rolls := range combinations(options) {
		throws := stated
		if stated == nil {
			throws = inferThrows(rolls)
		}
		for _, th := range throws {
			s := solution{th, rolls}
			if th.misfit(rolls) == 0 && !slices.ContainsFunc(found, s.sameAs) {
				found = append(found, s)
			}
		}
	}
	return found
}

// sameAs reports whether every total hits the same row in both.
func (s solution) sameAs(other solution) bool {
	return s.notation == other.notation && slices.EqualFunc(s.rolls, other.rolls, func(a, b tables.Ranges) bool {
		return !slices.ContainsFunc(s.totals, func(total int) bool { return a.Contains(total) != b.Contains(total) })
	})
}

// combinations lists every way to take one reading for each row, or none if
// there are too many to try.
func combinations(options [][]tables.Ranges) [][]tables.Ranges {
	const most = 256
	ways := 1
	for _, readings := range options {
		if ways *= len(readings); ways > most {
			return nil
		}
	}
	all := make([][]tables.Ranges, ways)
	for way := range all {
		rest := way
		for _, readings := range options {
			all[way] = append(all[way], readings[rest%len(readings)])
			rest /= len(readings)
		}
	}
	return all
}

func notations(found []solution) string {
	var names []string
	for _, s := range found {
		names = append(names, s.notation)
	}
	return strings.Join(names, " or ")
}

// repairs lists the rows whose rolls cannot be taken as written.
func repairs(drafts []draft, options [][]tables.Ranges) []draft {
	var repaired []draft
	for i, d := range drafts {
		if !d.means(options[i][0]) {
			repaired = append(repaired, d)
		}
	}
	return repaired
}

func (d draft) means(roll tables.Ranges) bool {
	written, _ := parseRoll(d.roll)
	return slices.Equal(written, roll)
}

// fault says what is wrong with a roll that needs repair.
func (d draft) fault() string {
	text := foldRoll(d.roll)
	switch {
	case halfRange.MatchString(text):
		return "has only one end"
	case backwards.MatchString(text):
		return "runs backwards, or a spreadsheet made it a date"
	case slashed.MatchString(text):
		return "may be a list, or a range that a spreadsheet made a date"
	}
	return "looks like a range that a spreadsheet made a date"
}

func (r *reader) refuseRepairs(repaired []draft, why string) {
	for _, d := range repaired {
		r.failf(d.line, "%s %s, and %s: %s", quote(d.roll), d.fault(), why, keepAsText)
	}
}

func (r *reader) noteGuesses(s solution, drafts []draft, inferred bool) {
	if inferred {
		r.notef(0, "the dice were taken to be %s, from the rolls%s", s.notation, s.caveat())
	}
	for i, d := range drafts {
		if !d.means(s.rolls[i]) {
			r.notef(d.line, "%s %s: it was read as %s, which alone fills the table", quote(d.roll), d.fault(), s.rolls[i])
		}
	}
}

// statedDice finds the dice in their own column, in the heading of the rolls,
// or in the nearest short line above the table.
func (l *layout) statedDice() (notation string, line int) {
	const longestCaption = 80
	if stated := l.fact(diceColumn); stated != "" {
		return stated, l.header.line
	}
	places := append(slices.Clone(l.above), record{line: l.header.line, cells: []string{cmp.Or(l.cell(l.header, rollColumn), l.header.cell(0))}})
	for _, rec := range slices.Backward(places) {
		if m := diceMention.FindAllStringSubmatch(rec.String(), 2); len(m) == 1 && len(rec.String()) <= longestCaption {
			return m[0][1], rec.line
		}
	}
	return "", 0
}

func oneDie(sides int) throw {
	th := throw{notation: "d" + strconv.Itoa(sides)}
	if sides == 66 || sides == 68 { // which would be read as two dice
		th.notation = "d" + strconv.Itoa(2*sides) + "/2"
	}
	for face := range sides {
		th.totals = append(th.totals, face+1)
	}
	return th
}
