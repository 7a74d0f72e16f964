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
func (c college) rollEach(id event.ID, players int, table string) map[event.Outcome]int {
	hit := map[event.Outcome]int{}
	for n := 1; n <= players; n++ {
		row, step := c.rollOn(id, table)
		step.Set("number", n)
		hit[row.ID]++
	}
	return hit
}

// Departures rolls for what the players who left do to a team's fan factor.
type Departures struct {
	Players   int
	FanFactor int // 0 if it was not given
}

// Resolve implements [rules.Input].
func (d Departures) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err == nil {
		d.roll(c)
	}
	return err
}

// roll returns the new fan factor, if one was given.
func (d Departures) roll(c college) (fans int) {
	hit := c.rollEach("ocbbl-leaver", d.Players, tables.DepartureTable)
	change := hit[fansFlock] - hit[fansLeave]
	fans = max(d.FanFactor+change, min(d.FanFactor, 1))
	if step := c.Say("ocbbl-departures", "change", change); change != 0 && d.FanFactor > 0 {
		step.Note("ocbbl-fans-now", "fans", fans)
	}
	return fans
}

// Freshmen rolls for the permanent re-rolls that a young team loses.
type Freshmen struct {
	Freshmen, Seniors int
	Rerolls           *int // the team's, if given
}

// Resolve implements [rules.Input].
func (f Freshmen) Resolve(p *rules.Play) error {
	c, err := open(p)
	switch {
	case err != nil:
		return err
	case f.Freshmen+f.Seniors > RosterSize:
		return c.Forbid("new-team", "ocbbl-over-roster", "most", RosterSize)
	}
	f.roll(c)
	return nil
}

// roll returns how many are lost.
func (f Freshmen) roll(c college) (lost int) {
	if f.Freshmen <= f.Seniors {
		c.Say("ocbbl-rerolls-lost", "count", 0).Note("ocbbl-few-freshmen")
		return 0
	}
	lost = c.rollEach("ocbbl-freshman", f.Freshmen-f.Seniors, tables.FreshmanTable)[rerollLost]
	if step := c.Say("ocbbl-rerolls-lost", "count", lost); f.Rerolls != nil {
		lost = min(lost, *f.Rerolls)
		step.Set("count", lost).Note("ocbbl-rerolls-left", "left", *f.Rerolls-lost)
	}
	return lost
}

// Upkeep works out what a team pays for its staff between seasons.
type Upkeep struct {
	Cheerleaders, Assistants, Wizards int
	FanFactor                         *int // if given, the limit on staff is checked
}

// Resolve implements [rules.Input].
func (u Upkeep) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	if u.FanFactor != nil {
		if most := *u.FanFactor * c.figures.StaffPercent / 100; max(u.Cheerleaders, u.Assistants) > most {
			return c.Forbid("staff", "ocbbl-over-staff", "fans", *u.FanFactor, "count", most)
		}
	}
	u.total(c)
	return nil
}

func (u Upkeep) total(c college) (gold int) {
	gold = c.upkeep("cheerleader", u.Cheerleaders) + c.upkeep("assistant-coach", u.Assistants) + c.upkeep("wizard", u.Wizards)
	c.Say("ocbbl-upkeep", "gold", gold)
	return gold
}

// upkeep returns the gold that some staff of one kind cost.
func (c college) upkeep(rule string, staff int) int {
	if staff == 0 {
		return 0
	}
	e, ok := c.Rules.Rules[rule]
	if !ok {
		c.Hint("ocbbl-no-price", "rules", c.Rules.Name, "staff", rule)
		return 0
	}
	each := e.Cost * 1000 * c.figures.UpkeepPercent / 100
	c.Say("ocbbl-staff", "staff", c.Rule(rule), "count", staff, "each", each, "gold", staff*each)
	c.Doubt(rule)
	return staff * each
}
