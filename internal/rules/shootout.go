package rules

import "dugout/internal/event"

// rollOffs is how many a shoot-out has.
const rollOffs = 5

// shootOut settles a knock-out match that is level after overtime, and returns the
// roll-offs that each team won.
func shootOut(p *Play) (won event.BySide[int]) {
	for won.Home+won.Away < rollOffs {
		kick := won.Home + won.Away + 1
		home := p.Roll("shoot-out-kick", "d6").For(event.Home, 0).Set("kick", kick)
		away := p.Roll("shoot-out-kick", "d6").For(event.Away, 0).Set("kick", kick)
		switch {
		case home.Total > away.Total:
			won.Home++
			home.Set("scores", true)
		case away.Total > home.Total:
			won.Away++
			away.Set("scores", true)
		default:
			away.Note("shoot-out-tie")
		}
	}
	winner := event.Home
	if won.Away > won.Home {
		winner = event.Away
	}
	p.Say("shoot-out", "won", *won.Of(winner), "lost", *won.Of(winner.Other())).For(winner, 0)
	p.Doubt("overtime")
	return won
}
