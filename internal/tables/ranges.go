package tables

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/phrase"
)

// A Range is the totals from Min to Max, inclusive. An open end is math.MinInt
// or math.MaxInt.
type Range struct{ Min, Max int }

// Ranges are the totals that hit a row. They are written "2", "4-10", "2, 12",
// "12+" or "<=7".
type Ranges []Range

const maxRanges = 20

var rangePattern = regexp.MustCompile(`^(?:<=\s*(-?\d{1,9})|(-?\d{1,9})\s*(?:(\+)|-\s*(-?\d{1,9}))?)$`)

// otherDash is how a word processor, or a download as CSV, writes a range.
var otherDash = regexp.MustCompile(`[–—−]| to `)

// Contains reports whether the total is in any of the ranges.
func (rs Ranges) Contains(total int) bool {
	return rs.overlap(Range{total, total})
}

func (rs Ranges) overlap(other Range) bool {
	return slices.ContainsFunc(rs, func(r Range) bool { return r.Min <= other.Max && other.Min <= r.Max })
}

func (r Range) String() string {
	switch {
	case r.Min == math.MinInt:
		return "<=" + strconv.Itoa(r.Max)
	case r.Max == math.MaxInt:
		return strconv.Itoa(r.Min) + "+"
	case r.Min == r.Max:
		return strconv.Itoa(r.Min)
	}
	return fmt.Sprintf("%d-%d", r.Min, r.Max)
}

func (rs Ranges) String() string {
	parts := make([]string, len(rs))
	for i, r := range rs {
		parts[i] = r.String()
	}
	return strings.Join(parts, ", ")
}

// MarshalText implements encoding.TextMarshaler.
func (rs Ranges) MarshalText() ([]byte, error) { return []byte(rs.String()), nil }

// UnmarshalText implements encoding.TextUnmarshaler.
func (rs *Ranges) UnmarshalText(text []byte) error {
	var parsed Ranges
	for part := range strings.SplitSeq(string(text), ",") {
		if len(parsed) == maxRanges {
			return phrase.New("a roll may have at most %d parts", maxRanges)
		}
		r, err := parseRange(strings.TrimSpace(part))
		if err != nil {
			return err
		}
		parsed = append(parsed, r)
	}
	*rs = parsed
	return nil
}

func parseRange(text string) (Range, error) {
	found := rangePattern.FindStringSubmatch(otherDash.ReplaceAllString(text, "-"))
	if found == nil {
		return Range{}, phrase.New(`%s is not a roll: write one such as "2", "4-10", "2, 12", "12+" or "<=7"`, quote(text))
	}
	number := func(group int) int {
		n, _ := strconv.Atoi(found[group]) // the pattern admits only what fits
		return n
	}
	const atMost, from, orMore, to = 1, 2, 3, 4
	switch {
	case found[atMost] != "":
		return Range{math.MinInt, number(atMost)}, nil
	case found[orMore] != "":
		return Range{number(from), math.MaxInt}, nil
	case found[to] == "":
		return Range{number(from), number(from)}, nil
	case number(from) > number(to):
		return Range{}, phrase.New("the roll %s runs backwards: put the lower number first", quote(text))
	}
	return Range{number(from), number(to)}, nil
}

// first is the total that the ranges begin with, as written.
func (rs Ranges) first() int {
	if len(rs) == 0 {
		return 0
	}
	return rs[0].Min
}
