package match

import (
	"math/rand/v2"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"dugout/internal/dice"
	"dugout/internal/event"
)

// anyEvent is a roll, a touchdown, a secret, an undo or a re-roll.
func anyEvent(r *rand.Rand, s *State, n int) event.Event {
	e := event.Event{Body: event.Body{N: n, Match: 1}}
	roll := event.Record{Dice: []dice.Die{{Sides: 6, Face: 1}}, Changes: event.Changes{event.Foul{Side: event.Home}}}
	switch kind := r.IntN(8); {
	case kind < 3 && s.Last.N > 1:
		e.Supersedes, e.Why = s.Last.N, event.Undo
	case kind == 3 && s.Last.N > 1:
		e.Record, e.Supersedes, e.Why = roll, s.Last.N, event.Reroll
		e.Changes = append(e.Changes, event.RerollSpent{Side: event.Home})
	case kind == 4:
		e.Changes = event.Changes{event.Touchdown{Side: event.Away}}
	default:
		e.Record, e.Secret = roll, kind == 5
	}
	return e
}

func TestFollowingAMatchGivesWhatItsStandingEventsAddUpTo(t *testing.T) {
	for seed := range uint64(40) {
		r := rand.New(rand.NewPCG(seed, 0))
		events := []event.Event{{Body: event.Body{N: 1, Match: 1, Record: event.Record{Changes: event.Changes{event.Started{Home: 1}}}}}}
		s := Fold(events)
		for n := 2; n < 120; n++ {
			if s.Shallow() {
				s = Fold(events)
			}
			e := anyEvent(r, s, n)
			events, s = append(events, e), s.After(&e)
			if len(s.past.recent) > 4*reach {
				t.Fatalf("seed %d: event %d remembers %d others", seed, n, len(s.past.recent))
			}
		}
		want := New()
		for _, e := range Standing(events) {
			want.follow(&e)
		}
		want.Tally = Fold(events).Tally
		if diff := cmp.Diff(want, s, cmpopts.IgnoreUnexported(State{}), cmpopts.EquateEmpty()); diff != "" {
			t.Fatalf("seed %d:\n%s", seed, diff)
		}
	}
}
