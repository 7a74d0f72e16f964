package league

import "dugout/internal/event"

// A Change is one amendment or voiding of a result.
type Change struct {
	Coach   event.Coach  // who gave the reason
	Consent event.Coach  // who confirmed it, or 0 if nobody had to
	What    []event.Fact // from [Difference]
	Reason  string       // empty once erased
}

// Difference lists how a result has changed. It repeats nothing that a person
// typed, so it never needs erasing.
func Difference(was, now Result) (facts []event.Fact) {
	note := func(changed bool, id event.ID, particulars ...any) {
		if changed {
			facts = append(facts, event.NewFact(id, particulars...))
		}
	}
	tally := func(id event.ID, was, now Tally) { note(was != now, id, "was", was.Fact(), "now", now.Fact()) }
	note(now.Void && !was.Void, "amended-void")
	note(was.Void && !now.Void, "amended-restored")
	tally("amended-score", was.Score(), now.Score())
	if was.Score() == now.Score() {
		tally("amended-played", was.Played(), now.Played())
	}
	tally("amended-casualties", was.Casualties(), now.Casualties())
	note(was.Unplayed && !now.Unplayed, "amended-was-played")
	note(was.Conceder != now.Conceder, "amended-conceder", "side", string(now.Conceder))
	note(was.Short != now.Short && now.Conceder != "", "amended-short", "short", now.Short)
	note(was.Shootout != now.Shootout && now.Shootout != "", "amended-shootout", "side", string(now.Shootout))
	note(was.Stage != now.Stage, "amended-stage", "was", was.Stage, "now", now.Stage)
	for _, side := range event.Sides() {
		note(was.Teams.Of(side).Name != now.Teams.Of(side).Name, "amended-name", "side", string(side))
	}
	return facts
}

// Repeats reports whether two results give the same coaches the same score,
// whichever way round they are.
func (r Result) Repeats(other Result) bool {
	for _, side := range event.Sides() {
		own := r.Teams.Of(side)
		if there := other.SideOf(own.Coach); there == "" || other.Teams.Of(there).Touchdowns != own.Touchdowns {
			return false
		}
	}
	return true
}
