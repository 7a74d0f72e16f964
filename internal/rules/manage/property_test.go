package manage_test

import (
	"encoding/json"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/roster"
	"dugout/internal/rules/manage"
	"dugout/internal/tables"
	"dugout/internal/team"
)

type seededDice struct{ *rand.Rand }

func (d seededDice) Roll(sides int) int { return d.IntN(sides) + 1 }

func anyOf[T any](random *rand.Rand, items []T) T { return items[random.IntN(len(items))] }

func (c *club) anyOrder(random *rand.Rand) manage.Order {
	r, number := c.book.Ruleset, strconv.Itoa(1+random.IntN(16))
	kinds := []tables.AdvanceKind{tables.RandomPrimary, tables.ChosenPrimary, tables.RandomSecondary, tables.ChosenSecondary, tables.Characteristic}
	advance := manage.Advance{Player: number, Kind: anyOf(random, kinds), Category: anyOf(random, tables.AllCategories.List())}
	if p, err := manage.FindPlayer(c.Players, number); err == nil && (p.Offer.Open() || random.IntN(2) == 0) {
		picks := []string{string(anyOf(random, tables.AllStats()))}
		for _, skill := range manage.Skills(r, c.Team, p, team.Offer{Skills: p.Offer.Skills, Primary: p.Offer.Random == ""}) {
			picks = append(picks, skill.Name)
		}
		advance.Pick = anyOf(random, picks)
	}
	return anyOf(random, []manage.Order{
		advance, advance, advance, advance, advance, manage.Ready{},
		manage.Hire{Position: anyOf(random, c.List(r).Positions).ID, Count: 1 + random.IntN(4)}, manage.Hire{Position: number},
		manage.Buy{Item: anyOf(random, manage.Items(r)), Count: random.IntN(4) - 1, Player: number},
		anyOf(random, []manage.Order{manage.Fire{Player: number}, manage.Appoint{Player: number}, manage.Redraft{Played: 5, Won: 2}}),
	})
}

func TestGoldAndSPPAddUpFromHistory(t *testing.T) {
	kinds := map[team.Kind]int{}
	for seed := range uint64(14) {
		random := rand.New(rand.NewPCG(seed, 15))
		ruleset := []string{"bb2025", "bb2020", "bb2016", "classic", "ocbbl", "wh40kfc", "malta"}[seed%7]
		c := newClub(t, ruleset, "Human")
		c.do(manage.Draft{Race: anyOf(random, c.book.Lists().RaceList()).ID})
		for range 400 {
			before := c.Team
			if c.Phase == team.Ready && len(c.Players) > 0 && random.IntN(3) == 0 {
				c.play(int(c.Treasury/1000)+10*random.IntN(20), team.PlayerChange{ID: anyOf(random, c.Players).ID, Earned: random.IntN(20)})
			} else if c.try(c.anyOrder(random), seededDice{random}) == nil {
				c.checkStep(before)
				kinds[c.history[len(c.history)-1].Kind]++
			}
		}
		c.checkHistory()
	}
	for _, kind := range []team.Kind{team.Hired, team.Fired, team.Bought, team.Rolled, team.Advanced, team.Readied, team.Redrafted} {
		if kinds[kind] < 10 {
			t.Errorf("only %d entries were of kind %s", kinds[kind], kind)
		}
	}
}

// checkStep checks that an order made no gold or SPP out of nothing, and broke no limit.
func (c *club) checkStep(before team.Team) {
	e, r := c.history[len(c.history)-1], c.book.Ruleset
	wealth := func(t team.Team) roster.Gold {
		gold := t.Treasury + r.Draft.Fan.Gold()*roster.Gold(t.Staff.DedicatedFans)
		for _, p := range t.Those(team.Player.Hired) {
			gold += manage.Price(r, p)
		}
		t.Players, t.Phase = nil, team.Drafting
		return gold + t.Values(r).TV
	}
	gain := wealth(c.Team) - wealth(before)
	spends := e.Kind == team.Hired || e.Kind == team.Bought
	trades := spends || e.Kind == team.Fired || e.Kind == team.Returned
	atListPrice := !r.HasCollege() && !r.HasTournament()
	switch {
	case (spends || e.Kind == team.Readied || trades && atListPrice) && gain > 0,
		trades && atListPrice && c.Phase == team.Drafting && gain < 0,
		spends && e.Gold < 0 && c.Treasury < 0,
		spends && len(c.Check(r)) > len(before.Check(r)):
		c.Fatalf("%+v gained %d, left %d and broke %v", e, gain, c.Treasury, c.Check(r))
	}
	for _, p := range c.Players {
		if was, _ := before.Player(p.ID); p.SPP < 0 || p.SPP > was.SPP && (!r.HasCollege() || e.Kind != team.Readied) {
			c.Fatalf("%+v took a player from %d SPP to %d", e, was.SPP, p.SPP)
		}
	}
}

// checkHistory adds up the entries as they are stored, and compares that with the team.
func (c *club) checkHistory() {
	var stored []team.Entry
	data, _ := json.Marshal(c.history)
	if err := json.Unmarshal(data, &stored); err != nil {
		c.Fatal(err)
	}
	if diff := cmp.Diff(c.Team, team.Team{}.After(stored...), cmpopts.EquateEmpty()); diff != "" {
		c.Fatal(diff)
	}
	gold, earned, spent := roster.Gold(0), map[roster.PlayerID]int{}, map[roster.PlayerID]int{}
	for _, e := range stored {
		gold += e.Gold
		for _, change := range e.Changes {
			earned[change.ID] += change.Earned
			spent[change.ID] += change.Spent
		}
	}
	if gold != c.Treasury {
		c.Errorf("the entries come to %d, and the treasury is %d", gold, c.Treasury)
	}
	for _, p := range c.Players {
		if p.Earned != earned[p.ID] || p.SPP != earned[p.ID]-spent[p.ID] {
			c.Errorf("%+v earned %d and spent %d", p, earned[p.ID], spent[p.ID])
		}
	}
}
