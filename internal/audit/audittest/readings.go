package audittest

import (
	"maps"
	"slices"
	"testing"

	"dugout/internal/event"
)

// The events of [Readings].
const (
	armour   = 1 + iota // needs 2, so it breaks
	casualty            // an injury roll that leads to Badly Hurt
	decay               // two casualty rolls at once
	opinion             // an apothecary's casualty roll
	shuffle
	slots // a die for each player; sixes are hit
	prayer
	kicked
	toss
	failed // a test that needs 7, with every change that a test can decide
	skies
)

// Readings returns a log of rolls that are read as players or as changes to a match.
func Readings(tb testing.TB) *Log {
	tb.Helper()
	l := New(tb)
	l.Use("bb2020")
	least, most := event.Modifier{Value: -20, ID: "modifier"}, event.Modifier{Value: 20, ID: "modifier"}
	l.Add("armour", test("2d6", 2))
	l.Add("injury", Table("injury", most), Table("casualty", least), suffer(event.Away))
	l.Add("casualty", Table("casualty", least), Table("casualty", most), func(d *Draft) {
		name := bothWounds(rowOf(d.Steps[0]), rowOf(d.Steps[1]))
		Changes(event.Injury{Side: event.Away, Cause: event.ByBlock, Wound: event.Wound{Harm: event.Dead, Name: name}})(d)
	})
	l.Add("apothecary", Table("casualty", least), func(d *Draft) { Changes(event.SecondOpinion{Side: event.Away, Wound: d.wound()})(d) })
	l.Add("postgame", shuffleSlots)
	l.Add("kickoff", eachSlot)
	l.Add("prayer", Table("prayers"), func(d *Draft) {
		Changes(event.Prayer{Side: event.Home, Row: d.Outcomes[0], Name: rowOf(d.Steps[0]), Lasts: event.ForDrive})(d)
	})
	l.kickOff(event.Home)
	l.Add("pregame", Coin, func(d *Draft) {
		d.Changes = event.Changes{event.TossWon{Side: event.Sides()[d.Dice[0].Face-1]}}
	})
	l.Add("ko", test("d6", 7), Changes(
		event.Treated{Side: event.Home, Aid: event.Regeneration}, event.Argued{Side: event.Home}, event.Bribed{Side: event.Home},
		event.EggHunt{Side: event.Home}, event.Recovery{Side: event.Home}))
	l.Add("weather", Weather, Reveal)
	return l
}

func test(notation string, need int) Part {
	return func(d *Draft) {
		s := d.roll(notation)
		s.ID, s.Need = "test", need
		s.Outcome = verdict(s.Passed())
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
					d.Add(event.Step{ID: "table", Table: name, Total: total, Outcome: row.ID})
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
	return event.Wound{Harm: row.Effect.Harm, Name: rowOf(s)}
}

func shuffleSlots(d *Draft) {
	s, left := event.Step{ID: "pick", Kind: event.Shuffle}, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16}
	var order []int
	for len(left) > 1 {
		die := d.draw(len(left), 1)[0]
		s.Dice, order = append(s.Dice, die), append(order, left[die.Face-1])
		left = slices.Delete(left, die.Face-1, die.Face)
	}
	d.Add(*s.Set("count", 2, "order", append(order, left...)))
}

func eachSlot(d *Draft) {
	s := event.Step{ID: "invasion", Kind: event.Each, Dice: d.draw(6, 16)}
	var hit []int
	for i, die := range s.Dice {
		if die.Face == 6 {
			hit = append(hit, i+1)
		}
	}
	d.Add(*s.Set("slots", hit))
}

func bothWounds(a, b event.Fact) event.Fact {
	return event.NewFact("two-wounds", "first", a, "second", b)
}
