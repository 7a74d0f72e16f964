package league

import (
	"fmt"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
)

// Coaches says who some numbers are. One who has been forgotten is the zero user.
type Coaches map[event.Coach]chat.User

// Vacant is the name of the coach of a team that was imported without one.
const Vacant = "?"

// Name is a coach's name, or failing that their number.
func (c Coaches) Name(coach event.Coach) string {
	if name := c[coach].Name; name != "" {
		return name
	}
	return fmt.Sprint("Coach ", coach)
}

// TeamName is a team's name, or failing that whose team it is.
func (c Coaches) TeamName(name string, coach event.Coach) string {
	switch {
	case name != "":
		return name
	case coach == 0:
		return "Away"
	}
	return c.Name(coach) + "'s team"
}

// A Past is the forgotten coaches whom someone may once have been: those who were
// forgotten before that person had a number. Nothing is kept that could say more.
type Past []event.Coach

// HasAny reports whether any of the coaches is in the past.
func (p Past) HasAny(coaches ...event.Coach) bool {
	return slices.ContainsFunc(coaches, func(c event.Coach) bool { return slices.Contains(p, c) })
}

// A Viewer is someone who asks about the league, and where they ask.
type Viewer struct {
	Coach        event.Coach // 0 if they have never made an event
	Commissioner bool
	Past         Past // needed only of a commissioner
	Channel      chat.ChannelID
}

// oversees reports whether the viewer is a commissioner with no seat in a match.
func (v Viewer) oversees(r Result) bool { return v.Commissioner && r.SideOf(v.Coach) == "" }

// InDoubt reports whether the viewer is a commissioner with no seat in a match,
// who may yet have played it and been forgotten.
func (v Viewer) InDoubt(r Result) bool {
	return v.oversees(r) && v.Past.HasAny(r.Teams.Home.Coach, r.Teams.Away.Coach)
}

// Officiates reports whether the viewer is a commissioner who is known not to have played.
func (v Viewer) Officiates(r Result) bool { return v.oversees(r) && !v.InDoubt(r) }

// SeesPlay reports whether the viewer may see what happened in a match.
func (v Viewer) SeesPlay(r Result) bool {
	return v.Channel == r.Channel || r.Published || v.oversees(r)
}

// SeesScore reports whether the viewer may see who played a match and how it ended.
func (v Viewer) SeesScore(r Result) bool { return r.Official() || v.SeesPlay(r) }

// MayConfirm reports whether the viewer can confirm a request. The viewer and the
// asker must certainly be the match's two coaches, or certainly include a commissioner
// who did not play. Once the result has been ruled on, only the second will do.
func (v Viewer) MayConfirm(r Result, asker Viewer) bool {
	switch {
	case v.Officiates(r):
		return true
	case v.Coach == asker.Coach || !v.Commissioner && r.SideOf(v.Coach) == "":
		return false
	case !r.Ruled:
		return true
	}
	either := slices.Concat(v.Past, asker.Past)
	return v.oversees(r) && asker.oversees(r) && (!either.HasAny(r.Teams.Home.Coach) || !either.HasAny(r.Teams.Away.Coach))
}
