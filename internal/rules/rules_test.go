package rules_test

import (
	"testing"

	"pgregory.net/rapid"

	"dugout/internal/dice"
	"dugout/internal/dice/dicetest"
	"dugout/internal/event"
	"dugout/internal/match"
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

func TestResolveLeavesItsMatchAlone(t *testing.T) {
	g := newGame(book(t, "bb2025"), nil)
	o, err := rules.Resolve(g.state, g.book, event.Home, rules.Foul{AV: 9}, dicetest.Faces(2, 2))
	if err != nil || !event.Has[event.Dismissal](o.Changes) {
		t.Fatalf("a double gave %v (%v)", o.Changes, err)
	}
	if before, after := len(g.state.Dismissals), len(o.After().Dismissals); before != 0 || after != 1 {
		t.Errorf("%d were sent off before and %d after, want 0 and 1", before, after)
	}
}
