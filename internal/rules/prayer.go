package rules

import (
	"fmt"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Pray rolls Prayers to Nuffle for a team.
func (p *Play) Pray(side event.Side, prayers int) error {
	if _, err := p.requireTable(tables.PrayersTable, "Prayers to Nuffle"); err != nil {
		return err
	}
	for range prayers {
		p.pray(side)
	}
	return nil
}

func (p *Play) pray(side event.Side) { p.PrayUnder(p.Book.Ruleset, side) }

// PrayUnder rolls one prayer on the table of a ruleset that has one, and rolls
// again for a prayer that is still working for the team.
func (p *Play) PrayUnder(r *tables.Ruleset, side event.Side) {
	t, team := League{p, r}.Table(tables.PrayersTable), p.Match.Team(side)
	notation := t.Dice
	if sides := r.Numbers.PrayerDie; sides > 0 {
		notation = fmt.Sprintf("d%d", sides)
	}
	if !p.mayPray(t, notation, side) {
		p.Say("%s already have every prayer.", side)
		return
	}
	for range dice.MaxDice + 1 { // a league's own table may leave only a row that hardly ever comes up
		step := p.Roll(about("Prayer", p.player(side, 0)), notation)
		row := p.read(t, step)
		if !team.HasPrayer(row.ID) {
			p.answer(side, t, row)
			return
		}
		step.Text = "Already working, so roll again."
	}
}

func (p *Play) mayPray(t tables.Found, notation string, side event.Side) bool {
	for _, total := range totals(notation) {
		if !p.Match.Team(side).HasPrayer(t.Row(total).ID) {
			return true
		}
	}
	return false
}

func (p *Play) answer(side event.Side, t tables.Found, row tables.Row) {
	lasts := row.Effect.Lasts
	if lasts == "" {
		lasts = event.ForMatch
	}
	p.Change(event.Prayer{Side: side, Row: row.ID, Name: row.Name, Lasts: lasts})
	switch row.Effect.Pick {
	case tables.PickOwn:
		p.pick(about("Who", p.player(side, 0)), p.howMany(row.Effect), "that it can fall on")
	case tables.PickOpponent:
		p.pick(about("Who", p.player(side.Other(), 0)), p.howMany(row.Effect), "that it can fall on")
	}
	p.Follow(t, row)
}

// underdogPrayers gives the cheaper team a prayer for each full step of team value.
func (p *Play) underdogPrayers() error {
	side, gap, known := p.underdog(event.TeamValue)
	if !known {
		return Refuse("There are no prayers until both teams have a value: `/match team team_value:1100`, then `/pregame step:prayers`.")
	}
	return p.Once(event.PrayersRite, func() {
		prayers := 0
		if step := p.Book.Numbers.PrayerGap; step > 0 {
			prayers = min(gap/step, len(p.table(tables.PrayersTable).Rows))
		}
		p.Say("The teams are %dk apart: %s.", gap, Count(prayers, "prayer"))
		for range prayers {
			p.pray(side)
		}
	})
}

// effects returns what some prayers do.
func (p *Play) effects(prayers []event.Prayer) []tables.Effect {
	if len(prayers) == 0 {
		return nil
	}
	l, err := p.Borrow("prayers", func(r *tables.Ruleset) bool { return r.Tables[tables.PrayersTable] != nil })
	if err != nil {
		return nil
	}
	var effects []tables.Effect
	for _, prayer := range prayers {
		if row, ok := l.Table(tables.PrayersTable).RowByID(prayer.Row); ok {
			effects = append(effects, row.Effect)
		}
	}
	return effects
}
