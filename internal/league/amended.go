package league

import (
	"dugout/internal/event"
	"dugout/internal/match"
)

// Amended returns a finished match as if it had been played to this result, or nil
// if it was. The score is as played: the rules award a concession's themselves.
func (r Result) Amended(played *match.State) *match.State {
	was := Of(played)
	if r.Revision == 0 { // an older release counted casualties that earn no SPP
		was.Teams.Home.Casualties, was.Teams.Away.Casualties = r.Teams.Home.Casualties, r.Teams.Away.Casualties
	}
	same := r.Stage == was.Stage && r.Conceder == was.Conceder && r.Short == was.Short && r.Winner() == was.Winner() &&
		r.Played() == was.Played() && r.Casualties() == was.Casualties()
	if played.Ended == nil || r.Match == 0 || r.Abandoned || same {
		return nil
	}
	m := played.Clone()
	m.Stage, m.Concession = r.Stage, r.Conceder
	m.Ended = &event.Ended{How: event.FullTime, Conceder: r.Conceder}
	if r.Shootout != "" {
		*m.Ended.Shootout.Of(r.Shootout) = 1
	}
	for _, side := range event.Sides() {
		m.Team(side).Score, m.Team(side).Short = r.Teams.Of(side).Touchdowns, r.Short && side == r.Conceder
		m.SetCasualties(side, r.Teams.Of(side).Casualties)
	}
	return m
}
