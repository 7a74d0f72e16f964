package tables

import (
	"maps"
	"slices"
	"strings"

	"dugout/internal/phrase"
)

// The limits on a ruleset's own lists. A race's positions fit one menu.
const (
	maxRaces     = 100
	maxPositions = 25
	maxSkills    = 200
	maxStat      = 15
)

func priced(p Price) error { return within(int(p), 0, maxPrice) }

func (d Draft) findings() []finding {
	return []finding{
		{"budget", priced(d.Budget)},
		{"min_players", within(d.MinPlayers, 1, rosterSize)},
		{"max_players", within(d.MaxPlayers, 1, 32)},
		{"max_rerolls", within(d.MaxRerolls, 0, 20)},
		{"late_reroll", within(d.LateReroll, 1, 10)},
		{"assistant", priced(d.Assistant)},
		{"max_assistants", within(d.MaxAssistants, 0, 99)},
		{"cheerleader", priced(d.Cheerleader)},
		{"max_cheerleaders", within(d.MaxCheerleaders, 0, 99)},
		{"apothecary", priced(d.Apothecary)},
		{"max_apothecaries", within(d.MaxApothecaries, 0, 9)},
		{"fan", priced(d.Fan)},
		{"free_fans", within(d.FreeFans, 0, 20)},
		{"max_fans", within(d.MaxFans, 0, 20)},
		{"value", oneOf(d.Value, ValueRating, ValueWithFans, ValueFreeLinemen, ValueFull)},
		{"top_up", priced(d.TopUp)},
		{"mercenary_skill", priced(d.MercenarySkill)},
	}
}

func (r Redraft) findings() []finding {
	return []finding{
		{"base", priced(r.Base)}, {"played", priced(r.Played)}, {"win", priced(r.Win)},
		{"draw", priced(r.Draw)}, {"cap", priced(r.Cap)}, {"agent", priced(r.Agent)},
	}
}

func (s SPP) findings() []finding {
	const most = 20
	return []finding{
		{"completion", within(s.Completion, 0, most)},
		{"throw", within(s.Throw, 0, most)},
		{"landing", within(s.Landing, 0, most)},
		{"deflection", within(s.Deflection, 0, most)},
		{"interception", within(s.Interception, 0, most)},
		{"casualty", within(s.Casualty, 0, most)},
		{"touchdown", within(s.Touchdown, 0, most)},
		{"mvp", within(s.MVP, 0, most)},
		{"brute_casualty", within(s.BruteCasualty, 0, most)},
		{"brute_touchdown", within(s.BruteTouchdown, 0, most)},
	}
}

func (a Advancement) findings() []finding {
	return []finding{
		{"random_skills", within(a.RandomSkills, 0, 2)},
		{"max_increases", within(a.MaxIncreases, 0, 9)},
		{"elite", priced(a.Elite)},
		{"ma", priced(a.MA)}, {"st", priced(a.ST)}, {"ag", priced(a.AG)}, {"pa", priced(a.PA)}, {"av", priced(a.AV)},
	}
}

// lists checks a ruleset's own races, skills and advances. It reads the edition's only if it has races.
func (c *checker) lists(r *Ruleset) {
	c.check("edition", "edition", oneOf(r.Edition, append(slices.Sorted(maps.Keys(editions())), "")...))
	if len(r.Races) > maxRaces || len(r.Skills) > maxSkills {
		c.failf("", "there are more than %d races or %d skills", maxRaces, maxSkills)
		return
	}
	for _, id := range slices.Sorted(maps.Keys(r.Skills)) {
		s := r.Skills[id]
		c.section(place("skills").at(id),
			finding{"key", isSlug(string(id), maxRulesetName)},
			finding{"name", isName(s.Name)},
			finding{"category", oneOf(s.Category, append(AllCategories.List(), "")...)},
			finding{"number", within(s.Number, 0, 6)},
			finding{"text", isText(s.Text, maxNote)},
			finding{"doubt", isText(s.Doubt, maxNote)})
	}
	for _, kind := range slices.Sorted(maps.Keys(r.Advances)) {
		at, a := place("advances").at(kind), r.Advances[kind]
		c.section(at,
			finding{"key", oneOf(kind, RandomPrimary, ChosenPrimary, RandomSecondary, ChosenSecondary, Characteristic)},
			finding{"value", priced(a.Value)})
		if r.Advancement.Spend && len(a.SPP) == 0 {
			c.section(at, finding{"spp", phrase.New("is missing")})
		}
		for _, spp := range a.SPP {
			c.section(at, finding{"spp", within(spp, 1, maxSPP)})
		}
	}
	if len(r.Races) > 0 {
		lists := r.buildLists()
		for _, id := range slices.Sorted(maps.Keys(r.Races)) {
			c.race(lists, lists.Races[id], r.Races[id])
		}
	}
}

// race checks a race as it is played, and finds each fault's line from the race as it was written.
func (c *checker) race(l *Lists, race, written Race) {
	at := place("races").at(race.ID)
	c.section(at,
		finding{"key", isSlug(race.ID, maxRulesetName)},
		finding{"name", isName(race.Name)},
		finding{"reroll", within(int(race.Reroll), 1, maxPrice)},
		finding{"tier", within(race.Tier, 0, 9)},
		finding{"max_big_guys", within(race.MaxBigGuys, 0, rosterSize)})
	for _, name := range slices.Concat(race.Leagues, race.Special, race.FavouredOf) {
		c.section(at, finding{"special", isName(name)})
	}
	if len(race.Positions) == 0 || len(race.Positions) > maxPositions {
		c.failf(at, "race %s must have from 1 to %d positions", quote(race.ID), maxPositions)
		return
	}
	for i, change := range written.Positions {
		p, _ := race.Position(Slug(change.Name))
		for _, f := range p.findings(l) {
			if f.err != nil {
				c.failf(at.at("positions").at(i), "position %s: %s %v", quote(p.Name), f.key, f.err)
			}
		}
	}
}

func (p Position) findings(l *Lists) []finding {
	findings := []finding{
		{"name", isName(p.Name)},
		{"name", isStated(p.ID, maxTableName)},
		{"most", within(p.Most, 1, rosterSize)},
		{"cost", priced(p.Cost)},
		{"ma", within(p.MA, 1, maxStat)}, {"st", within(p.ST, 1, maxStat)}, {"ag", within(p.AG, 1, maxStat)},
		{"pa", within(p.PA, 0, 6)}, {"av", within(p.AV, 1, maxStat)},
	}
	for _, category := range (p.Primary + p.Secondary).List() {
		findings = append(findings, finding{"each letter of primary and secondary", oneOf(category, AllCategories.List()...)})
	}
	for _, keyword := range p.Keywords {
		findings = append(findings, finding{"keywords", isName(keyword)})
	}
	for _, name := range p.SkillNames {
		if s, known := l.FindSkill(name); !known {
			findings = append(findings, finding{"skills", phrase.New("has %s, which is unknown: correct it, or add [skills.%.32s]", quote(strings.TrimSpace(name)), s.ID)})
		}
	}
	return findings
}
