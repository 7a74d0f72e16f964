package league

import (
	"fmt"

	"dugout/internal/chat"
	"dugout/internal/event"
)

// Coaches says who some numbers are. One who has been forgotten is the zero user.
type Coaches map[event.Coach]chat.User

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

// A Viewer is someone who asks about the league, and where they ask.
type Viewer struct {
	Coach        event.Coach // 0 if they have never made an event
	Commissioner bool
	Channel      chat.ChannelID
}

// Officiates reports whether the viewer is a commissioner who did not play.
func (v Viewer) Officiates(r Result) bool { return v.Commissioner && r.SideOf(v.Coach) == "" }

// SeesPlay reports whether the viewer may see what happened in a match.
func (v Viewer) SeesPlay(r Result) bool {
	return v.Channel == r.Channel || r.Published || v.Officiates(r)
}

// SeesScore reports whether the viewer may see who played a match and how it ended.
func (v Viewer) SeesScore(r Result) bool { return r.Official() || v.SeesPlay(r) }

// MayConfirm reports whether the viewer can settle what one coach has asked for.
func (v Viewer) MayConfirm(r Result, asker event.Coach) bool {
	return v.Officiates(r) || !r.Ruled && v.Coach != asker && r.SideOf(v.Coach) != ""
}
