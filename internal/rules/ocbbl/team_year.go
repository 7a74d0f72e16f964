package ocbbl

import (
	"cmp"
	"slices"
	"strconv"

	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
)

func hasYears(t team.Team) bool {
	return slices.ContainsFunc(t.Players, func(p team.Player) bool { return p.Counts[team.Year] > 0 })
}

// year takes a player who has none, as an imported one may, for a freshman.
func year(p team.Player) int { return max(p.Counts[team.Year], 1) }

func (c college) isSenior(p team.Player) bool { return year(p) >= len(c.Table(tables.YearTable).Rows) }

// ready rolls a first roster's years, or ends an off-season with the roll for too many freshmen.
func (c college) ready(t team.Team) (team.Entry, error) {
	e, err := manage.Ready{}.Make(c.Play, t)
	switch {
	case err != nil || t.Phase == team.Retired:
	case t.Phase == team.Drafting:
		for _, p := range t.Those(func(p team.Player) bool { return p.Counts[team.Year] == 0 }) {
			e.Changes = append(e.Changes, c.enrol(p))
		}
		if slices.ContainsFunc(t.After(e).Players, func(p team.Player) bool { return p.MustAdvance(c.Rules) }) {
			e.Phase = team.Spending
		}
	case t.Counts[team.OffSeason] > 0:
		freshmen := t.Those(func(p team.Player) bool { return year(p) == 1 })
		e.Staff.Rerolls = -Freshmen{len(freshmen), len(t.Those(c.isSenior)), new(max(permanentRerolls(t), 0))}.roll(c)
		e.Counts = team.Counts{team.OffSeason: -1}
	}
	return e, err
}

func (c college) enrol(p team.Player) team.PlayerChange {
	row, step := c.rollOn("ocbbl-year", tables.YearTable)
	step.Set("number", p.Number)
	change := c.award(p, row)
	change.Counts[team.Year] = 1 + slices.IndexFunc(c.Table(tables.YearTable).Rows, func(r tables.Row) bool { return r.ID == row.ID })
	return change
}

// award gives a player any SPP that a row has. The skill rolls that they bring are random.
func (c college) award(p team.Player, row tables.Row) team.PlayerChange {
	change := team.PlayerChange{ID: p.ID, Counts: team.Counts{}}
	if row.Effect.Kind == tables.EffectSPP && !p.Skills.Has(team.WalkOn) {
		change.Earned, change.Counts[team.RandomAdvances] = c.gain(row.Effect, p.Player)
	}
	return change
}

// offSeason moves a team up a year. It may then hire, until it is ready.
func (c college) offSeason(t team.Team, last manage.Redraft) (team.Entry, error) {
	e := team.Entry{
		Kind: team.Redrafted, Cause: event.NewFact("ocbbl-off-season"), Phase: team.Spending,
		Staff:  team.Staff{Rerolls: -min(t.Counts[team.SeasonRerolls], t.Staff.Rerolls)},
		Counts: team.Counts{team.OffSeason: 1, team.SeasonRerolls: -t.Counts[team.SeasonRerolls]},
	}
	top := c.topEarner(t, last.Earned)
	for _, p := range t.Players {
		if c.isSenior(p) || p.SPP >= c.figures.ProSPP {
			e.Leaves = append(e.Leaves, p)
			continue
		}
		change := team.PlayerChange{ID: p.ID}
		if p.ID == top {
			row, step := c.rollOn("ocbbl-top-earner", tables.TopEarnerTable)
			step.For("", c.Keep("#"+strconv.Itoa(p.Number)))
			change = c.award(p, row)
		}
		change.Counts = change.Counts.Plus(team.Counts{team.Year: year(p) + 1 - p.Counts[team.Year]}, 1)
		e.Changes = append(e.Changes, change)
	}
	if e.Leaves != nil {
		e.Staff.FanFactor = Departures{len(e.Leaves), t.Staff.FanFactor}.roll(c) - t.Staff.FanFactor
	}
	e.Gold = -roster.Gold(Upkeep{Cheerleaders: t.Staff.Cheerleaders, Assistants: t.Staff.Assistants, Wizards: t.Counts["wizard"]}.total(c))
	c.Hint("ocbbl-hire-now")
	return e, nil
}

// topEarner finds who earned the most SPP, or 0 if nobody earned any. A die settles a tie.
func (c college) topEarner(t team.Team, earned map[roster.PlayerID]int) roster.PlayerID {
	earners := t.Those(func(p team.Player) bool { return earned[p.ID] > 0 })
	if len(earners) == 0 {
		return 0
	}
	most := earned[slices.MaxFunc(earners, func(a, b team.Player) int { return cmp.Compare(earned[a.ID], earned[b.ID]) }).ID]
	tied := t.Those(func(p team.Player) bool { return earned[p.ID] == most })
	if len(tied) == 1 {
		return tied[0].ID
	}
	step := c.Roll("ocbbl-top-tie", "d"+strconv.Itoa(len(tied)))
	step.Set("number", tied[step.Total-1].Number)
	return tied[step.Total-1].ID
}
