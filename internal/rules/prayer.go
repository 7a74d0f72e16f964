package rules

import (
	"cmp"
	"fmt"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Pray rolls Prayers to Nuffle for a team.
type Pray struct {
	Side  event.Side // if not the caller's
	Count int        // 1 unless given
}

// Resolve implements [Input].
func (r Pray) Resolve(p *Play) error {
	side, err := p.Acting(r.Side)
	if err != nil {
		return err
	}
	prayers := max(r.Count, 1)
	if _, err := p.requireTable(tables.PrayersTable, "feature-prayers-to-nuffle"); err != nil {
		return err
	}
	earlier := max(prayedIn(p, side), p.Match.Phases[event.PhaseMade{Phase: event.PrayersPhase}])
	if prayers > prayersOwed(p, side) {
		if err := p.AgreeAgain(earlier, "extra-prayers", "count", prayers, "team", side); err != nil {
			return err
		}
	}
	p.RunPhase(event.PrayedPhase, side, func() {
		for range prayers {
			p.PrayUnder(p.Book.Ruleset, side)
		}
	})
	return nil
}

// mostPrayersBought is the limit in rules where team value earns none.
const mostPrayersBought = 3

// prayersOwed is how many a coach may roll on their own word. Where the match
// cannot work that out, it takes their first count.
func prayersOwed(p *Play, side event.Side) int {
	underdog, gap, known := underdogBy(p, event.TeamValue)
	earned := p.Book.Numbers.PrayerGap > 0
	switch {
	case p.Match.Begun() || p.Match.Made(event.PrayersPhase, ""):
		return 0
	case earned && known && side == underdog:
		return prayersLeft(p, side, gap)
	case earned && known || prayedIn(p, side) != 0:
		return 0
	case earned:
		return len(p.table(tables.PrayersTable).Rows)
	}
	return mostPrayersBought
}

// prayedIn is the event in which a team last rolled prayers by hand, or 0.
func prayedIn(p *Play, side event.Side) int {
	return p.Match.Phases[event.PhaseMade{Phase: event.PrayedPhase, Side: side}]
}

// prayersLeft is what a gap in team value earns, less any already rolled by hand.
func prayersLeft(p *Play, underdog event.Side, gap int) int {
	step := p.Book.Numbers.PrayerGap
	if step == 0 {
		return 0
	}
	prayers := min(gap/step, len(p.table(tables.PrayersTable).Rows))
	if prayedIn(p, underdog) == 0 {
		return prayers
	}
	if p.Match.Begun() { // some may have expired, so they cannot be counted
		return 0
	}
	return max(prayers-len(p.Match.Team(underdog).Prayers), 0)
}

// PrayUnder rolls one prayer on the table of a ruleset that has one, and rolls
// again for a prayer that is still working for the team.
func (p *Play) PrayUnder(r *tables.Ruleset, side event.Side) {
	t, team := League{p, r}.Table(tables.PrayersTable), p.Match.Team(side)
	notation := t.Dice
	if sides := r.Numbers.PrayerDie; sides > 0 {
		notation = fmt.Sprintf("d%d", sides)
	}
	if !mayPray(p, t, notation, side) {
		p.Say("every-prayer").For(side, 0)
		return
	}
	for range dice.MaxDice + 1 { // a league's own table may leave only a row that hardly ever comes up
		step := p.Roll("prayer", notation).For(side, 0)
		row := p.read(t, step)
		if !team.HasPrayer(row.ID) {
			answerPrayer(p, side, t, row)
			return
		}
		step.Set("repeat", true)
	}
}

func mayPray(p *Play, t tables.Found, notation string, side event.Side) bool {
	for _, total := range totals(notation) {
		if !p.Match.Team(side).HasPrayer(t.Row(total).ID) {
			return true
		}
	}
	return false
}

func answerPrayer(p *Play, side event.Side, t tables.Found, row tables.Row) {
	prayer := event.Prayer{Side: side, Row: row.ID, Name: p.Row(t, row.ID), Lasts: cmp.Or(row.Effect.Lasts, event.ForMatch)}
	p.Change(prayer)
	switch row.Effect.Pick {
	case tables.PickOwn:
		blessAtRandom(p, side, prayer, howMany(p, row.Effect))
	case tables.PickOpponent:
		blessAtRandom(p, side.Other(), prayer, howMany(p, row.Effect))
	}
	p.Follow(t, row)
}

// underdogPrayers gives the cheaper team a prayer for each full step of team value.
func (p *Play) underdogPrayers() error {
	side, gap, known := underdogBy(p, event.TeamValue)
	if !known {
		return Refuse("prayers-need-values")
	}
	return p.Once(event.PrayersPhase, func() {
		prayers := prayersLeft(p, side, gap)
		p.Say("underdog-prayers", "gap", gap, "count", prayers, "more", prayedIn(p, side) != 0).For(side, 0)
		for range prayers {
			p.PrayUnder(p.Book.Ruleset, side)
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
