package rules

import "dugout/internal/event"

// rollOffs is how many a shoot-out has.
const rollOffs = 5

// shootOut settles a knock-out match that is level after overtime, and returns the
// roll-offs that each team won.
func (p *Play) shootOut() (won event.BySide[int]) {
	for won.Home+won.Away < rollOffs {
		kick := won.Home + won.Away + 1
		home := p.Roll(event.Phrasef("Kick %d, %s", kick, event.Home), "d6")
		away := p.Roll(event.Phrasef("Kick %d, %s", kick, event.Away), "d6")
		switch {
		case home.Total > away.Total:
			won.Home, home.Result = won.Home+1, "Scores"
		case away.Total > home.Total:
			won.Away, away.Result = won.Away+1, "Scores"
		default:
			away.Text = "A tie, so both roll again."
		}
	}
	winner := event.Home
	if won.Away > won.Home {
		winner = event.Away
	}
	p.Announce("%s win the shoot-out %d-%d", winner, *won.Of(winner), *won.Of(winner.Other()))
	p.Doubt("overtime")
	return won
}
