package audit

import (
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
)

// A Mark is a way in which an event stands out. Its value is stored.
type Mark string

// The marks. Each of the first four is on both the roll and the later event
// that undid, re-rolled, fixed or showed it.
const (
	Undone   Mark = "undone"
	Rerolled Mark = "rerolled"
	Fixed    Mark = "fixed"
	Secret   Mark = "secret"
	Unsealed Mark = "unsealed"
	Reveals  Mark = "reveals"
	League   Mark = "league" // an upload, a setting, or a result recorded, amended or voided
	Naming   Mark = "naming" // it names a team or its players
)

// MarksOf lists the marks that an event is made with.
func MarksOf(e *event.Event) []Mark {
	var marks []Mark
	add := func(mark Mark, applies bool) {
		if applies {
			marks = append(marks, mark)
		}
	}
	mark, earlier := Target(e)
	add(mark, earlier != 0)
	add(Secret, e.Secret)
	add(Unsealed, e.Unsealed && len(e.Dice) > 0)
	add(Reveals, e.NextSeal != "")
	add(League, IsLeagueBusiness(e.Command))
	add(Naming, event.Has[event.Named](e.Changes) || event.Has[event.Fielded](e.Changes) || event.Has[event.Hired](e.Changes))
	return marks
}

// Target returns the mark that an event puts on an earlier one, and that one's
// position, which is 0 if there is none.
func Target(e *event.Event) (Mark, int) {
	switch {
	case e.Why == event.Undo:
		return Undone, e.Supersedes
	case e.Why == event.Fix:
		return Fixed, e.Supersedes
	case e.Why == event.Choice:
		return "", 0
	case e.Shows != 0:
		return Secret, e.Shows
	}
	return Rerolled, e.Supersedes
}

// IsLeagueBusiness reports whether a command changes the league and not a game.
func IsLeagueBusiness(command string) bool {
	family, _, _ := strings.Cut(command, " ")
	return family == "league" || family == "team" || family == "houserules"
}

// MatchOf is the match that an event is part of or, like an amendment, is about.
func MatchOf(e *event.Event) int {
	if e.Match != 0 {
		return e.Match
	}
	return e.Request.Int("match")
}

// CoachOptions is whom each of an event's options names, for those that name a coach.
func CoachOptions(e *event.Event) map[string]event.Coach {
	named := map[string]event.Coach{}
	for option, value := range e.Request {
		if coach, ok := value.(event.Coach); ok {
			named[option] = coach
		}
	}
	return named
}

// An Item is an event as history tells it: with its names, and what became of it.
type Item struct {
	event.Event
	Hash    Hash
	Names   *match.State           // of its teams and their players, and nothing else
	Coaches map[event.Coach]string // display names; empty for someone forgotten

	UndoneBy, RerolledBy, FixedBy, ShownBy int
	// Before is the event that it fixes, if it is a fix.
	Before *event.Event
	// Withheld says that it is a secret roll which the reader may not see. Its
	// request, interaction, dice and text are then left out.
	Withheld bool
	Revealed bool // its seed is public
}
