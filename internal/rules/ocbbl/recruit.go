package ocbbl

import (
	"strconv"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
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
			rolls += c.gainUnlisted(row.Effect, 0)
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

// gain rolls the SPP of a row for a player, and returns them with the skill rolls that they bring.
func (c college) gain(effect tables.Effect, p roster.Player) (spp, rolls int) {
	scale, had := team.ScaleFor(c.Rules, p.Skills), rules.Mod(p.SPP, "already")
	var step *event.Step
	if effect.Dice != "" {
		step = c.Roll("ocbbl-spp", effect.Dice, had)
	} else {
		step = c.Tally("ocbbl-spp", had, rules.Mod(max(scale.Least(scale.Rolls(p.SPP)+effect.Rolls)-p.SPP, 0), "bonus"))
	}
	rolls = scale.Rolls(step.Total) - scale.Rolls(p.SPP)
	step.Set("count", rolls)
	return step.Total - p.SPP, rolls
}

// gainUnlisted is like gain, for a player who is on no roster.
func (c college) gainUnlisted(effect tables.Effect, had int) (rolls int) {
	if _, rolls = c.gain(effect, roster.Player{SPP: had}); rolls > 0 {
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
	if c.gainUnlisted(row.Effect, t.SPP); t.SPP >= c.figures.ProSPP {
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
	p.Say("ocbbl-walk-on", "stats", stats{c.share(s.ma), c.share(s.st), c.share(s.ag), c.share(s.av)}.fact())
	return nil
}

// share is what a walk-on has of a lineman's characteristic.
func (c college) share(n int) int { return (n*c.figures.WalkOnPercent + 99) / 100 }
