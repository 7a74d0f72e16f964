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
		hit            event.Hit
		s              odds.Situation
	}{
		{"bb2025", "av10 ko mb claws", event.Hit{AV: 10, MightyBlow: true, Claws: true}, odds.Situation{}},
		{"bb2016", "av10 ko mb claws", event.Hit{AV: 10, MightyBlow: true, Claws: true}, odds.Situation{}},
		{"bb2020", "av7 ko stunty", event.Hit{AV: 7, Stunty: true}, odds.Situation{}},
		{"classic", "av5 ko stunty thick skull", event.Hit{AV: 5, Stunty: true, ThickSkull: true}, odds.Situation{}},
		{"bb2025", "foul av9 ko +1 dp sg", event.Hit{AV: 9, Modifier: 1, DirtyPlayer: true, SneakyGit: true}, odds.Situation{}},
		{"bb2020", "foul av8 ko sg", event.Hit{AV: 8, SneakyGit: true}, odds.Situation{}},
		{"classic", "foul av9 ko dp", event.Hit{AV: 9, DirtyPlayer: true}, odds.Situation{}},
		{"wh40kfc", "foul av8 ko dp", event.Hit{AV: 8, DirtyPlayer: true}, odds.Situation{Watched: true}},
		{"abba", "foul av8 ko", event.Hit{AV: 8}, odds.Situation{Referee: tables.RefereeEye, Watched: true}},
		{"mixed", "foul av8 ko +4", event.Hit{AV: 8, Modifier: 4}, odds.Situation{Referee: tables.RefereeChart, Counter: 2}},
	} {
		c.s.Rules = under(c.ruleset).Rules
		plays, m := calculate(t, c.plays, c.s, 0), match.New()
		foul := plays.Steps[0].Foul
		m.Coin, m.Counter = &event.CoinFell{Heads: c.s.Referee != ""}, event.FoulCounter{Side: event.Home, Number: c.s.Counter}
		m.Rites[event.Observed{Rite: event.CoinRite}] = 1
		if c.s.Watched {
			m.Eye = event.Home
		}
		resolve := (*rules.Play).Armour
		if c.hit.Victim, c.hit.Cause = event.Away, event.ByBlock; foul != nil {
			resolve, c.hit.Cause = (*rules.Play).Foul, event.ByFoul
		}
		var removed, sentOff int
		for range runs {
			var e event.Event
			p := rules.NewPlay(tables.Book{Ruleset: c.s.Rules}, src, &e)
			p.Enter(m, event.Home)
			if err := resolve(p, c.hit); err != nil {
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
