package team

import (
	"cmp"

	"dugout/internal/tables"
)

// Counts are figures by id: a player's deeds, or what a league's own rules carry
// between matches. They are replaced, never altered, so they may be shared.
type Counts map[string]int

// The counts of a player's career.
const (
	Games         = "games"
	Touchdowns    = "touchdowns"
	Casualties    = "casualties"
	Completions   = "completions"
	Interceptions = "interceptions"
	MVPs          = "mvps"
	Seasons       = "seasons" // finished before the last re-draft
)

// Trophies counts those of a team's re-rolls that it has for being champion.
const Trophies = "trophies"

// Suspended counts the matches that a player is still banned for.
const Suspended = "suspended"

// Plus adds n times some other counts, and leaves out any that come to 0.
func (c Counts) Plus(d Counts, n int) Counts {
	sum := Counts{}
	for _, counts := range []Counts{c, d} {
		for id := range counts {
			if total := c[id] + n*d[id]; total != 0 {
				sum[id] = total
			}
		}
	}
	if len(sum) == 0 {
		return nil
	}
	return sum
}

// InRange reports whether each is a figure that a person may give.
func (c Counts) InRange() bool {
	for id, n := range c {
		if most := cmp.Or(map[string]int{AthleticFund: 100_000_000, RerollPrice: 999}[id], 99); n < 0 || n > most {
			return false
		}
	}
	return true
}

// Only keeps those of some ids.
func (c Counts) Only(ids []string) Counts {
	kept := Counts{}
	for _, id := range ids {
		kept[id] = c[id]
	}
	return kept.Plus(nil, 0)
}

// OwnedCounts lists the ids of what any team may have under some rules.
func OwnedCounts(r *tables.Ruleset) (ids []string) {
	for _, extra := range Extras(r) {
		ids = append(ids, extra.ID())
	}
	if r.HasCollege() {
		ids = append(ids, AthleticFund, SeasonRerolls)
	}
	return ids
}

// PlayerCounts is like [OwnedCounts], for a player. It leaves out their deeds.
func PlayerCounts(r *tables.Ruleset) []string {
	if r.HasCollege() {
		return []string{Suspended, Year, RandomAdvances, Ally}
	}
	return []string{Suspended, Seasons}
}
