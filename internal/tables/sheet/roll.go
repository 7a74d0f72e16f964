package sheet

import (
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dugout/internal/tables"
)

const (
	digits      = "0123456789"
	longestRoll = 200 // bytes
	number      = `(-?\d{1,9})`
)

var (
	dash        = regexp.MustCompile(`[\p{Pd}−]`)
	rollWrapper = regexp.MustCompile(`^(?:roll(?: of)? |[#'(\[])+|[.:)\]]+$`)
	wholeNumber = regexp.MustCompile(`^(-?\d+)\.0+$`)
	orMore      = regexp.MustCompile(` ?(?:(?:or|and|&) (?:more|higher|greater|above|over|up|better)|plus)\b`)
	orLess      = regexp.MustCompile(`(-?\d+) ?(?:or|and|&) (?:less|lower|fewer|below|under)\b`)
	listMark    = regexp.MustCompile(` ?(?:[,;&]|, ?(?:or|and) | or | and ) ?`)

	spanForm  = regexp.MustCompile(`^` + number + `(?: ?(?:--?|to|\.\.\.?|~|through|thru|bis|à) ?` + number + `)??( ?\+)?$`)
	boundForm = regexp.MustCompile(`^(<=|=<|up to|at most|<|under|below|less than|>=|=>|at least|>|over|above|more than) ?` + number + `$`)
	numeric   = regexp.MustCompile(`^[^\pL]*\d[^\pL]*$`)
)

// foldRoll reduces the ways of typing a roll to lower-case ASCII.
func foldRoll(cell string) string {
	cell = dash.ReplaceAllString(strings.ToLower(norm.NFKC.String(cell)), "-")
	cell = strings.ReplaceAll(strings.ReplaceAll(cell, "≤", "<="), "≥", ">=")
	return wholeNumber.ReplaceAllString(strings.TrimSpace(rollWrapper.ReplaceAllString(cell, "")), "$1")
}

// parseRoll reads a roll that can mean only one thing.
func parseRoll(cell string) (tables.Ranges, bool) {
	if len(cell) > longestRoll {
		return nil, false
	}
	text := orLess.ReplaceAllString(orMore.ReplaceAllString(foldRoll(cell), "+"), "<=$1")
	var ranges tables.Ranges
	for _, part := range listMark.Split(strings.ReplaceAll(text, ", or ", ", "), -1) {
		r, ok := parseRange(part)
		if !ok {
			return nil, false
		}
		ranges = append(ranges, r)
	}
	return ranges, true
}

func parseRange(text string) (tables.Range, bool) {
	if m := boundForm.FindStringSubmatch(text); m != nil {
		return bound(m[1], face(m[2])), true
	}
	m := spanForm.FindStringSubmatch(text)
	if m == nil {
		return tables.Range{}, false
	}
	r := tables.Range{Min: face(m[1]), Max: face(m[1])}
	if m[2] != "" {
		r.Max = face(m[2])
	}
	if m[1] == "00" && r.Max < r.Min {
		r.Min = 0
	}
	forwards := r.Min <= r.Max
	if m[3] != "" {
		r.Max = math.MaxInt
	}
	return r, forwards
}

func bound(relation string, n int) tables.Range {
	switch relation {
	case "<=", "=<", "up to", "at most":
		return tables.Range{Min: math.MinInt, Max: n}
	case "<", "under", "below", "less than":
		return tables.Range{Min: math.MinInt, Max: n - 1}
	case ">=", "=>", "at least":
		return tables.Range{Min: n, Max: math.MaxInt}
	}
	return tables.Range{Min: n + 1, Max: math.MaxInt}
}

// face reads a number that a pattern has matched. Percentile dice show 100 as 00.
func face(text string) int {
	if text == "00" {
		return 100
	}
	n, _ := strconv.Atoi(text)
	return n
}

// looksLikeRoll reports whether a cell is meant as a roll, even a faulty one.
func looksLikeRoll(cell string) bool {
	if len(cell) > longestRoll || !strings.ContainsAny(norm.NFKC.String(cell), digits) {
		return false
	}
	return numeric.MatchString(cell) || len(readings(cell)) > 0
}

var (
	halfRange = regexp.MustCompile(`^(\d{1,9}) ?-$`)
	backwards = regexp.MustCompile(`^\d+-\d+$`)
	slashed   = regexp.MustCompile(`^\d{1,3}(?: ?/ ?\d{1,3})+$|^\d{1,2}\.\d{1,2}$`)
)

// readings lists all that a cell might mean. The rest of the table must choose.
func readings(cell string) []tables.Ranges {
	if len(cell) > longestRoll {
		return nil
	}
	if ranges, ok := parseRoll(cell); ok {
		return []tables.Ranges{ranges}
	}
	text := foldRoll(cell)
	if m := halfRange.FindStringSubmatch(text); m != nil {
		return []tables.Ranges{{bound("<=", face(m[1]))}, {bound(">=", face(m[1]))}}
	}
	all := dateReadings(text)
	if slashed.MatchString(text) {
		list, _ := parseRoll(strings.NewReplacer("/", ",", ".", ",").Replace(text))
		all = append(all, list)
	}
	return all
}
