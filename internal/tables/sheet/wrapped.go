package sheet

import (
	"regexp"
	"strings"
)

// A habit is how most of a text's rows are written.
type habit struct {
	marked bool // their rolls are set off from what follows
	named  bool // as "Fog: no passes"
}

func habitOf(lines []proseLine) habit {
	numbered := count(lines, func(l proseLine) bool { return l.roll != "" })
	return habit{
		marked: 2*count(lines, func(l proseLine) bool { return l.marked }) > numbered,
		named:  2*count(lines, proseLine.named) >= numbered,
	}
}

func (l proseLine) named() bool { return l.roll != "" && partedName.MatchString(l.rest) }

var (
	// A line that ends so has been cut off in mid-sentence.
	dangling    = regexp.MustCompile(`(?:\b(?:a|an|and|by|for|is|of|on|or|than|the|to|rolls?)|,)$`)
	sentenceEnd = regexp.MustCompile(`[.!?]["”')]?$`)
)

// continues reports whether a line starts with a number only because a
// sentence was wrapped there. Where that is open to doubt, it says so.
func (r *reader) continues(row []proseLine, l proseLine, usual habit) bool {
	const shortestWrapped = 25
	if l.afterBlank {
		return false
	}
	above := row[len(row)-1].whole
	odd, cutOff := usual.marked && !l.marked, dangling.MatchString(above)
	// The row above is in mid-text, and this line lacks the name that rows have.
	runsOn := usual.named && !l.named() && (row[0].named() || len(row) > 1) && !sentenceEnd.MatchString(above)
	finishes := runsOn && strings.HasSuffix(l.whole, ".")
	wrapped := odd || cutOff
	if follows(row[0], l) {
		wrapped = odd && (cutOff || finishes)
	}
	switch {
	case wrapped && len(above) >= shortestWrapped:
		r.suspectf(l.number, `%s starts with a number, but was read as more of the row above: if it is a row, write it as "%s. Name: text"`, quote(l.whole), l.roll)
		return true
	case odd, finishes, runsOn && (cutOff || !l.marked):
		r.suspectf(l.number, "%s was read as a row: if it carries on the line above, join the two", quote(l.whole))
	}
	return false
}

// follows reports whether a line's roll is the next after a row's.
func follows(row, l proseLine) bool {
	previous, _ := parseRoll(row.roll)
	next, _ := parseRoll(l.roll)
	return len(previous) > 0 && len(next) > 0 && next[0].Min-1 == previous[0].Max
}
