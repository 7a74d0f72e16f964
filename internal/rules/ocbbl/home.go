package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Home settles which team is at home, and rolls its bonus.
type Home struct {
	Team event.Side // the higher seed, or a team due from a match played elsewhere
}

// Resolve implements [rules.Input].
func (h Home) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	var last rules.Meeting
	if p.InMatch() && !p.Match.SeatOpen() && c.Rules.Variants.HomeSwaps && p.LastMeeting != nil {
		if last, err = p.LastMeeting(); err != nil {
			return err
		}
	}
	switch m := p.Match; {
	case m.Made(event.HomePhase, ""):
	case m.Begun():
		return rules.Refuse("ocbbl-home-too-late")
	case m.Stage.IsPlayoff() && last.Due != "":
		h.Team, last = last.Due, rules.Meeting{}
	case m.Stage.IsPlayoff() && h.Team == "":
		refusal := rules.Refuse("ocbbl-say-higher-seed")
		for _, side := range event.Sides() {
			refusal = refusal.Offering(c.team(side), "team", string(side))
		}
		return refusal
	case last.Due != "" && h.Team == last.Due.Other():
		return c.Forbid("home", "ocbbl-not-due-home", "named", h.Team, "match", last.Match, "due", last.Due)
	}
	return p.Once(event.HomePhase, func() { c.rollBonus(c.host(h.Team, last)) })
}

func (c college) host(host event.Side, last rules.Meeting) event.Side {
	why := event.NewFact("ocbbl-home-as-said")
	switch {
	case last.Due != "":
		host, why = last.Due, event.NewFact("ocbbl-home-in-turn", "match", last.Match)
	case host == "":
		host, why = c.rollOff(), event.Fact{}
	case c.Match.Stage.IsPlayoff():
		why = event.NewFact("ocbbl-home-by-seed")
	}
	c.Say("ocbbl-at-home", "team", c.team(host), "why", why).For(host, 0)
	return host
}

// team names a side, which outside a match is only the first or the second to roll.
func (c college) team(side event.Side) event.Fact {
	if c.InMatch() {
		return event.NewFact("ocbbl-team", "team", side)
	}
	return event.NewFact("ocbbl-team-" + event.ID(side))
}

func (c college) rollOff() event.Side {
	roll := func(side event.Side) *event.Step {
		return c.Roll("ocbbl-home-roll", "d6").For(side, 0).Set("team", c.team(side))
	}
	for {
		home, away := roll(event.Home), roll(event.Away)
		switch {
		case home.Total > away.Total:
			return event.Home
		case away.Total > home.Total:
			return event.Away
		}
		away.Note("ocbbl-home-tie")
	}
}

func (c college) rollBonus(host event.Side) {
	step := c.Roll("ocbbl-home-bonus", c.figures.HomeBonus).For(host, 0)
	choosing := step.Total > 0 && step.Total == c.figures.HomeTraining
	step.Set("choosing", choosing)
	if c.Change(event.Hosted{Side: host, Bonus: step.Total, Choosing: choosing}); !choosing {
		c.DrawFans(host, step.Total)
	}
}

// A Bonus is what the home team takes, when it has the choice.
type Bonus string

// The bonuses.
const (
	Fans     Bonus = "fans"
	Training Bonus = "re-roll"
)

// Resolve implements [rules.Input].
func (b Bonus) Resolve(p *rules.Play) error {
	c, err := open(p)
	if err != nil {
		return err
	}
	if !p.Match.Host.Choosing {
		return c.Forbid("home", "ocbbl-no-bonus")
	}
	side, err := p.Acting(p.Match.Host.Side)
	if err != nil {
		return err
	}
	if b == Fans {
		keepFans(p)
		return nil
	}
	p.Say("ocbbl-take-training").For(side, 0)
	p.Change(event.Hosted{Side: side}, event.RerollGained{Side: side, Lasts: event.ForMatch})
	return nil
}

// keepFans gives the fan factor to a home team that has yet to choose, if there is one.
func keepFans(p *rules.Play) {
	if host := p.Match.Host; host.Choosing {
		p.Say("ocbbl-take-fans", "bonus", host.Bonus).For(host.Side, 0)
		p.Change(event.Hosted{Side: host.Side, Bonus: host.Bonus})
		p.DrawFans(host.Side, host.Bonus)
	}
}
