package team

import (
	"dugout/internal/roster"
)

// Erase takes some words out of the team, in place.
func (t *Team) Erase(words []roster.Unlisted) {
	eraseFrom(t.Players, words)
	for i, position := range t.Fired {
		t.Fired[i] = roster.Player{Position: position}.Erasing(words).Position
	}
}

// Erase takes some words out of the entry, in place.
func (e *Entry) Erase(words []roster.Unlisted) {
	eraseFrom(e.Joins, words)
	eraseFrom(e.Leaves, words)
	for i, c := range e.Changes {
		e.Changes[i].Gains, e.Changes[i].Loses = c.Gains.Erasing(words), c.Loses.Erasing(words)
	}
}

func eraseFrom(players []Player, words []roster.Unlisted) {
	for i, p := range players {
		players[i].Player = p.Erasing(words)
	}
}
