package rolltable

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/tables"
)

const (
	digits      = "0123456789"
	longestRoll = 500 // bytes
)

var (
	rollPart = regexp.MustCompile(`^(<=|>=|<|>|up to|at most|at least|under|below|less than|over|above|more than)? ?(-?\d{1,9})(?:\.0+)?` +
		`(?: ?(?:--?|to|\.\.\.?|~|through|bis|à) ?(-?\d{1,9}))?` +
		`(?: ?(\+|(?:or|and|&) (?:more|higher|greater|above|over|up|better))| ?(-$|(?:or|and|&) (?:less|lower|fewer|below|under)))?` +
		`(?:$| ?(, ?or|, ?and|[,;&/]|or|and) ?)`)
	timeOfDay = regexp.MustCompile(`[ t]\d\d?:00(?::00)?(?: ?am|z)?$`)
)

// foldRoll reduces the ways of typing a roll to lower-case ASCII.
func foldRoll(cell string) string {
	cell = strings.Map(func(r rune) rune {
		if r == '−' || unicode.Is(unicode.Pd, r) {
			return '-'
		}
		return unicode.ToLower(r)
	}, norm.NFKC.String(cell))
	cell = strings.ReplaceAll(strings.ReplaceAll(cell, "≤", "<="), "≥", ">=")
	return strings.TrimRight(strings.TrimLeft(strings.TrimPrefix(cell, "roll "), "#'([ "), ".:)] ")
}

// parseRoll reads a roll as people write one. It is nil for anything else.
func parseRoll(cell string) (roll tables.Ranges) {
	if len(cell) > longestRoll {
		return nil
	}
	for text := foldRoll(cell); text != ""; {
		m := rollPart.FindStringSubmatch(text)
		if m == nil {
			return nil
		}
		bound, from, to, orMore, orLess, joiner := m[1], m[2], m[3], m[4], m[5], m[6]
		r := tables.Range{Min: face(from), Max: face(from)}
		if to != "" {
			r.Min, _ = strconv.Atoi(from)
			r.Max = face(to)
		}
		text = text[len(m[0]):]
		switch {
		case r.Min > r.Max, bound != "" && to != "", text == "" && joiner != "":
			return nil
		case orMore != "", bound == ">=", bound == "at least":
			r.Max = math.MaxInt
		case orLess != "", bound == "<=", bound == "up to", bound == "at most":
			r.Min = math.MinInt
		case bound == "<", bound == "under", bound == "below", bound == "less than":
			r = tables.Range{Min: math.MinInt, Max: r.Max - 1}
		case bound != "":
			r = tables.Range{Min: r.Min + 1, Max: math.MaxInt}
		}
		roll = append(roll, r)
	}
	return roll
}

// face reads a number that a pattern has matched. Percentile dice show 100 as 00.
func face(text string) int {
	if text == "00" {
		return 100
	}
	n, _ := strconv.Atoi(text)
	return n
}

// rollOf reads a cell as a roll, or else as a range that a spreadsheet made a
// date. "1/3/5" is a list, and "1/3/26" a date.
func rollOf(cell string) tables.Ranges {
	const earliestYear = 20
	roll := parseRoll(cell)
	if roll == nil || len(roll) == 3 && strings.Count(cell, "/") == 2 && max(roll[0].Min, roll[2].Min) >= earliestYear && dateRange(cell, 0) != nil {
		return dateRange(cell, 0)
	}
	return roll
}

// isRoll reports whether a cell is meant as a roll, even a faulty one.
func isRoll(cell string) bool {
	return len(cell) <= longestRoll && strings.ContainsAny(foldRoll(cell), digits) && (!strings.ContainsFunc(cell, unicode.IsLetter) || rollOf(cell) != nil)
}

// dateRange undoes a spreadsheet's work. "4-10" becomes the 4th of October or the
// 10th of April, and "11-16" becomes the 1st of November 2016. That could be
// 1-11 too, so it is 11-16 only if the next total to be covered is 11.
func dateRange(cell string, next int) tables.Ranges {
	if len(cell) > longestRoll {
		return nil
	}
	var parts []int
	for _, part := range strings.FieldsFunc(timeOfDay.ReplaceAllString(foldRoll(cell), ""), func(r rune) bool { return strings.ContainsRune("-/., 年月日", r) }) {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = monthNumber(part)
		}
		parts = append(parts, n)
	}
	if len(parts) == 3 && parts[0] > 31 { // the year is first
		parts = append(parts[1:], parts[0])
	}
	if len(parts) < 2 || len(parts) > 3 || slices.Min(parts) < 1 {
		return nil
	}
	switch low, high := min(parts[0], parts[1]), max(parts[0], parts[1]); {
	case low > 12 || high > 99:
		return nil
	case len(parts) == 3 && low == 1 && high == next && parts[2]%100 > high:
		return tables.Ranges{{Min: high, Max: parts[2] % 100}}
	default:
		return tables.Ranges{{Min: low, Max: high}}
	}
}

// spellDays writes out a date that is shown as a spreadsheet's count of days,
// from 2009 to 2064. Any other cell is left alone.
func spellDays(cell string) string {
	if days, err := strconv.Atoi(cell); err == nil && days >= 40_000 && days < 60_000 {
		return time.Date(1899, time.December, 30+days, 0, 0, 0, 0, time.UTC).Format(time.DateOnly)
	}
	return cell
}

// monthNumber knows the months in English, and as spreadsheets shorten them in
// French, German, Spanish, Italian, Dutch and Portuguese. It is 0 for any other word.
func monthNumber(word string) int {
	return 1 + slices.IndexFunc([]string{
		"jan january janv ene gen jän", "feb february févr fév fev", "mar march mars mär mrz mrt", "apr april avr abr",
		"may mai mag mei", "jun june juin giu", "jul july juil lug", "aug august août ago",
		"sep sept september set", "oct october okt ott out", "nov november", "dec december déc dez dic",
	}, func(names string) bool { return isOneOf(word, names) })
}
