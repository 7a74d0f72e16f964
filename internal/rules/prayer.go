package rules

import (
	"fmt"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Pray rolls Prayers to Nuffle for a team.
func (p *Play) Pray(side event.Side, prayers int) error {
	if _, err := p.requireTable(tables.PrayersTable, "feature-prayers-to-nuffle"); err != nil {
		return err
	}
	earlier := max(p.prayedIn(side), p.Match.Rites[event.Observed{Rite: event.PrayersRite}])
	if prayers > p.prayersOwed(side) {
		if err := p.AgreeAgain(earlier, "roll %s for %s, beyond what they are owed.", Count(prayers, "prayer"), side); err != nil {
			return err
		}
	}
	p.Observe(event.PrayedRite, side, func() {
		for range prayers {
			p.pray(side)
		}
	})
	return nil
}

// mostPrayersBought is the limit in rules where team value earns none.
const mostPrayersBought = 3

// prayersOwed is how many a coach may roll on their own word. Where the match
// cannot work that out, it takes their first count.
func (p *Play) prayersOwed(side event.Side) int {
	underdog, gap, known := p.underdog(event.TeamValue)
	earned := p.Book.Numbers.PrayerGap > 0
	switch {
	case p.Match.Begun() || p.Match.Made(event.PrayersRite, ""):
		return 0
	case earned && known && side == underdog:
		return p.prayersLeft(side, gap)
	case earned && known || p.prayedIn(side) != 0:
		return 0
	case earned:
		return len(p.table(tables.PrayersTable).Rows)
	}
	return mostPrayersBought
}

// prayedIn is the event in which a team last rolled prayers by hand, or 0.
func (p *Play) prayedIn(side event.Side) int {
	return p.Match.Rites[event.Observed{Rite: event.PrayedRite, Side: side}]
}

// prayersLeft is what a gap in team value earns, less any already rolled by hand.
func (p *Play) prayersLeft(underdog event.Side, gap int) int {
	step := p.Book.Numbers.PrayerGap
	if step == 0 {
		return 0
	}
	prayers := min(gap/step, len(p.table(tables.PrayersTable).Rows))
	if p.prayedIn(underdog) == 0 {
		return prayers
	}
	if p.Match.Begun() { // some may have expired, so they cannot be counted
		return 0
	}
	return max(prayers-len(p.Match.Team(underdog).Prayers), 0)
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
	p.Change(event.Prayer{Side: side, Row: row.ID, Name: p.Row(t, row.ID), Lasts: lasts})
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
		prayers, noun := p.prayersLeft(side, gap), "prayer"
		if p.prayedIn(side) != 0 {
			noun = "more prayer"
		}
		p.Say("The teams are %dk apart: %s.", gap, Count(prayers, noun))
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
	l, err := p.Borrow("feature-prayers", func(r *tables.Ruleset) bool { return r.Tables[tables.PrayersTable] != nil })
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
