package rolltable

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/tables"
	"dugout/internal/upload/grid"
)

const (
	digits      = "0123456789"
	longestRoll = 500 // bytes
)

var (
	rollPart = regexp.MustCompile(`^(<=|>=|<|>|up to|at most|at least|under|below|less than|over|above|more than)? ?(-?\d{1,9})(?:\.0+)?` +
		`(?: ?(?:--?|to|\.\.\.?|~|through|bis|à) ?(-?\d{1,9}))?` +
		`(?: ?(\+|(?:or|and|&) (?:more|higher|greater|above|over|up|better))| ?((?:or|and|&) (?:less|lower|fewer|below|under)))?` +
		`(?:$| ?(, ?or|, ?and|[,;&]|or|and) ?)`)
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

// parseRoll reads a roll that can mean only one thing.
func parseRoll(cell string) (roll tables.Ranges, ok bool) {
	if len(cell) > longestRoll {
		return nil, false
	}
	for text := foldRoll(cell); text != ""; {
		m := rollPart.FindStringSubmatch(text)
		if m == nil {
			return nil, false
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
			return nil, false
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
	return roll, roll != nil
}

// face reads a number that a pattern has matched. Percentile dice show 100 as 00.
func face(text string) int {
	if text == "00" {
		return 100
	}
	n, _ := strconv.Atoi(text)
	return n
}

// isRoll reports whether a cell is meant as a roll, even a faulty one.
func isRoll(cell string) bool {
	return len(cell) <= longestRoll && strings.ContainsFunc(cell, unicode.IsDigit) && (!strings.ContainsFunc(cell, unicode.IsLetter) || len(readings(cell)) > 0)
}

// readings lists all that a cell might mean. The rest of the table must choose.
func readings(cell string) []tables.Ranges {
	if roll, ok := parseRoll(cell); ok {
		return []tables.Ranges{roll}
	}
	if len(cell) > longestRoll {
		return nil
	}
	text := foldRoll(cell)
	if n, err := strconv.Atoi(strings.TrimSpace(strings.TrimSuffix(text, "-"))); err == nil && strings.HasSuffix(text, "-") {
		return []tables.Ranges{{{Min: math.MinInt, Max: n}}, {{Min: n, Max: math.MaxInt}}}
	}
	all := dateReadings(text)
	list, ok := parseRoll(strings.ReplaceAll(text, "/", ","))
	if ok && (len(all) == 0 || len(list) != 2 || all[0][0].Max-all[0][0].Min > 1) {
		all = append(all, list)
	}
	return all
}

// likeliest is nil for a cell that is no roll.
func likeliest(cell string) tables.Ranges { return append(readings(cell), nil)[0] }

// rolledReadings also knows a date that is shown as its count of days, which no dice could roll.
func rolledReadings(cell string) []tables.Ranges {
	if date, ok := grid.SerialDate(cell, false); ok {
		return dateReadings(date)
	}
	return readings(cell)
}

// dateReadings lists the ranges that a spreadsheet might have turned into this
// date. "4-10" becomes the 4th of October or the 10th of April, and "11-16"
// becomes the 1st of November 2016.
func dateReadings(text string) (all []tables.Ranges) {
	var parts []int
	for _, part := range strings.FieldsFunc(timeOfDay.ReplaceAllString(text, ""), func(r rune) bool { return strings.ContainsRune("-/., 年月日", r) }) {
		n, err := strconv.Atoi(part)
		if err != nil {
			n = monthNumber(part)
		}
		if n < 1 || n > 2100 {
			return nil
		}
		parts = append(parts, n)
	}
	if len(parts) == 3 && parts[0] > 31 {
		parts = []int{parts[1], parts[2], parts[0]}
	}
	add := func(a, b int) {
		if r := (tables.Range{Min: min(a, b), Max: max(a, b)}); r.Min >= 1 && r.Min <= 12 && r.Max < 100 {
			all = append(all, tables.Ranges{r})
		}
	}
	switch len(parts) {
	case 2:
		add(parts[0]%100, parts[1]%100)
	case 3:
		add(parts[0], parts[1])
		if month := max(parts[0], parts[1]); min(parts[0], parts[1]) == 1 && month <= 12 && parts[2]%100 != 1 {
			add(month, parts[2]%100)
		}
	}
	return all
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
