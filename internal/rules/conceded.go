package rules

import "dugout/internal/event"

// FinalScore is the score that counts: as played, or as awarded if a team has conceded.
func (p *Play) FinalScore() event.BySide[int] {
	played := event.BySide[int]{Home: p.Match.Teams.Home.Score, Away: p.Match.Teams.Away.Score}
	return p.Book.Variants.ConcededScore.Award(played, p.Match.Conceder())
}
