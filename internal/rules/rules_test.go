package rules_test

import (
	"math"
	"math/big"
	"testing"

	"pgregory.net/rapid"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/odds"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// Most of the rules are tested as transcripts, in package commands. These are
// the properties that take thousands of rolls.

func book(t testing.TB, name string) tables.Book {
	t.Helper()
	library, err := tables.Builtin()
	if err != nil {
		t.Fatal(err)
	}
	r, _ := library.Ruleset(name)
	return tables.Book{Ruleset: r, Library: library}
}

// A game is a match kept in memory, in which the home coach does everything.
type game struct {
	book  tables.Book
	dice  dice.Source
	state *match.State
}

func newGame(book tables.Book, source dice.Source) *game {
	g := &game{book, source, match.New()}
	_, _ = g.do("match start", rules.Start{Started: event.Started{Home: 1}}.Resolve)
	return g
}

func (g *game) do(command string, procedure func(*rules.Play) error) (*event.Event, error) {
	e := &event.Event{Body: event.Body{N: 1, Command: command, Coach: 1}}
	if last := g.state.Last; last != nil {
		e.N = last.N + 1
	}
	p := rules.NewPlay(g.book, g.dice, e)
	p.Enter(g.state, event.Home)
	if err := procedure(p); err != nil {
		return nil, err
	}
	err := p.Finish()
	g.state = g.state.After(e)
	return e, err
}

func TestFoulCounter(t *testing.T) {
	ocbbl := book(t, "ocbbl")
	rapid.Check(t, func(t *rapid.T) {
		g := newGame(ocbbl, dicetest.Seeded(rapid.Uint64().Draw(t, "seed")))
		track := 0 // from -6 at the away end to 6 at the home end
		for range rapid.IntRange(1, 40).Draw(t, "fouls") {
			step := rules.ChartStep{
				Side:        rapid.SampledFrom([]event.Side{event.Home, event.Away}).Draw(t, "side"),
				ArmourTotal: rapid.IntRange(2, 16).Draw(t, "armour"), SentOff: rapid.Bool().Draw(t, "off"),
			}
			towards, steps := map[event.Side]int{event.Home: 1, event.Away: -1}[step.Side], 1
			if step.ArmourTotal > 12 {
				steps = 2
			}
			track = min(max(track+towards*steps, -6), 6)

			e, err := g.do("foulchart step", step.Resolve)
			if got := rules.Towards(g.state.Counter, event.Home); err != nil || got != track {
				t.Fatalf("the counter is at %d, want %d (%v)", got, track, err)
			}
			rolls := !step.SentOff && track*towards >= 2
			if rolls != (len(e.Dice) == 1) {
				t.Fatalf("at %d, %+v rolled %v", track, step, e.Dice)
			}
			if off := step.SentOff || rolls && e.Dice[0].Face < track*towards; off != event.Has[event.Dismissal](e.Changes) {
				t.Fatalf("at %d, %+v with %v gave %v", track, step, e.Dice, e.Outcomes)
			}
		}
	})
}

// TestRerollsMatchTheOdds plays sequences out, re-rolling whenever the rules
// allow, so that the calculator and the rules cannot drift apart.
func TestRerollsMatchTheOdds(t *testing.T) {
	const games = 4000
	team, pro := rules.Reroll{Kind: rules.TeamReroll}, rules.Reroll{Kind: rules.ProReroll}
	for _, c := range []struct {
		rules, dice, plays string
		rerolls            int
		tries              []rules.Reroll
	}{
		{"bb2025", "3+ 4+ 3+", "3+ 4+ 3+", 2, []rules.Reroll{team}},
		{"bb2016", "3+ 4+ 3+", "3+ 4+ 3+", 2, []rules.Reroll{team}},
		{"bb2020", "4+ 4+", "4+ 4+ loner 3+", 2, []rules.Reroll{{Kind: rules.TeamReroll, Loner: 3}}},
		{"bb2020", "5+", "5+ pro", 0, []rules.Reroll{pro}},
		{"bb2016", "5+", "5+ pro", 0, []rules.Reroll{pro}},
		{"bb2025", "4+", "4+ with catch", 0, []rules.Reroll{{Kind: rules.SkillReroll}}},
	} {
		b, source, wins := book(t, c.rules), dicetest.Seeded(7), 0
		notation, _ := dice.Parse(c.dice)
		for range games {
			if playOut(newGame(b, source), notation, c.rerolls, c.tries) {
				wins++
			}
		}
		plays, err := odds.Calculate(c.plays, odds.Situation{Rules: b.Ruleset}, c.rerolls)
		if err != nil {
			t.Fatal(err)
		}
		if exact := plays.Chances[len(plays.Chances)-1]; !within4Sigma(wins, games, exact) {
			t.Errorf("%s under %s came off %d times in %d, but its odds are %s", c.plays, c.rules, wins, games, exact)
		}
	}
}

func playOut(g *game, notation dice.Notation, rerolls int, tries []rules.Reroll) bool {
	_, _ = g.do("match turn", func(p *rules.Play) error {
		p.Change(event.RerollsLeft{Side: event.Home, Left: rerolls})
		return rules.BeginTurn{Side: event.Home, Number: 1}.Resolve(p)
	})
	last, _ := g.do("roll", rules.Roll{Dice: notation}.Resolve)
	for retried := true; retried; {
		retried = false
		for _, try := range tries {
			if e, err := g.do("reroll", try.Resolve); err == nil {
				last, retried = e, true
			}
		}
	}
	return last.Outcomes[len(last.Outcomes)-1] == event.Success
}

func within4Sigma(wins, games int, exact *big.Rat) bool {
	p, _ := exact.Float64()
	return math.Abs(float64(wins)-p*float64(games)) < 4*math.Sqrt(float64(games)*p*(1-p))
}
