package team

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// What a college league counts for a team.
const (
	AthleticFund  = "athletic-fund"  // the gold in the treasury that is spent last
	SeasonRerolls = "season-rerolls" // those of its re-rolls that end with the season
	OffSeason     = "off-season"     // 1 while it may hire
)

// What a college league counts for a player.
const (
	Year           = "year"            // from 1; 0 until it is rolled
	RandomAdvances = "random-advances" // of the rolls that they have earned and not made
	Ally           = "ally"            // 1 if they are from another team list
)

// WalkOn is the trait of a player who joined for nothing.
const WalkOn roster.SkillID = "walk-on"

// Class is the player's row of the table of years, or false if they have none.
func (p Player) Class(r *tables.Ruleset) (tables.Row, bool) {
	if p.Counts[Year] <= 0 || !r.HasCollege() {
		return tables.Row{}, false
	}
	years := r.Tables[tables.YearTable].Rows
	return years[min(p.Counts[Year], len(years))-1], true
}

func (t Team) checkCollege(r *tables.Ruleset) (broken []event.Fact) {
	if !r.HasCollege() {
		return nil
	}
	c, s := r.College, t.Staff
	if most := s.FanFactor * c.StaffPercent / 100; max(s.Cheerleaders, s.Assistants) > most {
		broken = append(broken, event.NewFact("ocbbl-over-staff", "fans", s.FanFactor, "count", most))
	}
	broken = limit{t.count(having(WalkOn)), c.WalkOns, event.NewFact("team-walk-ons")}.check(broken)
	return limit{t.count(func(p Player) bool { return p.Counts[Ally] > 0 }), c.Allies, event.NewFact("team-allies")}.check(broken)
}
