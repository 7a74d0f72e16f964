package sheet

import (
	"regexp"
	"slices"
	"strings"

	"dugout/internal/tables"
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

var (
	valueHeading = regexp.MustCompile(`(?i)^` + string(valueColumn) + ` (-?\d{1,9})$`)
	diceMention  = regexp.MustCompile(`(?i)(?:^|[^\pL\d{])(\d{0,2}[dw](?:\d{1,4}\b|%)(?:\s?\+\s?\d{0,2}d\d{1,4}\b|[+-]\d{1,3}\b)*)`)
	aside        = regexp.MustCompile(`\(.*\)`)
)

// roleOf reads a heading. "Result" and the like are settled later, by what
// stands beneath them.
func roleOf(heading string) role {
	const longestHeading = 30
	if heading == "" || len(heading) > longestHeading {
		return ""
	}
	if valueHeading.MatchString(heading) {
		return valueColumn
	}
	words := strings.ReplaceAll(tables.Slug(aside.ReplaceAllString(diceMention.ReplaceAllString(heading, " "), "")), "-", " ")
	switch words {
	case "roll", "rolls", "dice", "die", "dice roll", "die roll", "roll result", "dice result", "range", "roll range", "score", "total", "min", "from", "low":
		return rollColumn
	case "max", "to", "high":
		return upToColumn
	case "name", "title", "result", "results", "event", "events", "outcome", "entry", "item", "event name", "result name", "":
		if diceMention.MatchString(heading) {
			return rollColumn
		} else if words == "" {
			return ""
		}
		return nameColumn
	case "text", "description", "desc", "details", "detail", "rule", "rules", "rules text", "what happens", "explanation":
		return textColumn
	case "effect", "effects", "automation":
		return effectColumn
	case "weight", "chance", "probability", "odds":
		return weightColumn
	}
	exact := []role{thenColumn, idColumn, rulingColumn, doubtColumn,
		titleColumn, diceColumn, byColumn, acrossColumn, tableRulingColumn, tableDoubtColumn}
	if slices.Contains(exact, role(words)) {
		return role(words)
	}
	return ""
}

func knownHeadings(rec record) int {
	if rec.hasRoll() {
		return 0
	}
	return count(rec.cells, func(cell string) bool { return roleOf(cell) != "" })
}

// isHeader reports whether a line is only headings, as "2D6 Result" is.
func isHeader(line string) bool {
	words := strings.Fields(strings.ReplaceAll(line, cellBreak, " "))
	return count(words, func(word string) bool { return roleOf(word) != "" }) == len(words)
}

// findHeader returns the record near the top with the most known headings, or
// -1. One heading is enough only where no row could stand above it.
func findHeader(records []record) int {
	const deepest, mostRollsAbove = 30, 2 // a date or a number above the table looks like a roll
	best, bestScore, rolls, wideAbove := -1, 0, 0, 0
	for i, rec := range records[:min(len(records), deepest)] {
		score := knownHeadings(rec)
		aboveRolls := rolls == 0 && i+1 < len(records) && records[i+1].hasRoll() && rec.wide()
		alone := !rec.wide() && slices.ContainsFunc(records[i:], record.wide)
		if score > bestScore && (score > 1 || aboveRolls || i < 2 && wideAbove == 0 && !alone) {
			best, bestScore = i, score
		}
		if rec.wide() {
			wideAbove++
		}
		if rec.hasRoll() {
			rolls++
		}
		if rolls > mostRollsAbove || rolls > 0 && bestScore > 1 {
			break
		}
	}
	return best
}
