package audittest

import (
	"slices"
	"testing"

	"dugout/internal/event"
)

func readingForgeries(tb testing.TB) []Forgery {
	first := func(name string, n int, reason string, change func(*event.Step)) Forgery {
		return edit(tb, name, n, reason, func(e *event.Event) { change(&e.Steps[0]) })
	}
	return []Forgery{
		first("armour holds", armour, "needing 2", func(s *event.Step) { s.Outcome = event.Failure }),
		first("slots", slots, "rolled highest", func(s *event.Step) { s.Set("slots", []int{1, 2, 3}) }),
		first("slots passed off as a table", slots, "no roll, total or table", func(s *event.Step) { s.Table = "weather" }),
		first("row with its table deleted", opinion, "names no table", func(s *event.Step) { s.Table = "" }),
		first("shuffle", shuffle, "in the order", func(s *event.Step) { slices.Reverse(s.With["order"].([]any)) }),
		first("shuffle with no order", shuffle, "in the order", func(s *event.Step) { delete(s.With, "order") }),
		edit(tb, "shuffle cut short", shuffle, "15 dice", func(e *event.Event) { e.Dice, e.Steps[0].Dice = e.Dice[:3], e.Dice[:3] }),
	}
}

func changeForgeries(tb testing.TB) []Forgery {
	const reason = "its dice did not give"
	records := func(name string, n int, change event.Change) Forgery {
		return edit(tb, name, n, reason, func(e *event.Event) { e.Changes = event.Changes{change} })
	}
	row := func(table string, id event.Outcome) event.Fact { return event.Fact{Table: table, Row: id} }
	injury := func(harm event.Harm, name event.Fact) event.Injury {
		return event.Injury{Side: event.Away, Cause: event.ByBlock, Wound: event.Wound{Harm: harm, Name: name}}
	}
	dead := injury(event.Dead, row("casualty", "dead"))
	return []Forgery{
		records("wound", casualty, dead),
		records("wound's harm", casualty, injury(event.Dead, row("casualty", "badly-hurt"))),
		records("wound's name", casualty, injury(event.BadlyHurt, row("casualty", "dead"))),
		records("wound stopped short", casualty, injury(event.Casualty, row("injury", "casualty"))),
		records("second wound", decay, injury(event.Dead, bothWounds(row("casualty", "dead"), row("casualty", "lasting-injury")))),
		records("wound with no injury roll", armour, dead),
		edit(tb, "wound with its table and row deleted", opinion, reason, func(e *event.Event) {
			s := &e.Steps[0]
			s.Table, s.Outcome, e.Outcomes, e.Changes = "", "", nil, event.Changes{dead}
		}),
		records("second opinion", opinion, event.SecondOpinion{Side: event.Away, Wound: dead.Wound}),
		records("prayer", prayer, event.Prayer{Side: event.Home, Row: "rain-of-gold", Name: row("prayers", "rain-of-gold")}),
		records("wound with no name", casualty, injury(event.Dead, event.Fact{})),
		records("kick-off", kicked, event.KickedOff{Side: event.Home, Result: row("kickoff", "rain-of-gold")}),
		edit(tb, "weather's name", skies, reason, func(e *event.Event) {
			e.Changes[0] = event.Weather{Table: "weather", Row: e.Outcomes[0], Name: row("weather", "drizzle")}
		}),
		records("treatment", failed, event.Treated{Side: event.Home, Aid: event.Regeneration, Saved: true}),
		records("argument", failed, event.Argued{Side: event.Home, Saved: true}),
		records("bribe", failed, event.Bribed{Side: event.Home, Saved: true}),
		records("egg", failed, event.EggHunt{Side: event.Home, Found: true}),
		records("recovered", failed, event.Recovery{Side: event.Home, Back: []int{0}}),
		edit(tb, "toss", toss, reason, func(e *event.Event) { e.Changes[0] = event.TossWon{Side: event.Sides()[2-e.Dice[0].Face]} }),
	}
}
