package audittest

import (
	"testing"

	"dugout/internal/event"
)

func readingForgeries(tb testing.TB) []Forgery {
	reads := func(name string, n int, reason string, result event.Phrase) Forgery {
		return edit(tb, name, n, reason, func(e *event.Event) { e.Steps[len(e.Steps)-1].Result = result })
	}
	return []Forgery{
		reads("armour holds", armour, "but it reads", "Holds"),
		reads("armour not broken", armour, "but it reads", "Not broken"),
		reads("recovery", failed, "but it reads", "Back in Reserves"),
		reads("slots", slots, "rolled highest", "1, 2, 3"),
		reads("scatter", scatter, "its dice point", "↓ ↓ ↓"),
		reads("scatter cut short", scatter, "its dice point", "↓"),
		reads("distance", throwIn, "its total is", "1 square"),
		edit(tb, "throw-in", throwIn, "its dice point", func(e *event.Event) { e.Steps[0].Result = "← along the edge" }),
		edit(tb, "row with its table deleted", casualty, "names no table", func(e *event.Event) {
			s := &e.Steps[1]
			s.Table, s.Outcome, s.Result, e.Outcomes[1] = "", "dead", "Dead", "dead"
		}),
		edit(tb, "arrows passed off as a table", scatter, "no roll, total or table", func(e *event.Event) { e.Steps[0].Table = "weather" }),
		edit(tb, "shuffle", shuffle, "in the order", func(e *event.Event) {
			e.Steps[0].Text = "the first of these: 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16"
		}),
		edit(tb, "shuffle with no order", shuffle, "in the order", func(e *event.Event) { e.Steps[0].Text = "player 7" }),
		edit(tb, "shuffle cut short", shuffle, "15 dice", func(e *event.Event) { e.Dice, e.Steps[0].Dice = e.Dice[:3], e.Dice[:3] }),
	}
}

func changeForgeries(tb testing.TB) []Forgery {
	const reason = "its dice did not give"
	records := func(name string, n int, change event.Change) Forgery {
		return edit(tb, name, n, reason, func(e *event.Event) { e.Changes = event.Changes{change} })
	}
	injury := func(harm event.Harm, name string) event.Injury {
		return event.Injury{Side: event.Away, Cause: event.ByBlock, Wound: event.Wound{Harm: harm, Name: event.Fact{English: name}}}
	}
	dead := injury(event.Dead, "Dead")
	return []Forgery{
		records("wound", casualty, dead),
		records("wound's harm", casualty, injury(event.Dead, "Badly Hurt")),
		records("wound's name", casualty, injury(event.BadlyHurt, "Dead")),
		records("wound stopped short", casualty, injury(event.Casualty, "Casualty")),
		records("second wound", decay, injury(event.Dead, "Dead and Broken Jaw")),
		records("wound with no injury roll", armour, dead),
		edit(tb, "wound with its table and row deleted", opinion, reason, func(e *event.Event) {
			s := &e.Steps[0]
			s.Table, s.Outcome, s.Result, e.Outcomes, e.Changes = "", "", "Dead", nil, event.Changes{dead}
		}),
		records("second opinion", opinion, event.SecondOpinion{Side: event.Away, Wound: dead.Wound}),
		records("prayer", prayer, event.Prayer{Side: event.Home, Row: "rain-of-gold", Name: event.Fact{English: "Rain of Gold"}}),
		records("treatment", failed, event.Treated{Side: event.Home, Aid: event.Regeneration, Saved: true}),
		records("argument", failed, event.Argued{Side: event.Home, Saved: true}),
		records("bribe", failed, event.Bribed{Side: event.Home, Saved: true}),
		records("egg", failed, event.EggHunt{Side: event.Home, Found: true}),
		records("recovered", failed, event.Recovery{Side: event.Home, Back: []int{0}}),
		edit(tb, "toss", toss, reason, func(e *event.Event) { e.Changes[0] = event.TossWon{Side: event.Sides()[2-e.Dice[0].Face]} }),
	}
}
