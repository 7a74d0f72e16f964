package rules

import (
	"dugout/internal/event"
	"dugout/internal/roster"
)

// Field gives a side a copy of its team.
type Field struct {
	Side   event.Side
	Team   int // its lasting id
	Roster roster.Roster
}

// Resolve implements [Input].
func (f Field) Resolve(p *Play) error {
	fielded := event.Fielded{Side: f.Side, Team: f.Team, Roster: f.Roster}
	fielded.Roster.Players = nil
	for _, player := range f.Roster.Players {
		fielded.Names, player.Name = append(fielded.Names, p.Keep(player.Name)), ""
		fielded.Roster.Players = append(fielded.Roster.Players, player)
	}
	p.Change(fielded)
	p.Say("fielded", "count", len(f.Roster.Players)).For(f.Side, 0)
	return nil
}
