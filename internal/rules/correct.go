package rules

import "dugout/internal/event"

// SetScore corrects a team's score.
func (p *Play) SetScore(side event.Side, score int) {
	p.Announce("Score of %s set to %d", side, score).Text = event.Phrasef("It was %d.", p.Match.Team(side).Score)
	p.Change(event.Score{Side: side, Score: score})
}

// SetTurn corrects a team's turn marker.
func (p *Play) SetTurn(side event.Side, turn int) error {
	if err := p.CheckTurn(turn); err != nil {
		return err
	}
	p.Announce("Turn of %s set to %d", side, turn).Text = event.Phrasef("It was %d.", p.Match.Team(side).Turn)
	p.Change(event.Turn{Side: side, Turn: turn, Marker: true})
	p.keepPace(side.Other(), turn-1, turn+1)
	return nil
}

// keepPace brings a team's marker within bounds, since the teams take turns.
func (p *Play) keepPace(side event.Side, least, most int) {
	was := p.Match.Team(side).Turn
	if turn := min(max(was, least), most); turn != was {
		p.Say("The marker of %s follows, from %d to %d.", side, was, turn)
		p.Change(event.Turn{Side: side, Turn: turn, Marker: true})
	}
}

// SetRerolls corrects how many re-rolls a team has left.
func (p *Play) SetRerolls(side event.Side, left int) error {
	team := p.Match.Team(side)
	was, known := team.RerollsLeft()
	if known && left > was && team.Rerolls.Spent > 0 {
		if err := p.Agree("raise the re-rolls of %s from %d to %d, having spent some.", side, was, left); err != nil {
			return err
		}
	}
	step := p.Announce("Re-rolls of %s set to %d", side, left)
	if known {
		step.Text = event.Phrasef("They had %d.", was)
	}
	p.Change(event.RerollsLeft{Side: side, Left: left})
	return nil
}

// SetQuickRolls turns the row of common rolls on or off.
func (p *Play) SetQuickRolls(on bool) {
	state := "off"
	if on {
		state = "on"
	}
	p.Announce("Quick rolls are %s", state)
	p.Change(event.QuickRolls{On: on})
}
