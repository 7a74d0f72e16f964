package rolltable

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/tables"
)

// settle gives the table its dice and each row its roll. It reports false if
// there is no point in checking the result.
func (r *reader) settle(t *tables.Table, name string, l *layout, entries []entry) bool {
	notation, line := l.statedDice()
	if given := strings.TrimSpace(r.Dice); given != "" {
		notation, line, t.By = given, 0, ""
	}
	var known knownDice
	if notation != "" && t.By == "" {
		th, err := newThrow(notation)
		if err != nil {
			r.failf(line, "the dice %s cannot be used: %v", quote(notation), err)
			return false
		}
		known.stated = []throw{th}
	}
	if !l.has(rollColumn) {
		return r.number(t, known.stated)
	}
	if notation == "" && t.By == "" && r.Replaced != nil {
		if old := r.Replaced(name); old != nil && old.By != "" {
			t.By = old.By
			r.notef(0, "the file gives no dice, so it is looked up by %s, like the table that it replaces", t.By)
		} else if old != nil {
			known.replaced = throwsOf(old.Dice)
		}
	}
	ways := r.ways(entries, t.By != "")
	if ways == nil {
		return false
	}
	s, ok := solution{rolls: ways[0]}, true
	if t.By == "" {
		s, ok = r.solve(entries, ways, known)
	} else if r.refuseRepairs(entries, ways[0], "nothing shows what it was") {
		return false
	}
	t.Dice = s.notation
	for i, roll := range s.rolls {
		t.Rows[i].Roll = roll
	}
	return ok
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

// ways lists every way to take one reading of each roll, or none if it refuses one.
func (r *reader) ways(entries []entry, lookedUp bool) [][]tables.Ranges {
	const most, mostParts = 256, 20 // a stored roll has no more parts
	ways, ok := [][]tables.Ranges{nil}, true
	for _, e := range entries {
		options := rolledReadings(e.roll)
		if lookedUp {
			options = readings(e.roll)
		}
		switch {
		case e.roll == "":
			r.failf(e.Line, "%s has no roll", quote(e.String()))
		case len(options) > 0 && len(options[len(options)-1]) > mostParts:
			r.failf(e.Line, "a roll may have at most %d parts: split the row in two", mostParts)
		case len(options) == 0, len(ways)*len(options) > most:
			r.failf(e.Line, `%s is not a roll: write one such as "2", "4 to 10", "2 or 12" or "12+", the lower number first`, quote(e.roll))
		default:
			for i, way := range ways {
				for _, other := range options[1:] {
					ways = append(ways, append(slices.Clone(way), other))
				}
				ways[i] = append(ways[i], options[0])
			}
			continue
		}
		ok = false
	}
	if !ok {
		return nil
	}
	return ways
}

// knownDice are those that the file or its uploader states, or else those of
// the table that it replaces. Each has at most one.
type knownDice struct{ stated, replaced []throw }

// fitting lists the dice that the rolls could be meant for.
func (k knownDice) fitting(rolls []tables.Ranges) []throw {
	e := extentOf(rolls)
	if k.stated != nil {
		return slices.DeleteFunc(slices.Clone(k.stated), func(th throw) bool { return th.misfit(th.trim(rolls), e) > 0 })
	}
	exact := inferThrows(rolls)
	for _, old := range k.replaced {
		smaller := slices.ContainsFunc(exact, func(th throw) bool { return th.most() < old.most() })
		if old.misfit(rolls, extent{}) == 0 || e.high <= old.most() && !smaller && old.misfit(old.trim(rolls), extent{}) == 0 {
			return k.replaced
		}
	}
	return exact
}

// A solution is one way to read every roll, and the dice that they are for.
type solution struct {
	throw
	rolls []tables.Ranges
}

func (r *reader) solve(entries []entry, ways [][]tables.Ranges, known knownDice) (solution, bool) {
	var found []solution
	var notations []string
	for _, rolls := range ways {
		for _, th := range known.fitting(rolls) {
			found, notations = append(found, solution{th, rolls}), append(notations, th.notation)
		}
	}
	switch {
	case len(found) == 1:
		return r.accept(found[0], entries, known), true
	case len(found) > 1 && slices.EqualFunc(found[0].rolls, found[len(found)-1].rolls, slices.Equal):
		r.failf(0, "the rolls would fit %s: say which with the dice option, or head the rolls with it", strings.Join(notations, " or "))
	case len(found) > 1:
		r.refuseRepairs(entries, nil, "more than one reading fills the table")
		r.failf(0, "the rolls could be read more than one way")
	case r.refuseRepairs(entries, ways[0], "no reading of it fills the table"):
	case known.stated != nil:
		th := known.stated[0]
		if e := extentOf(th.trim(ways[0])); e.high > th.most() && !e.openHigh || e.low < th.least() && !e.openLow {
			r.doubtf(0, `some rolls are beyond %s: if a modifier reaches them, leave that end open, as in "0 or less" and "%d+"`, th.notation, th.most()+1)
		}
		return solution{th, ways[0]}, true
	default: // with the nearest dice, the gaps and overlaps can be named
		high := extentOf(ways[0]).high
		th := slices.MinFunc(likelyThrows(ways[0]), func(a, b throw) int {
			return cmp.Or(a.misfit(ways[0], extent{})-b.misfit(ways[0], extent{}), max(high-a.most(), 0)-max(high-b.most(), 0))
		})
		r.failf(0, "the rolls fit no dice exactly, and were checked against %s: if that is wrong, use the dice option", th.notation)
		return solution{th, ways[0]}, true
	}
	return solution{}, false
}

// accept notes all that a solution guesses and repairs.
func (r *reader) accept(s solution, entries []entry, known knownDice) solution {
	twoDice := throwsOf("2d6")[0]
	switch e := extentOf(s.rolls); {
	case known.stated != nil:
		if e.high > s.most() && e.openHigh || e.low < s.least() && e.openLow {
			r.notef(0, "some rolls are beyond %s, so only a roll with a modifier reaches them", s.notation)
		}
	case known.replaced != nil && s.notation == known.replaced[0].notation && len(inferThrows(s.rolls)) != 1 || s.misfit(s.rolls, extent{}) > 0:
		r.notef(0, "the file gives no dice, so it keeps the %s of the table that it replaces: for others, use the dice option", s.notation)
	case s.notation == "d12" && twoDice.misfit(twoDice.trim(s.rolls), extent{}) == 0:
		r.notef(0, "the dice were taken to be d12, from the rolls: if 2d6 was meant, say so with the dice option")
	default:
		r.notef(0, "the dice were taken to be %s, from the rolls", s.notation)
	}
	trimmed := s.trim(s.rolls)
	for i, e := range entries {
		if written, _ := parseRoll(e.roll); !slices.Equal(written, s.rolls[i]) {
			r.notef(e.Line, "%s %s: it was read as %s, which alone fills the table", quote(e.roll), fault(e.roll), s.rolls[i])
		}
		if !slices.Equal(trimmed[i], s.rolls[i]) {
			r.notef(e.Line, "%s goes beyond what %s can roll, so it was read as %s", quote(s.rolls[i].String()), s.notation, trimmed[i])
		}
	}
	return solution{s.throw, trimmed}
}

// refuseRepairs reports whether any of the rolls is not as it was written.
func (r *reader) refuseRepairs(entries []entry, rolls []tables.Ranges, why string) (refused bool) {
	for i, e := range entries {
		if written, ok := parseRoll(e.roll); !ok || rolls != nil && !slices.Equal(written, rolls[i]) {
			r.failf(e.Line, `%s %s, and %s: write it as "4 to 10", which no spreadsheet changes`, quote(e.roll), fault(e.roll), why)
			refused = true
		}
	}
	return refused
}

func fault(roll string) string {
	switch text := foldRoll(roll); strings.Trim(text, digits+" ") {
	case "-":
		if strings.HasSuffix(text, "-") {
			return "has only one end"
		}
		return "runs backwards, or a spreadsheet made it a date"
	case "/":
		return "may be a list, or a range that a spreadsheet made a date"
	}
	return "looks like a range that a spreadsheet made a date"
}
