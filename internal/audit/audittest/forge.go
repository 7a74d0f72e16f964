package audittest

import (
	"crypto/sha256"
	"iter"
	"slices"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/dice"
	"dugout/internal/event"
)

// The events of [Sample] that forgeries aim at.
const (
	opening   = 1 + iota // 2d6 with a label; unsealed
	weather              // a table
	tested               // 2d6+1>=9
	tests                // 2+ 2+ 2+
	block                // 2db
	coin                 // a d2
	secret               // d8
	shown                // shows the secret roll
	rerolled             // 3+
	reroll               // of that 3+
	revealing            // ends the first seal
	kickoff              // a table, with a modifier
	undo                 // of the kick-off
	restoring            // the host ends the second seal
	restored             // d6; unsealed
	closing              // ends the third seal
)

// Sample returns a log of 16 events under three seals, with every kind of roll.
func Sample(tb testing.TB) *Log {
	tb.Helper()
	l := New(tb)
	l.Add("roll", Roll("2d6 # für Münster"))
	l.Add("weather", Weather)
	l.Add("roll", Roll("2d6+1>=9"))
	l.Add("roll", Roll("2+ 2+ 2+"))
	l.Add("roll", Roll("2db"))
	l.Add("igmeoy", Coin)
	l.Add("roll", Roll("d8"), Secret)
	l.Add("audit show", Shows(secret))
	l.Add("roll", Roll("3+"))
	l.Add("reroll", Reroll(rerolled), Roll("3+"))
	l.Add("audit reveal", Reveal)
	l.Add("kickoff", Table("kickoff", event.Modifier{Value: 1, ID: "crowd"}))
	l.Add("match undo", Undo(kickoff))
	l.Add("restore", ByHost, Reveal)
	l.Add("roll", Roll("d6"))
	l.Add("audit reveal", Reveal)
	return l
}

// A Forgery is a change to the export of [Sample], [Readings] or [Watched] that the file alone gives away.
type Forgery struct {
	Name   string
	Event  int    // the first bad one, or 0 for the file as a whole
	Reason string // part of what [audit.Verify] should say
	Forge  func(*audit.Export)
}

// Forged yields a forgery of every kind, with the export that it makes. All but
// the first few recompute the chain.
func Forged(tb testing.TB) iter.Seq2[Forgery, *audit.Export] {
	return func(yield func(Forgery, *audit.Export) bool) {
		forge := func(export func() *audit.Export, forgeries ...[]Forgery) bool {
			for _, f := range slices.Concat(forgeries...) {
				x := export()
				if f.Forge(x); !yield(f, x) {
					return false
				}
			}
			return true
		}
		watched := Watched(tb)
		_ = forge(Sample(tb).Export, fileForgeries(), orderForgeries(tb), diceForgeries(tb), resultForgeries(tb)) &&
			forge(Readings(tb).Export, readingForgeries(tb), changeForgeries(tb)) &&
			forge(watched.Export, channelForgeries(tb)) &&
			forge(func() *audit.Export { return watched.ExportMatch(1) }, matchForgeries())
	}
}

func fileForgeries() []Forgery {
	replace := func(old, with string) func(*audit.Export) {
		return func(x *audit.Export) {
			x.Events[tested-1].Body = strings.Replace(x.Events[tested-1].Body, old, with, 1)
			Rechain(x)
		}
	}
	eachValue := func(m map[event.Digest]string, change func(string) string) {
		for key, value := range m {
			m[key] = change(value)
		}
	}
	return []Forgery{
		{"body, not rechained", block, "hash does not match", func(x *audit.Export) {
			x.Events[block-1].Body = strings.Replace(x.Events[block-1].Body, `"coach":1`, `"coach":2`, 1)
		}},
		{"hash", coin, "hash does not match", func(x *audit.Export) { x.Events[coin-1].Hash[31]++ }},
		{"label", opening, "typed text does not match", func(x *audit.Export) {
			x.Events[0].Text = strings.Replace(x.Events[0].Text, "Münster", "Bremen", 1)
		}},
		{"label added", weather, "typed text does not match", func(x *audit.Export) { x.Events[weather-1].Text = x.Events[0].Text }},
		{"seed", opening, "not the one that was committed to", func(x *audit.Export) {
			eachValue(x.Seals, func(string) string { return audit.Hash{}.String() })
		}},
		{"seed withheld", kickoff, "no seed", func(x *audit.Export) { delete(x.Seals, audit.Commit(seed(1))) }},
		{"ruleset", opening, "does not match its digest", func(x *audit.Export) {
			eachValue(x.Rules, func(stored string) string { return strings.Replace(stored, "Blizzard", "Drizzle", 1) })
		}},
		{"ruleset withheld", opening, "lacks its ruleset", func(x *audit.Export) { clear(x.Rules) }},
		{"format", 0, "format", func(x *audit.Export) { x.Format = "dugout-log/3" }},
		{"empty log", 0, "no events", func(x *audit.Export) { x.Events = []audit.Entry{} }},
		{"version", tested, "format 3", replace(`"v":2`, `"v":3`)},
		{"not JSON", tested, "cannot be read", replace(`{`, `[`)},
		{"key twice", tested, "given twice", replace(`"coach":1`, `"coach":2,"coach":1`)},
		{"key in capitals", tested, "lower case", replace(`"coach":1`, `"coach":1,"Coach":2`)},
		{"key with a long s", tested, "lower case", replace(`"coach":1`, `"coach":1,"ſecret":true`)},
	}
}

func orderForgeries(tb testing.TB) []Forgery {
	rechained := func(change func(events []audit.Entry) []audit.Entry) func(*audit.Export) {
		return func(x *audit.Export) {
			x.Events = change(x.Events)
			Rechain(x)
		}
	}
	without := func(from, to int) func(*audit.Export) {
		return rechained(func(es []audit.Entry) []audit.Entry { return slices.Delete(es, from-1, to) })
	}
	repeat := rechained(func(es []audit.Entry) []audit.Entry { return slices.Insert(es, tested, es[tested-1]) })
	return []Forgery{
		{"dropped", block, "dropped, added or moved", without(block, block)},
		{"first dropped", opening, "dropped, added or moved", without(opening, opening)},
		{"repeated", tested + 1, "dropped, added or moved", repeat},
		{"repeated and renumbered", tested + 1, "repeats the interaction", func(x *audit.Export) { repeat(x); Renumber(tb, x) }},
		{"moved", tests, "dropped, added or moved", rechained(func(es []audit.Entry) []audit.Entry {
			es[tests-1], es[block-1] = es[block-1], es[tests-1]
			return es
		})},
		{"reveal dropped and renumbered", revealing, "the one in force", func(x *audit.Export) { without(revealing, revealing)(x); Renumber(tb, x) }},
		{"end cut", closing, "cut off", without(closing, closing)},
		{"last seal cut", restored, "cut off", without(restored, closing)},
		{"first seal dropped", 0, "no event uses", func(x *audit.Export) { x.Prev, x.Events = x.Events[revealing-1].Hash, x.Events[revealing:] }},
		{"a past before event 1", 0, "starts at event 1", func(x *audit.Export) { x.Prev[0] = 1; Rechain(x) }},
		edit(tb, "channel", block, "another channel", func(e *event.Event) { e.Channel = "7" }),
		edit(tb, "seal reused", restoring, "already been revealed", func(e *event.Event) { e.NextSeal = audit.Commit(seed(0)) }),
		edit(tb, "supersedes the future", reroll, "does not come before", func(e *event.Event) { e.Supersedes = kickoff }),
		edit(tb, "undoes nothing", undo, "names no event", func(e *event.Event) { e.Supersedes = 0 }),
		edit(tb, "shows a public roll", shown, "not an earlier secret", func(e *event.Event) { e.Shows = block }),
		edit(tb, "first roll passed off as sealed", opening, "not marked as such", func(e *event.Event) { e.Unsealed = false }),
		edit(tb, "roll after a restore passed off as sealed", restored, "not marked as such", func(e *event.Event) { e.Unsealed = false }),
		{"roll in flight passed off as sealed", kickoff, "not marked as such", func(x *audit.Export) {
			Edit(tb, x, revealing, func(e *event.Event) { e.Interaction += 1<<22 + 1 })
		}},
	}
}

func diceForgeries(tb testing.TB) []Forgery {
	return []Forgery{
		edit(tb, "die", block, "the seed gives", func(e *event.Event) {
			e.Dice[1].Face = e.Dice[1].Face%6 + 1
			e.Steps[0].Dice = e.Dice
		}),
		edit(tb, "die in a step", block, "other dice", func(e *event.Event) {
			e.Steps[0].Dice[0].Face = e.Dice[0].Face%6 + 1
		}),
		edit(tb, "no sides", secret, "has 0 sides", func(e *event.Event) { e.Dice[0].Sides = 0 }),
		edit(tb, "sides", secret, "a d8 is due", func(e *event.Event) {
			e.Dice[0] = dice.Die{Sides: 1, Face: 1}
			e.Steps[0].Dice, e.Steps[0].Total = e.Dice, 1
		}),
		edit(tb, "die left out", opening, "needs more", func(e *event.Event) { e.Dice, e.Steps[0].Dice = e.Dice[:1], e.Dice[:1] }),
		edit(tb, "dice with no interaction", tested, "no interaction", func(e *event.Event) { e.Interaction = 0 }),
		edit(tb, "interaction", block, "the seed gives", func(e *event.Event) { e.Interaction += 2 }),
		edit(tb, "roll unstated", weather, "does not say what was rolled", func(e *event.Event) { e.Steps[0].Roll = "" }),
		edit(tb, "table on other dice", weather, "not rolled with those dice", func(e *event.Event) { e.Steps[0].Roll = "2d6+0" }),
		edit(tb, "request", opening, "what was asked", func(e *event.Event) { e.Request["dice"] = "3d6" }),
		edit(tb, "request for more block dice", block, "what was asked", func(e *event.Event) { e.Request["dice"] = "3db" }),
		edit(tb, "target", tests, "what was asked", func(e *event.Event) { e.Request["dice"] = "6+ 2+ 2+" }),
		edit(tb, "modifier slipped into a roll", opening, "what was asked", func(e *event.Event) {
			e.Steps[0].Modifiers = []event.Modifier{{Value: 1, ID: "luck"}}
			e.Steps[0].Total, *e.Total = *e.Total+1, *e.Total+1
		}),
		edit(tb, "wording", coin, "holds wording", func(e *event.Event) { e.Steps[0].Result = "Heads" }),
		edit(tb, "kind of step", coin, "unknown", func(e *event.Event) { e.Steps[0].Kind = "omen" }),
	}
}

func resultForgeries(tb testing.TB) []Forgery {
	flip := func(e *event.Event) {
		s := &e.Steps[0]
		s.Outcome = verdict(s.Outcome != event.Success)
		e.Outcomes[0] = s.Outcome
	}
	return []Forgery{
		edit(tb, "total", opening, "its total is", func(e *event.Event) { *e.Total++ }),
		edit(tb, "total of a table", weather, "not a /roll", func(e *event.Event) { e.Total = new(7) }),
		edit(tb, "step's total", opening, "dice and modifiers make", func(e *event.Event) { e.Steps[0].Total++; *e.Total++ }),
		edit(tb, "modifier", kickoff, "dice and modifiers make", func(e *event.Event) { e.Steps[0].Modifiers[0].Value++ }),
		edit(tb, "outcomes", weather, "not those of its steps", func(e *event.Event) { e.Outcomes[0] = "drizzle" }),
		edit(tb, "row", weather, `not "drizzle"`, func(e *event.Event) { e.Outcomes[0], e.Steps[0].Outcome = "drizzle", "drizzle" }),
		edit(tb, "table", weather, "no table", func(e *event.Event) { e.Steps[0].Table = "constructor" }),
		edit(tb, "weather set", weather, "did not give", func(e *event.Event) { e.Changes[0] = event.Weather{Table: "weather", Row: "drizzle"} }),
		edit(tb, "test of a total", tested, "on those dice is a", flip),
		edit(tb, "D6 test", reroll, "needing 3", flip),
		edit(tb, "coin", coin, "the coin fell", func(e *event.Event) { e.Steps[0].Outcome, e.Outcomes[0] = "edge", "edge" }),
		edit(tb, "coin recorded", coin, "did not give", func(e *event.Event) { e.Changes[0] = event.CoinFell{Heads: e.Dice[0].Face == 2} }),
	}
}

func edit(tb testing.TB, name string, n int, reason string, change func(*event.Event)) Forgery {
	return Forgery{name, n, reason, func(x *audit.Export) { Edit(tb, x, n, change) }}
}

// Edit changes the nth event of an export and recomputes the chain, as a host could.
func Edit(tb testing.TB, x *audit.Export, n int, change func(*event.Event)) {
	tb.Helper()
	e, err := event.Decode(x.Events[n-1].Body, x.Events[n-1].Text)
	check(tb, err)
	change(&e)
	x.Events[n-1] = entryOf(tb, e, audit.Hash{})
	Rechain(x)
}

// Renumber numbers an export's events from 1 and recomputes the chain.
func Renumber(tb testing.TB, x *audit.Export) {
	tb.Helper()
	for i := range x.Events {
		Edit(tb, x, i+1, func(e *event.Event) { e.N = i + 1 })
	}
}

// Rechain recomputes every hash.
func Rechain(x *audit.Export) {
	prev := x.Prev
	for i := range x.Events {
		if entry := x.Events[i]; entry.IsWithheld() {
			prev = sha256.Sum256(append(prev[:], entry.Withheld[:]...))
			continue
		}
		prev = audit.Link(prev, []byte(x.Events[i].Body))
		x.Events[i].Hash = prev
	}
}
