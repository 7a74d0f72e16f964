package ocbbl

import (
	"fmt"
	"strconv"
	"strings"

	"dugout/internal/event"
	"dugout/internal/lookup"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// Recruit rolls a year and SPP for each player of a first roster. players is how
// many there are, or their names.
func (c College) Recruit(players string) error {
	labels, err := c.roster(players)
	if err != nil {
		return err
	}
	var years []string
	sizes, rolls := map[string]int{}, 0
	for _, label := range labels {
		row, step := c.rollFor(label, tables.YearTable)
		if sizes[row.Name]++; sizes[row.Name] == 1 {
			years = append(years, row.Name)
		}
		if step.Text = "0 SPP."; row.Effect.Kind == tables.EffectSPP {
			step.Text = ""
			rolls += c.gain(row.Effect, 0)
		}
	}
	for i, year := range years {
		years[i] = fmt.Sprintf("%s %d", year, sizes[year])
	}
	c.Announce("%s, %s", rules.Count(len(labels), "player"), rules.Count(rolls, "skill roll")).Text = event.Phrasef("%s.", strings.Join(years, ", "))
	c.hintAdvances(rolls)
	return nil
}

func (c College) roster(players string) ([]event.Phrase, error) {
	names := lookup.Items(players)
	size, err := strconv.Atoi(players)
	if err != nil {
		size = len(names)
	}
	if size < 1 || size > RosterSize {
		return nil, c.Forbid("new-team", "Give from 1 to %d players: `players:12`, or `players:Grak, Snik`.", RosterSize)
	}
	labels := make([]event.Phrase, size)
	for i := range labels {
		if labels[i] = event.Phrasef("Player %d", i+1); err != nil {
			labels[i] = c.Keep(names[i]).Phrase()
		}
	}
	return labels, nil
}

// gain gives a player the SPP of a row, and returns the skill rolls that they bring.
func (c College) gain(effect tables.Effect, had int) (rolls int) {
	scale := c.scale()
	var step *event.Step
	if effect.Dice != "" {
		step = c.Roll("SPP", effect.Dice, rules.Mod(had, "already"))
	} else {
		needed := max(scale.least(scale.rolls(had)+effect.Rolls)-had, 0)
		step = c.Tally("SPP", rules.Mod(had, "already"), rules.Mod(needed, "bonus"))
	}
	rolls = scale.rolls(step.Total) - scale.rolls(had)
	if step.Result = event.Literal(rules.Count(rolls, "skill roll")); rolls == 0 {
		step.Result = "No skill roll"
	}
	return rolls
}

func (c College) hintAdvances(rolls int) {
	if rolls > 0 {
		c.Hint("Make each skill roll with `/special ocbbl advance`.")
	}
}

// TopEarner rolls the bonus for the player who earned a team's most SPP.
func (c College) TopEarner(player event.Ref, spp int) {
	row, _ := c.rollFor(named("Top earner", player), tables.TopEarnerTable)
	if row.Effect.Kind != tables.EffectSPP {
		return
	}
	c.hintAdvances(c.gain(row.Effect, spp))
	if spp >= c.figures.ProSPP {
		c.Hint("A player with %d SPP turns pro at the end of the season.", c.figures.ProSPP)
	}
}

// WalkOn works out a walk-on's characteristics from a lineman's, for a team
// that has some walk-ons and players already.
func (c College) WalkOn(lineman Stats, walkOns, players int) error {
	switch {
	case walkOns >= c.figures.WalkOns:
		return c.Forbid("walk-ons", "The team has %s already.", rules.Count(walkOns, "walk-on"))
	case players >= RosterSize:
		return c.Forbid("walk-ons", "The team has no free place on its roster.")
	}
	share := func(n int) int { return (n*c.figures.WalkOnPercent + 99) / 100 }
	c.Add(event.Step{
		Label: "Walk-on", Result: Stats{share(lineman.MA), share(lineman.ST), share(lineman.AG), share(lineman.AV)}.phrase(),
		Text: "Free, and keeps a lineman's skills. Cannot use Pro or team re-rolls, and earns SPP only as MVP.",
	})
	return nil
}
