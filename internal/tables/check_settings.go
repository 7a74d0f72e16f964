package tables

import (
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/phrase"
)

func (c *checker) section(name place, findings ...finding) {
	for _, f := range findings {
		if f.err != nil {
			c.failf(name.at(f.key), "%s %v", name.at(f.key), f.err)
		}
	}
}

func (c *checker) numbers(n Numbers) {
	c.section("numbers", []finding{
		{"turns", within(n.Turns, 1, 16)},
		{"semi_final_gate", within(n.SemiFinalGate, 0, 10)},
		{"final_gate", within(n.FinalGate, 0, 10)},
		{"prayer_die", within(n.PrayerDie, 0, MaxRows)},
		{"prayer_gap", within(n.PrayerGap, 0, 1000)},
		{"rerolls_per_turn", within(n.RerollsPerTurn, 0, 16)},
		{"pro", within(n.Pro, 2, 6)},
		{"loner", within(n.Loner, 0, 6)},
		{"mighty_blow", within(n.MightyBlow, 0, 6)},
		{"dirty_player", within(n.DirtyPlayer, 0, 6)},
		{"foul_bonus", within(n.FoulBonus, -6, 6)},
		{"regeneration", within(n.Regeneration, 2, 6)},
		{"ko_recovery", within(n.KORecovery, 2, 6)},
		{"confiscation", within(n.Confiscation, 0, 6)},
		{"no_stalling_bonus", within(n.NoStallingBonus, 0, 100)},
		{"fan_factor_drag", within(n.FanFactorDrag, 0, 100)},
		{"max_dedicated_fans", within(n.MaxDedicatedFans, 0, 100)},
		{"mvp_nominees", within(n.MVPNominees, 0, rosterSize)},
		{"conceded_mvps", within(n.ConcededMVPs, 0, 5)},
		{"getting_even", within(n.GettingEven, 0, 6)},
		{"desertion", within(n.Desertion, 0, 10)},
		{"rematch_fine", within(n.RematchFine, 0, 1000)},
		{"rut_matches", within(n.RutMatches, 0, 100)},
		{"rut_opponents", within(n.RutOpponents, 0, 100)},
	}...)
}

func (c *checker) points(p Points) {
	const most = 1000
	c.section("points", []finding{
		{"win", within(p.Win, -most, most)},
		{"draw", within(p.Draw, -most, most)},
		{"loss", within(p.Loss, -most, most)},
		{"concede", within(p.Concede, -most, most)},
	}...)
}

func (c *checker) variants(v Variants) {
	referees := []Referee{RefereeSimple, RefereeDoubles, RefereeEye, RefereeEyeRoll, RefereeChart}
	c.section("variants", []finding{
		{"fans", oneOf(v.Fans, FansGate, FansCrowd, FansFame, FansDedicated, "")},
		{"armour", oneOf(v.Armour, ArmourOver, ArmourAtLeast)},
		{"claws", oneOf(v.Claws, ClawsBonus, ClawsModified, ClawsUnmodified, "")},
		{"mighty_blow", oneOf(v.MightyBlow, BonusEither, BonusBoth, "")},
		{"dirty_player", oneOf(v.DirtyPlayer, BonusEither, BonusBoth, "")},
		{"niggles", oneOf(v.Niggles, NigglesPregame, NigglesInjury, NigglesCasualty, "")},
		{"thick_skull", oneOf(v.ThickSkull, ThickSkullRoll, ThickSkullEight, ThickSkullLowest, "")},
		{"decay", oneOf(v.Decay, DecayModifier, DecayTwice, "")},
		{"regeneration", oneOf(v.Regeneration, RegenerationBefore, RegenerationAfter, "")},
		{"apothecary", oneOf(v.Apothecary, ApothecarySave, ApothecarySecondRoll, "")},
		{"referee", oneOf(v.Referee, referees...)},
		{"heads_referee", oneOf(v.HeadsReferee, append(referees, "")...)},
		{"sneaky_git", oneOf(v.SneakyGit, SneakyGitUnbroken, SneakyGitAlways, "")},
		{"argue", oneOf(v.Argue, ArgueStays, ArgueReserves, "")},
		{"bribe", oneOf(v.Bribe, BribeBeforeArguing, BribeAfterArguing, BribeUnlessEjected, "")},
		{"secret_weapon", oneOf(v.SecretWeapon, SecretWeaponPenalty, SecretWeaponAutomatic, "")},
		{"pro", oneOf(v.Pro, ProWholeRoll, ProOneDie, "")},
		{"kick_skill", oneOf(v.KickSkill, KickSkillD3, KickSkillHalf, "")},
		{"throw_in", oneOf(v.ThrowIn, ThrowInEdgeFirst, ThrowInEdgeZero, "")},
		{"corner", oneOf(v.Corner, CornerD3, CornerThrowIn, "")},
		{"winnings", oneOf(v.Winnings, WinningsByTable, WinningsFame, WinningsAttendance, "")},
		{"fan_change", oneOf(v.FanChange, FanChangeModified, FanChangeAgainst, FanChangeDedicated, "")},
		{"concession", oneOf(v.Concession, ConcessionPasses, ConcessionAttendance, ConcessionForfeit, "")},
		{"conceded_score", oneOf(v.ConcededScore, ConcededTwoNil, ConcededAllPlusOne, "")},
		{"friendly_rolls", oneOf(v.FriendlyRolls, FriendlyNoMVP, FriendlyNoRolls, "")},
		{"overtime", oneOf(v.Overtime, OvertimeToss, OvertimeMidfield, "")},
	}...)
}

func (c *checker) phases(r *Ruleset) {
	c.sequence("pregame", r, r.Pregame, event.WeatherPhase, event.GatePhase, event.HandicapPhase, event.CardsPhase,
		event.NigglesPhase, event.PrayersPhase, event.CoinPhase, event.TossPhase, event.HomePhase, event.TakeRootPhase)
	c.sequence("postgame", r, r.Postgame, event.WinningsPhase, event.FansPhase, event.MVPPhase, event.MistakesPhase,
		event.PrizesPhase, event.HeisOrcPhase)
}

func (c *checker) sequence(at place, r *Ruleset, phases []event.Phase, allowed ...event.Phase) {
	for i, phase := range phases[:min(len(phases), maxProblems)] {
		c.check(at, "each step of "+string(at), oneOf(phase, allowed...))
		if slices.Contains(phases[:i], phase) {
			c.failf(at, "%s has %s twice", at, quote(string(phase)))
		}
		if setting, ok := r.settingFor(phase); !ok {
			c.failf(at, "%s has the step %s, which needs %s", at, phase, setting)
		}
	}
}

// settingFor names what a phase depends on, and reports whether that is set.
func (r *Ruleset) settingFor(phase event.Phase) (string, bool) {
	switch phase {
	case event.GatePhase:
		return "variants.fans", r.Variants.Fans != ""
	case event.NigglesPhase:
		return `variants.niggles = "pregame"`, r.Variants.Niggles == NigglesPregame
	case event.PrayersPhase:
		return "numbers.prayer_gap", r.Numbers.PrayerGap > 0
	case event.CoinPhase:
		return "variants.heads_referee", r.Variants.HeadsReferee != ""
	case event.WinningsPhase:
		return "variants.winnings", r.Variants.Winnings != ""
	case event.FansPhase:
		return "variants.fan_change", r.Variants.FanChange != ""
	case event.HomePhase, event.TakeRootPhase, event.PrizesPhase, event.HeisOrcPhase:
		return "[college]", r.HasCollege()
	default:
		return "", true
	}
}

// A need is a table that procedures ask for by name.
type need struct {
	table  string
	rolled bool
	needed bool
	by     phrase.Phrase
}

func (r *Ruleset) needs() []need {
	v := r.Variants
	return []need{
		{WeatherTable, true, true, "every ruleset"},
		{KickoffTable, true, true, "every ruleset"},
		{InjuryTable, true, true, "every ruleset"},
		{StuntyInjuryTable, true, false, "Stunty"},
		{CasualtyTable, true, v.Apothecary == ApothecarySecondRoll || v.Decay != "" || v.Niggles == NigglesCasualty,
			"the choice of apothecary, decay or niggles"},
		{PrayersTable, true, r.prays(), "praying"},
		{CardsTable, true, slices.Contains(r.Pregame, event.CardsPhase), "the cards step"},
		{HandicapTable, false, slices.Contains(r.Pregame, event.HandicapPhase), "the handicap step"},
		{WinningsTable, false, v.Winnings == WinningsByTable, `winnings = "table"`},
		{MistakesTable, false, slices.Contains(r.Postgame, event.MistakesPhase), "the mistakes step"},
	}
}

// prays leaves out rows whose prize is a prayer, which are checked as links.
func (r *Ruleset) prays() bool {
	return r.Numbers.PrayerDie > 0 || r.Numbers.PrayerGap > 0
}

// needs proves that the tables which the settings call for are there, and of
// the right kind.
func (c *checker) needs(r *Ruleset) {
	for _, n := range append(r.needs(), r.leagueNeeds()...) {
		switch t, ok := r.Tables[n.table]; {
		case !n.needed && (!ok || !n.rolled): // a command may roll it whenever it is there
		case !ok:
			c.failf("drop", "%s needs a table %q", n.by, n.table)
		case t == nil:
		case n.rolled && t.Dice == "":
			c.failTable(n.table, "by", "%s needs it to have dice", n.by)
		case !n.rolled && t.Dice != "":
			c.failTable(n.table, "dice", "%s needs it to be looked up, not rolled", n.by)
		case n.table == WinningsTable && len(t.Columns) == 0:
			c.failTable(n.table, "columns", "%s needs it to have columns", n.by)
		case n.table == PrayersTable:
			c.prayerDie(r.Numbers.PrayerDie, t)
		}
	}
}

// prayerDie allows only the table's own single die or a smaller one, which is
// all that a verifier accepts.
func (c *checker) prayerDie(sides int, prayers *Table) {
	if die := sidesOf(fmt.Sprint("d", sides)); sides != 0 && (die < 2 || die > sidesOf(prayers.Dice)) {
		c.failf("numbers.prayer_die", "numbers.prayer_die must be a die that fits the prayers table, not %d: set it to 0 for the table's own dice", sides)
	}
}
