package manage_test

import (
	"errors"
	"slices"
	"testing"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/leagues"
	"dugout/internal/rules/manage"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// A club is a team under test, with its history.
type club struct {
	*testing.T
	team.Team
	book    tables.Book
	history []team.Entry
}

func newClub(t *testing.T, ruleset, race string) *club {
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, _ := library.Ruleset(ruleset)
	c := &club{T: t, book: tables.Book{Ruleset: r, Library: library}}
	c.do(manage.Draft{Race: race})
	return c
}

// humans is 12 players for 835,000, with three re-rolls and three fans, under the 2025 rules.
func humans(t *testing.T, ruleset string) *club {
	c := newClub(t, ruleset, "Human")
	for _, h := range []manage.Hire{{Position: "Lineman", Count: 6}, {Position: "Blitzer", Count: 2}, {Position: "Catcher", Count: 2}, {Position: "Thrower"}, {Position: "Ogre"}} {
		c.do(h)
	}
	c.do(manage.Buy{Item: manage.Reroll, Count: 3})
	c.do(manage.Buy{Item: manage.Fan, Count: 2})
	c.do(manage.Ready{})
	return c
}

type faces []int

func (f *faces) Roll(int) int {
	face := (*f)[0]
	*f = (*f)[1:]
	return face
}

func (c *club) add(e team.Entry) { c.Team, c.history = c.After(e), append(c.history, e) }

func (c *club) try(order manage.Order, source dice.Source) error {
	e, err := leagues.Carry(rules.NewPlay(c.book, source, &event.Event{}), c.Team, order)
	if err == nil {
		c.add(e)
	}
	return err
}

// do carries out an order, which must use exactly these dice.
func (c *club) do(order manage.Order, rolled ...int) {
	c.Helper()
	left := faces(rolled)
	if err := c.try(order, &left); err != nil || len(left) > 0 {
		c.Fatalf("%+v: %v, with dice %v left", order, err, left)
	}
}

func (c *club) refuses(order manage.Order, id event.ID) {
	c.Helper()
	err := c.try(order, nil)
	if refusal, ok := errors.AsType[*rules.Refusal](err); !ok || refusal.ID != id {
		c.Errorf("%+v: got %v, want %s", order, err, id)
	}
}

// play has the team come out of a match with a treasury, in thousands.
func (c *club) play(treasury int, changes ...team.PlayerChange) {
	c.add(team.Entry{Kind: team.Played, Played: 1, Phase: team.Spending, Gold: roster.Gold(treasury*1000) - c.Treasury, Changes: changes})
}

func (c *club) player(id roster.PlayerID) team.Player {
	p, _ := c.Player(id)
	return p
}

func (c *club) worth(treasury, tv, ctv roster.Gold) {
	c.Helper()
	if v := c.Values(c.book.Ruleset); c.Treasury != treasury*1000 || v.TV != tv*1000 || v.CTV != ctv*1000 {
		c.Errorf("got treasury %d and %+v, want %dk, %dk and %dk", c.Treasury, v, treasury, tv, ctv)
	}
}

func (c *club) has(id roster.PlayerID, spp int, value roster.Gold, skills ...roster.SkillID) {
	c.Helper()
	p := c.player(id)
	var got []roster.SkillID
	for _, s := range p.Skills {
		got = append(got, s.ID)
	}
	if p.SPP != spp || p.Value != value*1000 || !slices.Equal(got, skills) {
		c.Errorf("got %d SPP, %d and %v, want %d, %dk and %v", p.SPP, p.Value, got, spp, value, skills)
	}
}

// blitzer is the id of the first of the humans' two.
const blitzer = 7

func TestADraftAndALaterReroll(t *testing.T) {
	c := humans(t, "bb2025")
	c.worth(5, 985, 985)
	c.refuses(manage.Buy{Item: manage.Reroll, Count: 1}, "team-cannot-afford")
	c.play(105)
	c.do(manage.Buy{Item: manage.Reroll, Count: 1})
	c.worth(5, 1035, 1035)
}

func TestCurrentValueCountsJourneymen(t *testing.T) {
	c := humans(t, "bb2025")
	c.play(5, team.PlayerChange{ID: blitzer, MissesNext: new(true)}, team.PlayerChange{ID: 9, MissesNext: new(true)})
	c.worth(5, 985, 875)
}

func TestLowCostLinemen(t *testing.T) {
	for ruleset, tv := range map[string]roster.Gold{"bb2025": 940, "bb2020": 790} {
		c := newClub(t, ruleset, "Ogre")
		c.do(manage.Hire{Position: "Gnoblar", Count: 10})
		c.do(manage.Hire{Position: "Ogre Blocker", Count: 4})
		c.do(manage.Buy{Item: manage.Reroll, Count: 3})
		c.do(manage.Ready{})
		c.play(0, team.PlayerChange{ID: 1, Earned: 6})
		c.do(manage.Advance{Player: "1", Kind: tables.ChosenPrimary, Pick: "Sprint"})
		c.worth(0, tv, 790)
	}
}

func TestADisposablePlayersPriceIsNoPartOfTeamValue(t *testing.T) {
	c := newClub(t, "bb2016", "Snotling")
	c.do(manage.Hire{Position: "Snotling", Count: 2})
	if tv := c.Values(c.book.Ruleset).TV; tv != 0 {
		t.Errorf("two Snotlings are worth %d", tv)
	}
}

func TestSpikesAddToArmour(t *testing.T) {
	c := newClub(t, "classic", "Chaos")
	c.do(manage.Hire{Position: "Chaos Beastman"})
	c.play(0, team.PlayerChange{ID: 1, Earned: 6})
	c.do(manage.Advance{Player: "1"}, 2, 2)
	if c.do(manage.Advance{Player: "1", Pick: "Spikes"}); c.player(1).AV != 9 {
		t.Errorf("AV 8 became %d", c.player(1).AV)
	}
}

func TestChosenSkills(t *testing.T) {
	for ruleset, want := range map[string][2]int{"bb2025": {2, 130}, "bb2020": {0, 110}} {
		c := humans(t, ruleset)
		c.play(0, team.PlayerChange{ID: 1, Earned: 20})
		c.refuses(manage.Advance{Player: "1", Kind: tables.ChosenPrimary, Pick: "Guard"}, "team-not-on-offer")
		c.do(manage.Advance{Player: "1", Kind: tables.ChosenPrimary, Pick: "Block"})
		c.do(manage.Advance{Player: "1", Kind: tables.ChosenSecondary, Pick: "Guard"})
		c.has(1, want[0], roster.Gold(want[1]), "block", "guard")
	}
}

func TestARandomSkill(t *testing.T) {
	roll := manage.Advance{Player: "7", Kind: tables.RandomPrimary, Category: "G"}
	for _, kept := range []roster.SkillID{"wrestle", "frenzy"} {
		c := humans(t, "bb2025")
		c.play(0, team.PlayerChange{ID: blitzer, Earned: 3})
		c.do(roll, 2, 1, 5, 6, 1, 4)
		c.refuses(manage.Advance{Player: "7", Pick: "Pro"}, "team-not-on-offer")
		c.do(manage.Advance{Player: "7", Pick: string(kept)})
		c.has(blitzer, 0, 105, "block", "tackle", kept)
	}
	c := humans(t, "bb2020")
	c.play(0, team.PlayerChange{ID: blitzer, Earned: 3})
	c.do(roll, 2, 1, 5, 6)
	c.has(blitzer, 0, 95, "block", "wrestle")
}

func TestForcedSpending(t *testing.T) {
	for pick, value := range map[string]roster.Gold{"AG": 80, "ST": 110} {
		c := humans(t, "bb2025")
		c.play(0, team.PlayerChange{ID: 1, Earned: 15, Advances: 1})
		c.do(manage.Ready{})
		c.play(0, team.PlayerChange{ID: 1, Earned: 1})
		c.refuses(manage.Ready{}, "team-must-advance")
		c.do(manage.Advance{Player: "1", Kind: tables.Characteristic}, 7)
		c.refuses(manage.Ready{}, "team-must-advance")
		c.refuses(manage.Advance{Player: "1", Pick: "MA"}, "team-not-on-offer")
		c.do(manage.Advance{Player: "1", Pick: pick})
		c.do(manage.Ready{})
		c.has(1, 0, value)
		if p := c.player(1); (p.AG == 2) != (pick == "AG") || (p.ST == 4) != (pick == "ST") {
			t.Errorf("%s gave %+v", pick, p.Stats)
		}
	}
}

func TestExpensiveMistakes(t *testing.T) {
	for ruleset, left := range map[string]roster.Gold{"bb2025": 170_000, "bb2020": 175_000} {
		c := humans(t, ruleset)
		c.play(345)
		if c.do(manage.Ready{}, 1); c.Treasury != left {
			t.Errorf("%s: %d is left", ruleset, c.Treasury)
		}
		c.refuses(manage.Ready{}, "team-is-ready")
		c.play(95)
		if c.do(manage.Ready{}); c.Treasury != 95_000 {
			t.Errorf("%s: %d is left of 95,000", ruleset, c.Treasury)
		}
	}
}

func TestHiringAJourneyman(t *testing.T) {
	for ruleset, cost := range map[string]roster.Gold{"bb2025": 70, "bb2020": 60} {
		c := humans(t, ruleset)
		c.play(90)
		for id := range roster.PlayerID(2) {
			p := team.Player{Player: c.List(c.book.Ruleset).Linemen()[0].Player(), Status: team.Journeyman, Earned: 4}
			p.ID, p.Number, p.SPP, p.Skills = 13+id, 13+int(id), 4, roster.Skills{{ID: "loner", Number: 4}}
			c.add(team.Entry{Kind: team.Played, Joins: []team.Player{p}})
		}
		tackle := map[string][]int{"bb2025": {4, 4, 6, 4}, "bb2020": {4, 5}}[ruleset]
		c.do(manage.Advance{Player: "13", Kind: tables.RandomPrimary}, tackle...)
		c.do(manage.Hire{Position: "13"})
		c.do(manage.Ready{})
		c.has(13, 1, cost, "tackle")
		if c.Treasury != (90-cost)*1000 || len(c.Players) != 13 {
			t.Errorf("%s: %d is left, and %d players", ruleset, c.Treasury, len(c.Players))
		}
	}
}

func TestRedrafting(t *testing.T) {
	for won, budget := range map[int]roster.Gold{4: 1290, 5: 1300} {
		c := humans(t, "bb2025")
		c.play(60, team.PlayerChange{ID: blitzer, Earned: 6, Value: 50_000, Counts: team.Counts{team.Seasons: 1}})
		c.do(manage.Redraft{Played: 7, Won: won, Drawn: 1})
		c.worth(budget, 0, 0)
		c.do(manage.Hire{Position: "7"})
		c.worth(budget-175, 135, 135)
		c.refuses(manage.Advance{Player: "7", Kind: tables.ChosenPrimary, Pick: "Guard"}, "team-advance-later")
		c.do(manage.Fire{Player: "7"})
		c.worth(budget, 0, 0)
	}
}

func TestChampionsKeepTheirRerollThroughARedraft(t *testing.T) {
	c := humans(t, "bb2025")
	c.add(team.Entry{Kind: team.League, Staff: team.Staff{Rerolls: 1}, Counts: team.Counts{team.Trophies: 1}})
	c.do(manage.Redraft{})
	c.worth(1005, 50, 50)
	c.refuses(manage.Buy{Item: manage.Reroll, Count: -1}, "team-none-to-return")
}

func TestTheTopEarnerOfACollege(t *testing.T) {
	c := newClub(t, "ocbbl", "Human")
	c.do(manage.Hire{Position: "Lineman", Count: 11})
	c.do(manage.Ready{}, slices.Repeat([]int{1}, 22)...)
	c.play(0, team.PlayerChange{ID: 3, Earned: 5}, team.PlayerChange{ID: 7, Earned: 5})
	c.do(manage.Redraft{Earned: map[roster.PlayerID]int{2: 3, 3: 5, 7: 5}}, 2, 6) // the tie, and then two skill rolls
	if p := c.player(7); p.SPP != 11 || p.Counts[team.RandomAdvances] != 2 || p.Counts[team.Year] != 2 || c.player(3).SPP != 5 {
		t.Errorf("got %+v", p)
	}
}

func TestEveryRowOfACollegesSkillTablesIsASkill(t *testing.T) {
	r := newClub(t, "ocbbl", "Human").book.Ruleset
	for _, category := range ocbbl.Categories() {
		for _, row := range r.Tables[category.Table()].Rows {
			if skill, _ := r.Lists().FindSkill(row.Name); row.ID != "choose" && !r.Lists().MayLearn(nil, skill.ID) {
				t.Errorf("%s cannot be learnt", row.Name)
			}
		}
	}
}

func TestHealingBetweenSeasons(t *testing.T) {
	maimed := team.PlayerChange{ID: 1, Niggles: 2, MissesNext: new(true), Stats: roster.Stats{AG: 1}, Injured: roster.Stats{AG: 1}}
	for ruleset, niggles := range map[string]int{"bb2025": 1, "bb2020": 2} {
		c := humans(t, ruleset)
		c.refuses(manage.Rest{Player: "1"}, "team-not-maimed")
		c.play(50, maimed)
		c.do(manage.Buy{Item: manage.Apothecary, Count: 1})
		c.do(manage.Rest{Player: "1"})
		before, after := []int{3, 2, 3}, []int{} // the old apothecary's +1 counts only before re-hiring
		if ruleset == "bb2020" {
			before, after = nil, []int{4, 3, 4}
		}
		c.do(manage.Redraft{Played: 1}, before...)
		c.do(manage.Hire{Position: "1"})
		c.do(manage.Hire{Position: "Lineman", Count: 10})
		c.do(manage.Ready{}, after...)
		if p := c.player(1); p.AG != 3 || p.Niggles != niggles || !p.Available() || len(c.Players) != 11 {
			t.Errorf("%s: got %+v, among %d", ruleset, p, len(c.Players))
		}
	}
}

func TestHiringComesBeforeFiring(t *testing.T) {
	c := humans(t, "bb2025")
	c.play(90)
	c.do(manage.Fire{Player: "7"})
	c.refuses(manage.Hire{Position: "Blitzer"}, "team-refill")
	c.refuses(manage.Fire{Player: "1"}, "team-keep-enough")
	c.play(90)
	c.do(manage.Hire{Position: "Blitzer"})

	c = humans(t, "bb2020")
	c.play(140)
	c.do(manage.Fire{Player: "12"})
	c.do(manage.Fire{Player: "1"})
	c.do(manage.Hire{Position: "Ogre"})
}

func TestImprovementRolls(t *testing.T) {
	for _, roll := range []struct {
		rules, position string
		spp             int
		dice            []int
		barred, pick    string
		adds            roster.Gold
		stats           roster.Stats
	}{
		{"bb2016", "Lineman", 6, []int{3, 4}, "Guard", "Block", 20, roster.Stats{}},
		{"bb2016", "Lineman", 6, []int{2, 2}, "MA", "Guard", 30, roster.Stats{}},
		{"bb2016", "Lineman", 15, []int{4, 6}, "AG", "AV", 30, roster.Stats{AV: 1}},
		{"bb2016", "Lineman", 6, []int{5, 6}, "ST", "Block", 20, roster.Stats{}},
		{"bb2016", "Lineman", 6, []int{6, 6}, "AG", "ST", 50, roster.Stats{ST: 1}},
		{"classic", "Lineman", 6, []int{4, 6}, "", "", 0, roster.Stats{MA: 1}},
		{"classic", "Lineman", 10, []int{5, 5}, "Horns", "Dodge", 0, roster.Stats{}},
		{"classic", "Ogre", 20, []int{6, 5}, "", "", 0, roster.Stats{AG: 1}},
		{"wh40kfc", "Lineman", 15, []int{4, 6}, "AV", "Block", 0, roster.Stats{}},
	} {
		c := newClub(t, roll.rules, "Human")
		c.do(manage.Hire{Position: roll.position})
		c.play(0, team.PlayerChange{ID: 1, Earned: roll.spp})
		was := c.player(1)
		if c.do(manage.Advance{Player: "1"}, roll.dice...); roll.pick != "" {
			c.refuses(manage.Advance{Player: "1", Pick: roll.barred}, "team-not-on-offer")
			c.do(manage.Advance{Player: "1", Pick: roll.pick})
		}
		c.refuses(manage.Advance{Player: "1"}, "team-cannot-advance")
		if p := c.player(1); p.SPP != roll.spp || p.Value != was.Value+roll.adds*1000 || p.Stats != was.Plus(roll.stats, 1) {
			t.Errorf("%+v gave %+v", roll, p)
		}
	}
}

func TestTeamRating(t *testing.T) {
	c := newClub(t, "classic", "Human")
	c.do(manage.Hire{Position: "Lineman", Count: 12})
	c.do(manage.Buy{Item: manage.Fan, Count: 9})
	c.do(manage.Buy{Item: manage.Reroll, Count: 4})
	if rating := c.Values(c.book.Ruleset).Rating; rating != 100 {
		t.Errorf("a new team is rated %d", rating)
	}
	c.play(275, team.PlayerChange{ID: 1, Earned: 63, MissesNext: new(true)}) // 890k owned, so 1,165k in all
	if rating := c.Values(c.book.Ruleset).Rating; rating != 128 {
		t.Errorf("got %d, want 116 + 12", rating)
	}
}
