package tables

import "dugout/internal/phrase"

const (
	maxPrice = 10_000 // in thousands
	maxSPP   = 1000
	lastRow  = 24 // of the pitch, between the end zones
)

// leagues checks each of the leagues' sections that a ruleset has.
func (c *checker) leagues(r *Ruleset) {
	for _, s := range r.leagueSections() {
		c.section(place(s.name), s.figures.findings()...)
	}
}

func isDice(text string, least, most int) error {
	if err := isStated(text, maxName); err != nil {
		return err
	}
	return notation(new(string), least, most).read(text)
}

func (f Freebooters) findings() []finding {
	return []finding{
		{"percent", within(f.Percent, 1, 100)},
		{"players", within(f.Players, 1, 99)},
		{"stars", within(f.Stars, 0, rosterSize)},
		{"wizards", within(f.Wizards, 0, 9)},
		{"apothecaries", within(f.Apothecaries, 0, 9)},
	}
}

func (c College) findings() []finding {
	return []finding{
		{"home_bonus", isDice(c.HomeBonus, 0, 20)},
		{"home_training", within(c.HomeTraining, 0, 20)},
		{"suspension", isDice(c.Suspension, 0, 100)},
		{"raised_loss", within(c.RaisedLoss, 0, 10)},
		{"raised_discount", within(c.RaisedDiscount, 0, maxPrice)},
		{"pro_spp", within(c.ProSPP, 1, maxSPP)},
		{"fund_percent", within(c.FundPercent, 0, 100)},
		{"walk_ons", within(c.WalkOns, 0, rosterSize)},
		{"walk_on_percent", within(c.WalkOnPercent, 1, 100)},
		{"allies", within(c.Allies, 0, rosterSize)},
		{"ally_percent", within(c.AllyPercent, 0, 1000)},
		{"permanent_reroll", within(c.PermanentReroll, 0, 10)},
		{"staff_percent", within(c.StaffPercent, 0, 1000)},
		{"upkeep_percent", within(c.UpkeepPercent, 0, 100)},
		{"winner_prize", within(c.WinnerPrize, 0, maxPrice)},
		{"winner_fans", isDice(c.WinnerFans, 0, 100)},
		{"loser_prize", within(c.LoserPrize, 0, maxPrice)},
		{"loser_fans", isDice(c.LoserFans, 0, 100)},
	}
}

func (k Kicking) findings() []finding {
	return []finding{
		{"kick_return", within(k.KickReturn, -6, 6)},
		{"ogre_agility", within(k.OgreAgility, 1, 6)},
		{"ogre_bonus", within(k.OgreBonus, 0, 6)},
		{"ogre_row", within(k.OgreRow, 1, lastRow)},
		{"shank_row", within(k.ShankRow, 1, lastRow)},
		{"monster_row", within(k.MonsterRow, 1, lastRow)},
	}
}

func (t Tournament) findings() []finding {
	return []finding{
		{"primary", within(t.Primary, 1, 20)},
		{"stack", within(t.Stack, 1, 20)},
		{"secondary", within(t.Secondary, 1, 20)},
		{"stars", within(t.Stars, 0, rosterSize)},
		{"star_tier", within(t.StarTier, 1, 9)},
		{"star_players", within(t.StarPlayers, 0, rosterSize)},
		{"star_step", within(t.StarStep, 1, maxPrice)},
	}
}

func (e Easter) findings() []finding {
	return []finding{
		{"egg", within(e.Egg, 2, 6)},
		{"swarm", isDice(e.Swarm, 1, rosterSize)},
		{"hare_turns", within(e.HareTurns, 1, 16)},
	}
}

func (e Entry) findings() []finding {
	findings := []finding{
		{"kind", oneOf(e.Kind, KindWeapon, KindCarriers, KindKickers, KindStaff, KindSpecialist, KindInducement, KindBannedStar, KindAllowance, "")},
		{"cost", within(e.Cost, 0, maxPrice)},
		{"most", within(e.Most, 0, 99)},
		{"penalty", within(e.Penalty, 0, 12)},
		{"modifier", within(e.Modifier, -6, 6)},
		{"tier", within(e.Tier, 0, 9)},
		{"needs", isText(e.Needs, maxName)},
		{"cheap_for", isText(e.CheapFor, maxName)},
		{"cheap_cost", within(e.CheapCost, 0, maxPrice)},
		{"cheap_most", within(e.CheapMost, 0, 99)},
		{"barred_by", isText(e.BarredBy, maxName)},
		{"drops", oneOf(e.Drops, DropsTraits, DropsAll, "")},
		{"skills", within(len(e.Skills), 0, 20)},
	}
	for _, figure := range []int{e.Figures.MA, e.Figures.ST, e.Figures.AG, e.Figures.PA, e.Figures.AV} {
		findings = append(findings, finding{"figures", within(figure, 0, 15)})
	}
	for _, skill := range e.Skills {
		findings = append(findings, finding{"skills", isName(skill)})
	}
	for _, team := range e.Teams {
		findings = append(findings, finding{"teams", isName(team)})
	}
	return findings
}

// leagueNeeds are the tables that the ruleset's sections call for. Without the
// section, a table of the same name may be of any kind.
func (r *Ruleset) leagueNeeds() []need {
	var needs []need
	rolled := func(by phrase.Phrase, names ...string) {
		for _, name := range names {
			needs = append(needs, need{name, true, true, by})
		}
	}
	if r.HasCollege() {
		needs = append(needs, need{SkillRollsTable, false, true, "[college]"})
		rolled("[college]", YearTable, AdvanceTable, TopEarnerTable, TakeRootTable, StillRootedTable,
			TrainerTable, HeisOrcTable, DepartureTable, FreshmanTable)
	}
	if r.HasKicking() {
		rolled("[kicking]", KickDistanceTable, OnsideTable)
	}
	if r.HasEaster() {
		rolled("[easter]", PrayersTable)
	}
	return needs
}
