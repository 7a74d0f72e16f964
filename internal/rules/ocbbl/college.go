// Package ocbbl holds the OCBBL's own procedures: those of a match, and those
// of its college year.
package ocbbl

import (
	"regexp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// RosterSize is the most players that a team may have.
const RosterSize = 16

// A College is a play under the rules that have a college league.
type College struct {
	rules.League
	figures tables.College
}

// Open finds the college.
func Open(p *rules.Play) (College, error) {
	l, err := p.Borrow("feature-a-college-league", (*tables.Ruleset).HasCollege)
	if err != nil {
		return College{}, err
	}
	return College{l, l.Rules.College}, nil
}

// rollFor rolls on one of the college's tables, under a label of its own.
func (c College) rollFor(label event.Phrase, table string) (tables.Row, *event.Step) {
	row, step := c.RollOn(c.Table(table))
	step.Label = label
	return row, step
}

// named heads a step with a player's name, if there is one.
func named(label string, player event.Ref) event.Phrase {
	if player == 0 {
		return event.Literal(label)
	}
	return event.Phrasef("%s, %s", label, player)
}

// A scale is the SPP at which each skill roll comes.
type scale []int

func (c College) scale() scale {
	var starts []int
	for _, row := range c.Table(tables.SkillRollsTable).Rows {
		starts = append(starts, row.Roll[0].Min)
	}
	slices.Sort(starts)
	return starts[1:]
}

// rolls is how many skill rolls some SPP have earned.
func (s scale) rolls(spp int) int {
	n, _ := slices.BinarySearch(s, spp+1)
	return n
}

// least is the SPP that earn some skill rolls, or all that there are.
func (s scale) least(rolls int) int {
	if rolls = min(rolls, len(s)); rolls == 0 {
		return 0
	}
	return s[rolls-1]
}

// Stats are a player's characteristics, as the 3rd edition writes them.
type Stats struct{ MA, ST, AG, AV int }

var statLine = regexp.MustCompile(`(?i)^(?:MA ?)?(\d\d?)[ ,/-]+(?:ST ?)?(\d\d?)[ ,/-]+(?:AG ?)?(\d\d?)[ ,/-]+(?:AV ?)?(\d\d?)$|^(\d)(\d)(\d)(\d\d?)$`)

// ParseStats reads "6 3 3 8", "6-3-3-8" or "6338".
func ParseStats(line string) (Stats, error) {
	var values []int
	for _, group := range statLine.FindStringSubmatch(line) {
		if n, err := strconv.Atoi(group); err == nil && n >= 1 && n <= 20 {
			values = append(values, n)
		}
	}
	if len(values) != 4 {
		return Stats{}, rules.Refuse("Give MA, ST, AG and AV in that order, each from 1 to 20: `stats:6 3 3 8`.")
	}
	return Stats{values[0], values[1], values[2], values[3]}, nil
}

func (s Stats) phrase() event.Phrase {
	return event.Phrasef("MA %d, ST %d, AG %d, AV %d", s.MA, s.ST, s.AG, s.AV)
}
