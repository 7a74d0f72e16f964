package match

import (
	"testing"

	"dugout/internal/event"
)

func TestAFixBeyondAMatchsMemoryLeavesItShallowUnlessItWasTraced(t *testing.T) {
	var events []event.Event
	add := func(r event.Record) *event.Event {
		events = append(events, event.Event{Body: event.Body{N: len(events) + 1, Match: 1, Record: r}})
		return &events[len(events)-1]
	}
	add(event.Record{Changes: event.Changes{event.Started{Home: 1}}})
	add(event.Record{Changes: event.Changes{event.Touchdown{Side: event.Home}}})
	add(event.Record{Changes: event.Changes{event.Half{Number: 2}}})
	for range 3 * reach {
		add(event.Record{Changes: event.Changes{event.Foul{Side: event.Home}}})
	}
	short, traced := Fold(events), Trace(events, 2).Match
	fix := add(event.Record{Changes: event.Changes{event.Touchdown{Side: event.Away}}, Supersedes: 2, Why: event.Fix})
	if !short.After(fix).Shallow() {
		t.Error("a match followed a fix of what it had forgotten")
	}
	for _, s := range []*State{traced.After(fix), Fold(events)} {
		if got := s.Touchdowns; len(got) != 1 || got[0].Side != event.Away || got[0].Moment != (Moment{Event: 2, Half: 1}) || s.Last.N != fix.N {
			t.Errorf("the touchdowns are %+v, and the newest event is %d", got, s.Last.N)
		}
		if undone := s.After(&event.Event{Body: event.Body{N: fix.N + 1, Record: event.Record{Supersedes: fix.N, Why: event.Undo}}}); undone.Leader() != event.Home {
			t.Errorf("undoing the fix left %+v", undone.Touchdowns)
		}
	}
}
