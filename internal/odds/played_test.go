package odds_test

import (
	"math"
	"math/big"
	"testing"

	"dugout/internal/dice/dicetest"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// The calculator and the bot's procedures are written apart. Playing each hit
// out many times shows if they ever come to disagree.
func TestOddsMatchTheRulesPlayedOut(t *testing.T) {
	const runs = 4000
	under, src := situations(t), dicetest.Seeded(1)
	for _, c := range []struct {
		ruleset, plays string
		hit            rules.Hit
		s              odds.Situation
	}{
		{"bb2025", "av10 ko mb claws", rules.Hit{AV: 10, Traits: event.Traits{MightyBlow: true, Claws: true}}, odds.Situation{}},
		{"bb2016", "av10 ko mb claws", rules.Hit{AV: 10, Traits: event.Traits{MightyBlow: true, Claws: true}}, odds.Situation{}},
		{"bb2020", "av7 ko stunty", rules.Hit{AV: 7, Traits: event.Traits{Stunty: true}}, odds.Situation{}},
		{"classic", "av5 ko stunty thick skull", rules.Hit{AV: 5, Traits: event.Traits{Stunty: true, ThickSkull: true}}, odds.Situation{}},
		{"bb2025", "foul av9 ko +1 dp sg", rules.Hit{AV: 9, Modifier: 1, Traits: event.Traits{DirtyPlayer: true, SneakyGit: true}}, odds.Situation{}},
		{"bb2020", "foul av8 ko sg", rules.Hit{AV: 8, Traits: event.Traits{SneakyGit: true}}, odds.Situation{}},
		{"classic", "foul av9 ko dp", rules.Hit{AV: 9, Traits: event.Traits{DirtyPlayer: true}}, odds.Situation{}},
		{"wh40kfc", "foul av8 ko dp", rules.Hit{AV: 8, Traits: event.Traits{DirtyPlayer: true}}, odds.Situation{Watched: true}},
		{"abba", "foul av8 ko", rules.Hit{AV: 8}, odds.Situation{Referee: tables.RefereeEye, Watched: true}},
		{"mixed", "foul av8 ko +4", rules.Hit{AV: 8, Modifier: 4}, odds.Situation{Referee: tables.RefereeChart, Counter: 2}},
	} {
		c.s.Rules = under(c.ruleset).Rules
		plays, m := calculate(t, c.plays, c.s, 0), match.New()
		foul := plays.Steps[0].Foul
		m.Coin, m.Counter = &event.CoinFell{Heads: c.s.Referee != ""}, event.FoulCounter{Side: event.Home, Number: c.s.Counter}
		m.Rites[event.Observed{Rite: event.CoinRite}] = 1
		if c.s.Watched {
			m.Eye = event.Home
		}
		var input rules.Input = rules.Armour(c.hit)
		if foul != nil {
			input = rules.Foul(c.hit)
		}
		var removed, sentOff int
		for range runs {
			var e event.Event
			p := rules.NewPlay(tables.Book{Ruleset: c.s.Rules}, src, &e)
			p.Enter(m, event.Home)
			if err := input.Resolve(p); err != nil {
				t.Fatal(err)
			}
			removed += count(event.Has[event.Injury](e.Changes))
			sentOff += count(event.Has[event.Dismissal](e.Changes))
		}
		near := func(what string, times int, chance *big.Rat) {
			if p, _ := chance.Float64(); math.Abs(float64(times)-runs*p) > 4*math.Sqrt(runs*p*(1-p)) {
				t.Errorf("%s, %s: %s %d times in %d, but the odds are %s", c.ruleset, c.plays, what, times, runs, odds.Percent(chance))
			}
		}
		if near("removed", removed, plays.Chances[0]); foul != nil {
			near("sent off", sentOff, foul.SentOff)
		}
	}
}
