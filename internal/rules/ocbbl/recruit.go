package ocbbl

import (
	"strconv"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// Recruit rolls a year and SPP for each player of a first roster.
type Recruit struct {
	Players string // how many there are, or their names
}

// Resolve implements [rules.Input].
func (r Recruit) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	var names []string
	size, err := strconv.Atoi(r.Players)
	if err != nil {
		names = lookup.Items(r.Players)
		size = len(names)
	}
	if size < 1 || size > RosterSize {
		return c.Forbid("new-team", "ocbbl-give-players", "most", RosterSize)
	}
	var years []event.Outcome
	sizes, rolls := map[event.Outcome]int{}, 0
	for i := range size {
		row, step := c.rollOn("ocbbl-year", tables.YearTable)
		if step.Set("number", i+1); names != nil {
			step.Player = p.Keep(names[i])
		}
		if sizes[row.ID]++; sizes[row.ID] == 1 {
			years = append(years, row.ID)
		}
		if row.Effect.Kind == tables.EffectSPP {
			rolls += c.gain(row.Effect, 0)
		} else {
			step.Note("ocbbl-no-spp")
		}
	}
	classes := make([]event.Fact, len(years))
	for i, year := range years {
		classes[i] = event.NewFact("ocbbl-class", "year", p.Row(c.Table(tables.YearTable), year), "size", sizes[year])
	}
	p.Say("ocbbl-recruits", "count", size, "rolls", event.NewFact("ocbbl-skill-rolls", "count", rolls), "classes", classes)
	return nil
}

// gain gives a player the SPP of a row, and returns the skill rolls that they bring.
func (c college) gain(effect tables.Effect, had int) (rolls int) {
	scale := c.scale()
	var step *event.Step
	if effect.Dice != "" {
		step = c.Roll("ocbbl-spp", effect.Dice, rules.Mod(had, "already"))
	} else {
		needed := max(scale.least(scale.rolls(had)+effect.Rolls)-had, 0)
		step = c.Tally("ocbbl-spp", rules.Mod(had, "already"), rules.Mod(needed, "bonus"))
	}
	rolls = scale.rolls(step.Total) - scale.rolls(had)
	if step.Set("count", rolls); rolls > 0 {
		c.Hint("ocbbl-make-advances")
	}
	return rolls
}

// TopEarner rolls the bonus for the player who earned a team's most SPP.
type TopEarner struct {
	Player string
	SPP    int
}

// Resolve implements [rules.Input].
func (t TopEarner) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	row, step := c.rollOn("ocbbl-top-earner", tables.TopEarnerTable)
	if step.For("", p.Keep(t.Player)); row.Effect.Kind != tables.EffectSPP {
		return nil
	}
	if c.gain(row.Effect, t.SPP); t.SPP >= c.figures.ProSPP {
		p.Hint("ocbbl-will-turn-pro", "spp", c.figures.ProSPP)
	}
	return nil
}

// WalkOn works out a walk-on's characteristics from a lineman's.
type WalkOn struct {
	Stats            string // the lineman's
	WalkOns, Players int    // on the team already
}

// Resolve implements [rules.Input].
func (w WalkOn) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	s, err := parseStats(w.Stats)
	switch {
	case err != nil:
		return err
	case w.WalkOns >= c.figures.WalkOns:
		return c.Forbid("walk-ons", "ocbbl-over-walk-ons", "count", w.WalkOns)
	case w.Players >= RosterSize:
		return c.Forbid("walk-ons", "ocbbl-roster-full")
	}
	share := func(n int) int { return (n*c.figures.WalkOnPercent + 99) / 100 }
	p.Say("ocbbl-walk-on", "stats", stats{share(s.ma), share(s.st), share(s.ag), share(s.av)}.fact())
	return nil
}
