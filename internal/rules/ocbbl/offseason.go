package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// The rows that change a team between seasons.
const (
	fansLeave  event.Outcome = "fans-leave"
	fansFlock  event.Outcome = "fans-flock-in"
	rerollLost event.Outcome = "re-roll-lost"
)

// rollEach rolls on a table for each of some players, and counts the rows hit.
func (c College) rollEach(who string, players int, table string) map[event.Outcome]int {
	hit := map[event.Outcome]int{}
	for n := 1; n <= players; n++ {
		row, _ := c.rollFor(event.Phrasef("%s %d", who, n), table)
		hit[row.ID]++
	}
	return hit
}

// Departures rolls for what the players who left do to a team's fan factor,
// which is 0 if it was not given.
func (c College) Departures(players, fanFactor int) {
	hit := c.rollEach("Leaver", players, tables.DepartureTable)
	change := hit[fansFlock] - hit[fansLeave]
	step := c.Announce("Fan factor %+d", change)
	switch {
	case change == 0:
		step.Result = "Fan factor unchanged"
	case fanFactor > 0:
		step.Text = event.Phrasef("It is now %d.", max(fanFactor+change, 1))
	}
}

// Freshmen rolls for the permanent re-rolls that a young team loses. rerolls is
// how many it has, if that was given.
func (c College) Freshmen(freshmen, seniors int, rerolls *int) error {
	if freshmen+seniors > RosterSize {
		return c.Forbid("new-team", "That is more than %d players.", RosterSize)
	}
	if freshmen <= seniors {
		c.Announce("No re-roll is lost").Text = "The team has no more freshmen than seniors."
		return nil
	}
	lost := c.rollEach("Surplus freshman", freshmen-seniors, tables.FreshmanTable)[rerollLost]
	if rerolls != nil {
		lost = min(lost, *rerolls)
	}
	step := c.Announce("%s lost", rules.Count(lost, "permanent re-roll"))
	if lost == 0 {
		step.Result = "No re-roll is lost"
	}
	if rerolls != nil {
		step.Text = event.Phrasef("The team has %d left.", *rerolls-lost)
	}
	return nil
}

// Staff are those of a team's who cost upkeep.
type Staff struct {
	Cheerleaders, Assistants, Wizards int
	FanFactor                         *int // if given, the limit on staff is checked
}

// Upkeep works out what a team pays for its staff between seasons.
func (c College) Upkeep(s Staff) error {
	if s.FanFactor != nil {
		if most := *s.FanFactor * c.figures.StaffPercent / 100; max(s.Cheerleaders, s.Assistants) > most {
			return c.Forbid("staff", "A team with fan factor %d may keep %s and %s at most.",
				*s.FanFactor, rules.Count(most, "cheerleader"), rules.Count(most, "assistant"))
		}
	}
	total := c.keep("cheerleader", s.Cheerleaders) + c.keep("assistant-coach", s.Assistants) + c.keep("wizard", s.Wizards)
	c.Announce("Upkeep: %s gold", rules.Grouped(total))
	return nil
}

// keep returns the upkeep, in gold, of some staff of one kind.
func (c College) keep(rule string, staff int) int {
	if staff == 0 {
		return 0
	}
	e, ok := c.Rules.Rules[rule]
	if !ok {
		c.Hint("The `%s` rules give no price for `%s`, so it counts as 0.", c.Rules.Name, rule)
		return 0
	}
	each := e.Cost * 1000 * c.figures.UpkeepPercent / 100
	c.Say("%s: %d × %s = %s.", e.Name, staff, rules.Grouped(each), rules.Grouped(staff*each))
	c.Doubt(rule)
	return staff * each
}
