package tables

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/phrase"
)

// MaxRows is the most rows that a table may have.
const MaxRows = 1000

const (
	maxColumns = 32
	maxValue   = 1_000_000
)

func tablePlace(name string) place { return place("tables").at(name) }

func (c *checker) failTable(name, key string, format phrase.Phrase, args ...any) {
	bare := phrase.New(format, args...)
	c.add(fault{Problem{Message: phrase.New("table %s: %v", quote(name), bare)}, tablePlace(name).at(key), bare})
}

func (c *checker) failRow(table string, i int, row Row, key string, format phrase.Phrase, args ...any) {
	at := tablePlace(table).at("rows").at(cmp.Or(c.written[table][row.key()], i+1) - 1).at(key)
	bare := phrase.New("row %s: %v", quote(row.Name), phrase.New(format, args...))
	c.add(fault{Problem{Message: phrase.New("table %s, %v", quote(table), bare)}, at, bare})
}

// key tells a table's rows apart, wherever amending it has moved them.
func (r Row) key() string { return string(r.ID) + " " + r.Roll.String() }

// drafted reports whether the table is from a file, so that whatever could not
// be read of it has been reported already.
func (c *checker) drafted(table string) bool { return c.written[table] != nil }

func (c *checker) table(name string, t *Table) {
	if t == nil || len(t.Rows) == 0 || len(t.Rows) > MaxRows {
		if t != nil || !c.drafted(name) {
			c.failTable(name, "rows", "it must have from 1 to %d rows", MaxRows)
		}
		return
	}
	for _, f := range []finding{
		{"name", isSlug(name, maxTableName)},
		{"title", isName(t.Title)},
		{"by", isText(t.By, maxName)},
		{"across", isText(t.Across, maxName)},
		{"columns", areColumns(t.Columns)},
		{"ruling", isText(t.Ruling, maxNote)},
		{"doubt", isText(t.Doubt, maxNote)},
	} {
		if f.err != nil {
			c.failTable(name, f.key, "%s %v", f.key, f.err)
		}
	}
	c.rows(name, t)
	c.sharedIDs(name, t)
	if c.drafted(name) {
		c.namedIDs(name, t)
	}
	c.coverage(name, t)
}

func areColumns(columns []int) error {
	if len(columns) > maxColumns {
		return phrase.New("must be at most %d", maxColumns)
	}
	for i := 1; i < len(columns); i++ {
		if columns[i] <= columns[i-1] {
			return phrase.New("must rise from left to right")
		}
	}
	return nil
}

func (c *checker) rows(name string, t *Table) {
	for i, row := range t.Rows {
		findings := []finding{
			{"name", isName(row.Name)},
			{"id", isSlug(string(row.ID), 2*maxName)},
			{"text", cmp.Or(isText(row.Text, maxText), hasSoundDice(row))},
			{"values", areValues(row.Values, len(t.Columns))},
			{"ruling", isText(row.Ruling, maxNote)},
			{"doubt", isText(row.Doubt, maxNote)},
		}
		for _, f := range findings {
			if f.err != nil {
				c.failRow(name, i, row, f.key, "%s %v", f.key, f.err)
			}
		}
	}
}

func (c *checker) sharedIDs(name string, t *Table) {
	effects := map[event.Outcome]Effect{}
	for i, row := range t.Rows {
		if effect, seen := effects[row.ID]; seen && effect.String() != row.Effect.String() {
			c.failRow(name, i, row, "id", "id is shared with a row that has another effect: rename one")
		}
		effects[row.ID] = row.Effect
	}
}

// namedIDs refuses one id for two names, since the log knows a row by its id alone.
// It is only for new files: a stored table that has this fault must still open.
func (c *checker) namedIDs(name string, t *Table) {
	names := map[event.Outcome]string{}
	for i, row := range t.Rows {
		if first, seen := names[row.ID]; !seen {
			names[row.ID] = row.Name
		} else if !strings.EqualFold(first, row.Name) {
			c.failRow(name, i, row, "id", "id %s is also that of %s: give each its own id", quote(string(row.ID)), quote(first))
		}
	}
}

func hasSoundDice(row Row) (err error) {
	if !strings.ContainsAny(row.Text, "{}") {
		return nil
	}
	count := 0
	row.Expand(func(notation string) string {
		if err == nil && count <= maxInlineDice {
			var r roll
			r, err = parseRoll(notation, rowWork)
			count += max(1, r.dice)
		}
		return ""
	})
	switch {
	case err != nil:
		return phrase.New("has dice in braces, but %v (to roll nothing, double the braces)", err)
	case count > maxInlineDice:
		return phrase.New("rolls more than %d dice", maxInlineDice)
	case openDice.MatchString(inlineDice.ReplaceAllString(row.Text, "")):
		return phrase.New("has an odd brace: close the one before the dice, as in {d3+3}")
	}
	return nil
}

func areValues(values []int, columns int) error {
	if len(values) != columns {
		return phrase.New("must have one number for each of the %d columns", columns)
	}
	for _, v := range values {
		if err := within(v, -maxValue, maxValue); err != nil {
			return err
		}
	}
	return nil
}

// A claim is one range of one row.
type claim struct {
	Range
	row int
}

// coverage proves that every total belongs to exactly one row.
func (c *checker) coverage(name string, t *Table) {
	claims, whole := t.claims()
	if !whole && !c.drafted(name) {
		c.failTable(name, "rows", "a row has no roll")
	}
	c.overlaps(name, t, claims)
	var gaps Ranges
	switch {
	case (t.Dice == "") == (t.By == ""):
		c.failTable(name, "dice", `give either dice, as in dice = "2d6", or what it is looked up by, as in by = "gate"`)
	case t.Dice == "":
		gaps = gapsBetween(claims)
	default:
		gaps = c.rolled(name, t, claims)
	}
	if len(gaps) > 0 && whole {
		c.failTable(name, "rows", "no row covers %v", gaps[:min(len(gaps), maxRanges)])
	}
}

// claims lists a table's ranges in order, and whether every row has some.
func (t *Table) claims() (claims []claim, whole bool) {
	whole = true
	for i, row := range t.Rows {
		whole = whole && len(row.Roll) > 0
		for _, r := range row.Roll {
			claims = append(claims, claim{r, i})
		}
	}
	slices.SortStableFunc(claims, func(a, b claim) int { return cmp.Compare(a.Min, b.Min) })
	return claims, whole
}

func (c *checker) overlaps(name string, t *Table, claims []claim) {
	var furthest claim
	for i, next := range claims {
		if i > 0 && next.Min <= furthest.Max {
			shared := Range{next.Min, min(next.Max, furthest.Max)}
			c.failRow(name, next.row, t.Rows[next.row], "roll", "%v is also covered by %s", shared, quote(t.Rows[furthest.row].Name))
		}
		if i == 0 || next.Max > furthest.Max {
			furthest = next
		}
	}
}

func gapsBetween(claims []claim) (gaps Ranges) {
	reached := math.MinInt
	for i, next := range claims {
		if i > 0 && next.Min > reached && next.Min > reached+1 {
			gaps = append(gaps, Range{reached + 1, next.Min - 1})
		}
		reached = max(reached, next.Max)
	}
	return gaps
}

// rolled checks the claims against the table's dice, and returns the totals
// that nothing claims.
func (c *checker) rolled(name string, t *Table, claims []claim) Ranges {
	r, err := parseRoll(t.Dice, tableWork)
	if err == nil && r.dice == 0 {
		err = phrase.New("%s has no dice in it", quote(t.Dice))
	}
	if err != nil {
		c.failTable(name, "dice", "dice %v", err)
		return nil
	}
	covered, reach := make([]bool, len(r.totals)), modifiedSpan(r.span(), claims)
	for _, claim := range claims {
		i, _ := slices.BinarySearch(r.totals, claim.Min)
		missed := i == len(r.totals) || r.totals[i] > claim.Max
		if missed && (Ranges{r.span()}).overlap(claim.Range) || !(Ranges{reach}).overlap(claim.Range) || claim.exceeds(reach) {
			c.failRow(name, claim.row, t.Rows[claim.row], "roll", "%s cannot roll %v: it makes %v", t.Dice, claim.Range, r.span())
		}
		for ; i < len(r.totals) && r.totals[i] <= claim.Max; i++ {
			covered[i] = true
		}
	}
	beyond := slices.DeleteFunc(gapsBetween(claims), func(gap Range) bool { return !gap.exceeds(r.span()) || gap.exceeds(reach) })
	return append(uncovered(r.totals, covered), beyond...)
}

// modifiedSpan opens each end of the dice's span that the table leaves open, as
// "9+" does on a D6: its rows there are for a roll with a modifier.
func modifiedSpan(span Range, claims []claim) Range {
	for _, claim := range claims {
		if claim.Min == math.MinInt {
			span.Min = math.MinInt
		}
		if claim.Max == math.MaxInt {
			span.Max = math.MaxInt
		}
	}
	return span
}

// exceeds reports whether the range has a stated end outside the span.
func (r Range) exceeds(span Range) bool {
	return r.Min != math.MinInt && r.Min < span.Min || r.Max != math.MaxInt && r.Max > span.Max
}

func uncovered(totals []int, covered []bool) (gaps Ranges) {
	for i, total := range totals {
		switch {
		case covered[i]:
		case i > 0 && !covered[i-1]:
			gaps[len(gaps)-1].Max = total
		default:
			gaps = append(gaps, Range{total, total})
		}
	}
	return gaps
}
