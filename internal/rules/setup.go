package rules

import (
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/tables"
)

// Start opens a match under the rules in force. It rolls nothing, so that the
// seal can be posted before the match's first die. official is the league's
// own ruleset, if it has set one.
func (p *Play) Start(started event.Started, names event.BySide[string], official *tables.Ruleset) error {
	p.Change(started)
	for _, side := range event.Sides() {
		if err := p.name(side, *names.Of(side)); err != nil {
			return err
		}
	}
	p.Announce("Match %d: %s against %s", p.Match.Number, event.Home, event.Away)
	p.adoptRules(official)
	return nil
}

// adoptRules fixes the rules in force as the match's. Under any but the league's
// own, it is a friendly.
func (p *Play) adoptRules(official *tables.Ruleset) {
	was, friendly := p.Match.Stage, official != nil && official.Name != p.Book.Name
	p.Change(event.RulesChosen{Name: p.Book.Name, Digest: p.Book.Digest(), Friendly: friendly})
	switch {
	case friendly:
		p.Announce("This is a friendly").Text = event.Phrasef("The league plays `%[1]s`, and `/match rules rules:%[1]s` goes back to them.", official.Name)
	case p.Match.Stage != was:
		p.Announce("It is no longer a friendly")
	}
}

func (p *Play) name(side event.Side, name string) error {
	if name == "" || name == p.Match.Team(side).Name {
		return nil
	}
	if league.KeyOf(name) == league.KeyOf(p.Match.Team(side.Other()).Name) {
		return Refuse("The two teams need different names, and “%s” is taken.", name)
	}
	p.Change(event.Named{Side: side, Name: p.Keep(name)})
	return nil
}

// ChooseRules changes the match's ruleset until its first roll, or else the channel's.
// official is as for [Play.Start].
func (p *Play) ChooseRules(r, official *tables.Ruleset) error {
	if p.Match.Rolled {
		return Refuse("Dice have been rolled, so this match keeps the `%s` rules. For others, `/match abandon` and start again.", p.Match.RulesName)
	}
	if !p.inMatch && official != nil {
		return Refuse("This league plays `%s`. For a friendly under other rules: `/match start rules:%s`.", official.Name, r.Name)
	}
	p.Book.Ruleset = r
	p.Announce("Rules: %s", r.Title).Text = event.Literal(r.Summary)
	p.adoptRules(official)
	return nil
}

// Join gives the open seat to a coach.
func (p *Play) Join(coach event.Coach) error {
	switch {
	case !p.Match.SeatOpen():
		return Refuse("Both seats in this match are taken.")
	case coach == p.Match.Teams.Home.Coach:
		return Refuse("You coach %s already. Until someone joins, act for the other team by adding `side:away`.", event.Home)
	}
	p.Announce("%s have a coach", event.Away)
	p.Change(event.Joined{Coach: coach})
	return nil
}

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
