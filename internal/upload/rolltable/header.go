package rolltable

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

// A role is what a column holds. Its value is the heading that WriteCSV gives it.
type role string

const (
	rollColumn   role = "roll"
	upToColumn   role = "max" // the top of each range, where the roll is only its bottom
	nameColumn   role = "name"
	textColumn   role = "text"
	effectColumn role = "effect"
	thenColumn   role = "then"
	idColumn     role = "row id"
	rulingColumn role = "ruling"
	doubtColumn  role = "doubt"
	valueColumn  role = "value from" // and a number: one of the table's Columns
	weightColumn role = "weight"     // known only so that it is not ignored

	// These are about the whole table, and are filled in on one row.
	titleColumn       role = "table title"
	diceColumn        role = "table dice"
	byColumn          role = "table by"
	acrossColumn      role = "table across"
	tableRulingColumn role = "table ruling"
	tableDoubtColumn  role = "table doubt"
)

const longestTitle = 60 // characters; anything longer is a sentence

var diceMention = regexp.MustCompile(`(?i)(?:^|[^\pL\d{])(\d{0,2}[dw](?:\d{1,4}\b|%)(?:\s?\+\s?\d{0,2}d\d{1,4}\b|[+-]\d{1,3}\b)*)`)

// diceIn returns the dice that a caption names, if it names just one lot.
func diceIn(caption string) string {
	const longestCaption = 80
	if m := diceMention.FindAllStringSubmatch(caption, 2); len(m) == 1 && len(caption) <= longestCaption {
		return m[0][1]
	}
	return ""
}

func valueFrom(heading string) (least int, ok bool) {
	rest, ok := strings.CutPrefix(strings.ToLower(heading), string(valueColumn)+" ")
	least, err := strconv.Atoi(rest)
	return least, ok && err == nil
}

func roleOf(heading string) role {
	const longestHeading = 30
	if heading == "" || len(heading) > longestHeading {
		return ""
	}
	if _, ok := valueFrom(heading); ok {
		return valueColumn
	}
	words, _, _ := strings.Cut(diceMention.ReplaceAllString(heading, " "), "(")
	slug := tables.Slug(words)
	named := isOneOf(slug, "name title result results event events outcome entry item event-name result-name")
	switch exact := role(strings.ReplaceAll(slug, "-", " ")); {
	case isOneOf(slug, "roll rolls dice die dice-roll die-roll roll-result dice-result range roll-range score total min from low von"),
		(named || slug == "") && diceIn(heading) != "":
		return rollColumn
	case named:
		return nameColumn
	case isOneOf(slug, "max to high bis"):
		return upToColumn
	case isOneOf(slug, "text description desc details detail rule rules rules-text what-happens explanation"):
		return textColumn
	case isOneOf(slug, "effect effects automation"):
		return effectColumn
	case isOneOf(slug, "weight chance probability odds"):
		return weightColumn
	case slices.Contains([]role{thenColumn, idColumn, rulingColumn, doubtColumn, titleColumn, diceColumn, byColumn, acrossColumn, tableRulingColumn, tableDoubtColumn}, exact):
		return exact
	}
	return ""
}

func knownHeadings(row grid.Row) int {
	if slices.ContainsFunc(row.Cells, isRoll) {
		return 0
	}
	return count(row.Cells, func(cell string) bool { return roleOf(cell) != "" })
}

// isHeaderLine reports whether a line is only headings, as "2D6 Result" is.
func isHeaderLine(row grid.Row) bool {
	return !slices.ContainsFunc(strings.Fields(row.String()), func(word string) bool { return roleOf(word) == "" })
}

// findHeader returns the row near the top with the most known headings, or -1.
// One heading is enough only in the first row of several cells.
func findHeader(rows []grid.Row) int {
	const deepest, mostRollsAbove = 30, 2 // a date or a number above the table looks like a roll
	best, bestScore, rolls, firstWide := -1, 0, 0, slices.IndexFunc(rows, grid.Row.Wide)
	for i, row := range rows[:min(len(rows), deepest)] {
		if score := knownHeadings(row); score > bestScore && (score > 1 || i == firstWide) {
			best, bestScore = i, score
		}
		if isRow(row) {
			if rolls++; rolls > mostRollsAbove || bestScore > 1 {
				break
			}
		}
	}
	return best
}

// heading reads what the file says of the table as a whole, but for its dice.
func (r *reader) heading(l *layout) *tables.Table {
	t := &tables.Table{
		Title: l.fact(titleColumn), By: l.fact(byColumn), Across: l.fact(acrossColumn),
		Ruling: l.fact(tableRulingColumn), Doubt: l.fact(tableDoubtColumn),
	}
	for _, column := range l.values {
		least, _ := valueFrom(l.header.Cell(column))
		t.Columns = append(t.Columns, least)
	}
	for _, row := range l.above {
		line := row.String()
		title := strings.TrimPrefix(strings.NewReplacer("("+diceIn(line)+")", "").Replace(line), diceIn(line))
		switch title = strings.Trim(title, " :#"); {
		case isHeaderLine(row):
		case t.Title == "" && title != "" && !row.Wide() && !strings.HasSuffix(title, ".") && len([]rune(title)) <= longestTitle:
			t.Title = title
			r.notef(row.Line, "%s was read as the title", quote(line))
		default:
			r.notef(row.Line, "%s stands above the table and was left out", quote(line))
		}
	}
	return t
}

// statedDice finds the dice in their own column, in the heading of the rolls,
// or in the nearest short line above the table.
func (l *layout) statedDice() (notation string, line int) {
	if stated := cmp.Or(l.dice, l.fact(diceColumn), diceIn(l.cell(l.header, rollColumn)), diceIn(l.header.Cell(0))); stated != "" {
		return stated, l.header.Line
	}
	for _, row := range slices.Backward(l.above) {
		if stated := diceIn(row.String()); stated != "" {
			return stated, row.Line
		}
	}
	return "", 0
}
