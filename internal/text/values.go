package text

import (
	"strconv"
)

// Grouped has commas: "42,500".
func (n Number) Grouped() string {
	digits := strconv.Itoa(int(n))
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// Thousands writes a number of thousands in full: "12,000".
func (n Number) Thousands() string { return (n * 1000).Grouped() }

// And joins them as in "a, b and c".
func (l List) And() string { return l.join(" and ") }

// Or joins them as in "a, b or c".
func (l List) Or() string { return l.join(" or ") }

func (l List) join(conjunction string) string {
	last := len(l) - 1
	if last < 1 {
		return l.String()
	}
	return l[:last].String() + conjunction + l[last]
}

// Count is a number with a noun whose plural adds an s: "1 event", "3 events".
func Count(n int, noun string) string {
	if n != 1 && n != -1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
