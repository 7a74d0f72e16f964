package league

import (
	"dugout/internal/event"
	"dugout/internal/match"
)

// Amended returns a finished match as if it had been played to this result, or nil
// if it was. The score is as played: the rules award a concession's themselves.
func (r Result) Amended(played *match.State) *match.State {
	was := Of(played)
	if played.Ended == nil || r.Match == 0 || r.Abandoned || r.Stage == was.Stage && r.Conceder == was.Conceder && r.Played() == was.Played() {
		return nil
	}
	m := played.Clone()
	m.Stage, m.Concession = r.Stage, r.Conceder
	m.Teams.Home.Score, m.Teams.Away.Score = r.Teams.Home.Touchdowns, r.Teams.Away.Touchdowns
	if r.Conceder != was.Conceder {
		m.Ended = &event.Ended{How: event.FullTime, Conceder: r.Conceder}
	}
	return m
}
