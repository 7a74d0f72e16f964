package rules

import (
	"strconv"
	"strings"

	"dugout/internal/event"
)

// List joins items as prose does: "a, b and c".
func List(items []string, conjunction string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}

// Count is a number with its noun: "1 square", "3 squares".
func Count(n int, noun string) string {
	if n != 1 && n != -1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Thousands writes a number of thousands in full: "12,000".
func Thousands(n int) string { return Grouped(n * 1000) }

// Grouped writes a number with commas: "42,500".
func Grouped(n int) string {
	digits := strconv.Itoa(n)
	for i := len(digits) - 3; i > 0 && digits[i-1] != '-'; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits
}

// DetailName is a team's detail in words.
func DetailName(d event.Detail) string {
	switch d {
	case event.Rating:
		return "team rating"
	case event.Rerolls:
		return "re-rolls"
	}
	return strings.ReplaceAll(string(d), "_", " ")
}

func numbers(values []int) string {
	words := make([]string, len(values))
	for i, v := range values {
		words[i] = strconv.Itoa(v)
	}
	return strings.Join(words, ", ")
}

// player names one of a side's players, as well as it is known.
func (p *Play) player(side event.Side, name event.Ref) event.Phrase {
	switch {
	case !p.inMatch:
		return name.Phrase()
	case name == 0:
		return side.Team()
	}
	return event.Phrasef("%s of %s", name, side)
}

// about is a step's label, with whom it concerns if that is known.
func about(label string, whom event.Phrase) event.Phrase {
	if whom == "" {
		return event.Literal(label)
	}
	return event.Phrasef("%s, %s", label, whom)
}

// countDetail is a detail with its value: "fan factor 4", "3 re-rolls", "1 apothecary".
func countDetail(d event.Detail, n int) string {
	name := DetailName(d)
	one, plural := strings.CutSuffix(name, "s")
	switch {
	case !plural:
		return name + " " + strconv.Itoa(n)
	case n == 1 && d == event.Apothecaries:
		return "1 apothecary"
	case n == 1:
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + name
}
