package match

import (
	"maps"
	"slices"

	"dugout/internal/event"
)

// placed puts each fix or choice where the event that it supersedes was, as that event's maker's.
func placed(events []*event.Event) []*event.Event {
	kept := make([]*event.Event, 0, len(events))
	for _, e := range events {
		i := -1
		if e.Why.InPlace() {
			i = position(kept, e.Supersedes)
		}
		if i < 0 {
			kept = append(kept, e)
			continue
		}
		was, fix := kept[i], *e
		fix.Coach, fix.At, fix.Fixes = was.Coach, was.At, append(slices.Clip(was.Fixes), was.N)
		kept[i] = &fix
	}
	return kept
}

func position(events []*event.Event, n int) int {
	return slices.IndexFunc(events, func(e *event.Event) bool { return e.N == n })
}

func (s *State) notePlace(e *event.Event) {
	if len(e.Fixes) == 0 {
		return
	}
	places := map[int]int{e.N: e.Place()}
	for _, n := range e.Fixes {
		places[n] = e.Place()
	}
	maps.Copy(places, s.places)
	s.places = places
}

// Place is the event that an action is known by, given that event or any fix of it.
func (s *State) Place(n int) int {
	if place, fixed := s.places[n]; fixed {
		return place
	}
	return n
}

// A Trail is one action's part in a match, or among the rolls made outside any.
type Trail struct {
	Chain      []event.Event // its first event and every fix of it, undone or not, oldest first
	Standing   *event.Event  // the one of them that counts; nil if none does
	RerolledBy int
	Before     *State        // the match as the action found it
	Later      []event.Event // the standing events that come after it in play
	// Match is the match as it stands, remembering enough to follow a fix of the action.
	Match *State
}

// Chain picks out the events of the action that event n is one of. There are none if it began before them.
func Chain(events []event.Event, n int) (chain []event.Event) {
	for _, e := range slices.Backward(events) {
		if e.N == n && e.Why.InPlace() {
			n = e.Supersedes
		}
	}
	for _, e := range events {
		if e.N == n || e.Why.InPlace() && holds(chain, e.Supersedes) {
			chain = append(chain, e)
		}
	}
	return chain
}

func holds(events []event.Event, n int) bool {
	return slices.ContainsFunc(events, func(e event.Event) bool { return e.N == n })
}

// Trace finds among events the action that event n made or fixed.
func Trace(events []event.Event, n int) (t Trail) {
	t.Chain = Chain(events, n)
	whole := past{recent: played(events)}
	all := placed(whole.recent)
	i := slices.IndexFunc(all, func(e *event.Event) bool { return holds(t.Chain, e.N) })
	if i < 0 {
		return t
	}
	t.Standing, t.Match, t.Before = all[i], whole.after(events), past{}.fold(all[:i])
	t.Before.Tally = t.Match.Tally
	for _, e := range all[i+1:] {
		if e.Supersedes == t.Standing.N {
			t.RerolledBy = e.N
		}
	}
	for _, e := range standing(all[i+1:]) {
		t.Later = append(t.Later, *e)
	}
	return t
}
