// Package ocbbl holds the OCBBL's own procedures: those of a match, and those
// of its college year.
package ocbbl

import (
	"regexp"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// RosterSize is the most players that a team may have.
const RosterSize = 16

// A college is a play under the rules that have a college league.
type college struct {
	rules.League
	figures tables.College
}

func open(p *rules.Play) (college, error) {
	l, err := p.Borrow("feature-a-college-league", (*tables.Ruleset).HasCollege)
	if err != nil {
		return college{}, err
	}
	return college{l, l.Rules.College}, nil
}

// openFor also gives the side that the caller acts for.
func openFor(p *rules.Play, named event.Side) (college, event.Side, error) {
	side, err := p.Acting(named)
	if err != nil {
		return college{}, "", err
	}
	c, err := open(p)
	return c, side, err
}

func (c college) rollOn(id event.ID, table string) (tables.Row, *event.Step) {
	return c.RollAs(id, c.Table(table))
}

// stats are a player's characteristics, as the 3rd edition writes them.
type stats struct{ ma, st, ag, av int }

var statLine = regexp.MustCompile(`(?i)^(?:MA ?)?(\d\d?)[ ,/-]+(?:ST ?)?(\d\d?)[ ,/-]+(?:AG ?)?(\d\d?)[ ,/-]+(?:AV ?)?(\d\d?)$|^(\d)(\d)(\d)(\d\d?)$`)

// parseStats reads "6 3 3 8", "6-3-3-8" or "6338".
func parseStats(line string) (stats, error) {
	var values []int
	for _, group := range statLine.FindStringSubmatch(line) {
		if n, err := strconv.Atoi(group); err == nil && n >= 1 && n <= 20 {
			values = append(values, n)
		}
	}
	if len(values) != 4 {
		return stats{}, rules.Refuse("ocbbl-bad-stats")
	}
	return stats{values[0], values[1], values[2], values[3]}, nil
}

func (s stats) fact() event.Fact {
	return event.NewFact("ocbbl-stats", "ma", s.ma, "st", s.st, "ag", s.ag, "av", s.av)
}
