package league

import (
	"cmp"
	"fmt"
	"strings"

	"dugout/internal/event"
)

// A Change is one amendment or voiding of a result.
type Change struct {
	Coach   event.Coach // who gave the reason
	Consent event.Coach // who confirmed it, or 0 if nobody had to
	What    string      // as [Difference] words it
	Reason  string      // empty once erased
}

// Difference says how a result has changed, or is empty if it has not. It
// repeats nothing that a person typed, so it never needs erasing.
func Difference(was, now Result) string {
	var words []string
	note := func(changed bool, format string, args ...any) {
		if changed {
			words = append(words, fmt.Sprintf(format, args...))
		}
	}
	note(now.Void && !was.Void, "voided")
	note(was.Void && !now.Void, "restored")
	note(was.Score() != now.Score(), "score from %s to %s", was.Score(), now.Score())
	note(was.Score() == now.Score() && was.Played() != now.Played(), "score as played from %s to %s", was.Played(), now.Played())
	note(was.Casualties() != now.Casualties(), "casualties from %s to %s", was.Casualties(), now.Casualties())
	note(was.Conceder != now.Conceder, "conceded by %s", cmp.Or(now.Conceder, "nobody"))
	note(was.Shootout != now.Shootout && now.Shootout != "", "shoot-out won by %s", now.Shootout)
	note(was.Stage != now.Stage, "stage from %s to %s", was.Stage, now.Stage)
	for _, side := range event.Sides() {
		note(was.Teams.Of(side).Name != now.Teams.Of(side).Name, "%s team renamed", side)
	}
	return strings.Join(words, ", ")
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
