package league

import (
	"slices"
	"strings"

	"dugout/internal/text"
)

// A TieBreak parts teams that are level on points. More is better.
type TieBreak string

// The tie-breaks.
const (
	HeadToHead          TieBreak = "head-to-head" // points from the matches among those who are level
	TouchdownDifference TieBreak = "td-difference"
	TouchdownsScored    TieBreak = "touchdowns"
	CasualtyDifference  TieBreak = "cas-difference"
	CasualtiesCaused    TieBreak = "casualties"
	OpponentsPoints     TieBreak = "opponents-points"
)

// TieBreaks are a league's order of them, as stored: names with commas between, or empty for the default.
type TieBreaks string

// List has them in order.
func (t TieBreaks) List() (list []TieBreak) {
	if t == "" {
		return []TieBreak{TouchdownDifference, TouchdownsScored, CasualtyDifference}
	}
	for name := range strings.SplitSeq(string(t), ", ") {
		list = append(list, TieBreak(name))
	}
	return list
}

// ParseTieBreaks reads a typed order.
func ParseTieBreaks(typed string) (TieBreaks, error) {
	var known text.AnyOf
	for _, t := range []TieBreak{HeadToHead, TouchdownDifference, TouchdownsScored, CasualtyDifference, CasualtiesCaused, OpponentsPoints} {
		known = append(known, string(t))
	}
	short := map[string]TieBreak{"td": TouchdownsScored, "cas": CasualtiesCaused, "h2h": HeadToHead}
	var order []string
	for item := range strings.SplitSeq(typed, ",") {
		name := strings.Join(strings.Fields(strings.NewReplacer("'", "", "’", "").Replace(strings.ToLower(item))), "-")
		if long, ok := short[name]; ok {
			name = string(long)
		}
		switch {
		case !slices.Contains(known, name):
			return "", text.Errorf("“%s” is not a tie-break. Choose from %s, with commas between.", strings.TrimSpace(item), known)
		case slices.Contains(order, name):
			return "", text.Errorf("`%s` is there twice. Give each tie-break once.", name)
		}
		order = append(order, name)
	}
	return TieBreaks(strings.Join(order, ", ")), nil
}

// rank sorts some rows, and gives them their places.
func (s Season) rank(rows []Standing) {
	place := 1
	for _, level := range split(rows, func(row Standing) int { return row.Points }) {
		for _, tied := range breakTies(level, s.TieBreaks.List()) {
			for i := range tied {
				tied[i].Place = place
			}
			place += len(tied)
		}
	}
}

// breakTies sorts rows that are level, and returns the runs that stay so. If head-to-head
// leaves some level, it is tried again among only those.
func breakTies(rows []Standing, order []TieBreak) (runs [][]Standing) {
	if len(rows) == 1 || len(order) == 0 {
		return [][]Standing{rows}
	}
	for _, level := range split(rows, order[0].measure(rows)) {
		rest := order[1:]
		if order[0] == HeadToHead && len(level) < len(rows) {
			rest = order
		}
		runs = append(runs, breakTies(level, rest)...)
	}
	return runs
}

// split sorts rows by a measure, highest first, and returns the runs that it leaves level.
func split(rows []Standing, measure func(Standing) int) (runs [][]Standing) {
	slices.SortStableFunc(rows, func(a, b Standing) int { return measure(b) - measure(a) })
	for from, to := 0, 1; to <= len(rows); to++ {
		if to == len(rows) || measure(rows[to]) != measure(rows[from]) {
			runs, from = append(runs, rows[from:to]), to
		}
	}
	return runs
}

func (t TieBreak) measure(level []Standing) func(Standing) int {
	switch t {
	case HeadToHead:
		return headToHead(level)
	case TouchdownDifference:
		return func(s Standing) int { return s.Touchdowns.difference() }
	case TouchdownsScored:
		return func(s Standing) int { return s.Touchdowns.For }
	case CasualtyDifference:
		return func(s Standing) int { return s.Casualties.difference() }
	case CasualtiesCaused:
		return func(s Standing) int { return s.Casualties.For }
	}
	return func(s Standing) int { return s.OpponentsPoints }
}

func headToHead(level []Standing) func(Standing) int {
	points := map[identity]int{}
	for _, s := range level {
		points[s.id] = 0
	}
	for _, s := range level {
		for _, g := range s.games {
			if _, tied := points[g.opponent]; tied {
				points[s.id] += g.points
			}
		}
	}
	return func(s Standing) int { return points[s.id] }
}
