package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// A Fixture is what is known of who should be at home.
type Fixture struct {
	Due   event.Side // the guest when the teams last met, if they have
	Last  int        // that match
	Named event.Side // by a coach: the higher seed, or a team due from a match played elsewhere
}

// Home settles which team is at home, and rolls its bonus.
func (c College) Home(named event.Side) error {
	f := Fixture{Named: named}
	if c.InMatch() && !c.Match.SeatOpen() && c.Rules.Variants.HomeSwaps {
		last, err := c.LastMeeting()
		if err != nil {
			return err
		}
		f.Due, f.Last = last.Due, last.Match
	}
	switch m := c.Match; {
	case m.Made(event.HomeRite, ""):
	case m.Begun():
		return rules.Refuse("The match has kicked off, so it is too late for home advantage.")
	case m.Stage.IsPlayoff() && f.Named == "":
		return rules.Refuse("In the play-offs the higher seed is at home. Say which: `/special ocbbl home team:home` or `team:away`.").
			Offering(m.TeamName(event.Home), "team", string(event.Home)).Offering(m.TeamName(event.Away), "team", string(event.Away))
	case f.Due != "" && f.Named == f.Due.Other():
		return c.Forbid("home", "%s were at home in match %d, so it is the turn of %s: leave out `team`.", f.Named, f.Last, f.Due)
	}
	return c.Once(event.HomeRite, func() { c.rollBonus(c.host(f)) })
}

func (c College) host(f Fixture) event.Side {
	host, why := f.Named, event.Phrase("As the coaches say.")
	switch {
	case f.Due != "":
		host, why = f.Due, event.Phrasef("They were away in match %d.", f.Last)
	case host == "":
		host, why = c.rollOff(), ""
	case c.Match.Stage.IsPlayoff():
		why = "They are the higher seed."
	}
	c.Add(event.Step{Label: "At home", Result: c.team(host), Text: why})
	return host
}

// team names a side, which outside a match is only the first or the second to roll.
func (c College) team(side event.Side) event.Phrase {
	switch {
	case c.InMatch():
		return side.Team()
	case side == event.Home:
		return "Your team"
	}
	return "Your opponents"
}

func (c College) rollOff() event.Side {
	for {
		home := c.Roll("Home roll, "+c.team(event.Home), "d6")
		away := c.Roll("Home roll, "+c.team(event.Away), "d6")
		switch {
		case home.Total > away.Total:
			return event.Home
		case away.Total > home.Total:
			return event.Away
		}
		away.Text = "A tie, so both roll again."
	}
}

func (c College) rollBonus(host event.Side) {
	step := c.Roll("Home bonus", c.figures.HomeBonus)
	step.Result, step.Text = event.Phrasef("+%d fan factor", step.Total), "for this match."
	hosted := event.Hosted{Side: host, Bonus: step.Total, Choosing: step.Total > 0 && step.Total == c.figures.HomeTraining}
	c.Change(hosted)
	if hosted.Choosing {
		step.Text = "for this match, or a team re-roll instead: the coach chooses."
		return
	}
	c.DrawFans(host, hosted.Bonus)
}

// A Bonus is what the home team takes, when it has the choice.
type Bonus string

// The bonuses.
const (
	Fans     Bonus = "fans"
	Training Bonus = "re-roll"
)

// TakeBonus settles the home team's choice.
func (c College) TakeBonus(bonus Bonus) error {
	switch side := c.Match.Host.Side; {
	case !c.Match.Host.Choosing:
		return c.Forbid("home", "There is no home bonus to choose.")
	case bonus == Training:
		c.Announce("%s take Extra Training", side).Text = "One more team re-roll, for this match."
		c.Change(event.Hosted{Side: side}, event.RerollGained{Side: side, Lasts: event.ForMatch})
	default:
		KeepFans(c.Play)
	}
	return nil
}

// KeepFans gives the fan factor to a home team that has yet to choose, if there is one.
func KeepFans(p *rules.Play) {
	if host := p.Match.Host; host.Choosing {
		p.Announce("%s take +%d fan factor", host.Side, host.Bonus)
		p.Change(event.Hosted{Side: host.Side, Bonus: host.Bonus})
		p.DrawFans(host.Side, host.Bonus)
	}
}
