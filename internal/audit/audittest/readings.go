package audittest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dugout/internal/audit"
	"dugout/internal/event"
)

// The events of [Readings].
const (
	armour   = 1 + iota // needs 2, so it breaks
	casualty            // an injury roll that leads to Badly Hurt
	decay               // two casualty rolls at once
	opinion             // an apothecary's casualty roll
	shuffle
	slots   // a die for each player; sixes are hit
	scatter // three d8s
	throwIn // a d6, and a distance
	prayer
	kicked
	toss
	failed // a test that needs 7, with every change that a test can decide
	skies
)

// Readings returns a log of rolls that are read as words, arrows, players or changes to a match.
func Readings(tb testing.TB) *Log {
	tb.Helper()
	l := New(tb)
	l.Use("bb2020")
	least, most := event.Modifier{Value: -20, ID: "example"}, event.Modifier{Value: 20, ID: "example"}
	l.Add("armour", test("2d6", 2, "Broken"))
	l.Add("injury", Table("injury", most), Table("casualty", least), suffer(event.Away))
	l.Add("casualty", Table("casualty", least), Table("casualty", most), func(d *Draft) {
		name := fmt.Sprintf("%s and %s", d.Steps[0].Result, d.Steps[1].Result)
		Changes(event.Injury{Side: event.Away, Cause: event.ByBlock, Wound: event.Wound{Harm: event.Dead, Name: event.Fact{English: name}}})(d)
	})
	l.Add("apothecary", Table("casualty", least), func(d *Draft) { Changes(event.SecondOpinion{Side: event.Away, Wound: d.wound()})(d) })
	l.Add("postgame", shuffleSlots)
	l.Add("kickoff", eachSlot)
	l.Add("scatter", arrows(8, 3, "↖↑↗←→↙↓↘"))
	l.Add("scatter", arrows(6, 1, "↖↖↑↑↗↗"), func(d *Draft) {
		s := d.roll("2d6")
		s.Result = event.Phrasef("%d squares", s.Total)
		d.Add(s)
	})
	l.Add("prayer", Table("prayers"), func(d *Draft) {
		Changes(event.Prayer{Side: event.Home, Row: d.Outcomes[0], Name: event.Fact{English: string(d.Steps[0].Result)}, Lasts: event.ForDrive})(d)
	})
	l.kickOff(event.Home)
	l.Add("pregame", Coin, func(d *Draft) {
		d.Changes = event.Changes{event.TossWon{Side: event.Sides()[d.Dice[0].Face-1]}}
	})
	l.Add("ko", test("d6", 7, "Still out"), Changes(
		event.Treated{Side: event.Home, Aid: event.Regeneration}, event.Argued{Side: event.Home}, event.Bribed{Side: event.Home},
		event.EggHunt{Side: event.Home}, event.Recovery{Side: event.Home}))
	l.Add("weather", Weather, Reveal)
	return l
}

// Reworded returns the export of [Readings] as another release might word it. It is sound.
func Reworded(tb testing.TB) *audit.Export {
	tb.Helper()
	x := Readings(tb).Export()
	for _, n := range []int{armour, slots, scatter, throwIn, failed} {
		Edit(tb, x, n, func(e *event.Event) { e.Steps[len(e.Steps)-1].Result = "Some new wording" })
	}
	Edit(tb, x, shuffle, func(e *event.Event) {
		e.Steps[0].Text = event.Phrase(strings.NewReplacer("the first 2 of these:", "Pick 2 from", ",", " then").Replace(string(e.Steps[0].Text)))
	})
	return x
}

func test(notation string, need int, result event.Phrase) Part {
	return func(d *Draft) {
		s := d.roll(notation)
		s.Need, s.Result = need, result
		s.Outcome, _ = verdict(s.Passed())
		d.Add(s)
	}
}

// lookUpHarm looks up the first row, of any table, that does a harm.
func lookUpHarm(harm event.Harm) Part {
	return func(d *Draft) {
		for _, name := range slices.Sorted(maps.Keys(d.log.Rules.Tables)) {
			table := d.log.Rules.Tables[name]
			for _, row := range table.Rows {
				if row.Effect.Harm == harm {
					total := max(row.Roll[0].Min, 1)
					d.Add(event.Step{Label: event.Literal(table.Title), Table: name, Total: total, Outcome: row.ID, Result: event.Literal(row.Name)})
					return
				}
			}
		}
		d.log.tb.Fatalf("no row does the harm %q", harm)
	}
}

// suffer records the last step's row as an injury.
func suffer(victim event.Side) Part {
	return func(d *Draft) { Changes(event.Injury{Side: victim, Cause: event.ByBlock, Wound: d.wound()})(d) }
}

func (d *Draft) wound() event.Wound {
	s := d.Steps[len(d.Steps)-1]
	row := d.log.Rules.Tables[s.Table].Row(s.Total)
	return event.Wound{Harm: row.Effect.Harm, Name: event.Fact{English: row.Name}}
}

func shuffleSlots(d *Draft) {
	s, left := event.Step{Kind: event.Shuffle}, strings.Fields("1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16")
	var order []string
	for len(left) > 1 {
		die := d.draw(len(left), 1)[0]
		s.Dice, order = append(s.Dice, die), append(order, left[die.Face-1])
		left = slices.Delete(left, die.Face-1, die.Face)
	}
	s.Text = event.Phrase("the first 2 of these: " + strings.Join(append(order, left...), ", "))
	d.Add(s)
}

func eachSlot(d *Draft) {
	s := event.Step{Kind: event.Each, Dice: d.draw(6, 16)}
	var hit []string
	for i, die := range s.Dice {
		if die.Face == 6 {
			hit = append(hit, strconv.Itoa(i+1))
		}
	}
	s.Result = event.Phrase(strings.Join(hit, ", "))
	d.Add(s)
}

func arrows(sides, count int, template string) Part {
	return func(d *Draft) {
		s := event.Step{Kind: event.Each, Dice: d.draw(sides, count)}
		for _, die := range s.Dice {
			s.Result += event.Phrase([]rune(template)[die.Face-1]) + " "
		}
		d.Add(s)
	}
}
