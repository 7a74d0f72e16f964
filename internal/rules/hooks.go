package rules

import (
	"dugout/internal/event"
	"dugout/internal/team"
)

// Hooks are where one league's own rules join the ordinary procedures. Any may be
// nil. They are called under every ruleset, since a match may borrow a league's rules.
type Hooks struct {
	// Steps are the league's own, before and after a match.
	Steps map[event.Phase]func(*Play) error
	// Rerolls make one of the league's own rolls again.
	Rerolls map[event.RetryKind]func(*Play, event.Retry) error
	// Fielded follows a side's being given its roster.
	Fielded func(*Play, event.Side)
	// Injured comes before each injury roll.
	Injured func(*Play, event.Hit)
	// BeforeKickoff settles whatever cannot stay open once the ball is kicked.
	BeforeKickoff func(*Play)
	// Kickoff may take a kick-off in place of the kick-off table, and reports whether it did.
	Kickoff func(p *Play, kicker event.Side, kickSkill bool) (taken bool, err error)
	// HalfTime makes the rolls that the first half has left.
	HalfTime func(*Play) error
	// AfterMatch makes the rolls for a roster as the match ends. The team is as it was before.
	AfterMatch func(*Play, event.Side, team.Team)
	// Next lists what the league offers the coaches on an occasion. It must not roll.
	Next func(*Play, Occasion) []Input
}

// An Occasion is a point of a match at which a league may offer something.
type Occasion int

// The occasions.
const (
	AnyTime   Occasion = iota // for a choice that the match is waiting for
	AtKickoff                 // in place of the usual kick-off
	InDrive
	AfterDrive
)

// A Meeting is what the last match between two teams means for their next.
type Meeting struct {
	Match int        // 0 in a bracket, where seeding decides
	Due   event.Side // to be at home; empty if nothing says
}

func (p *Play) leagueStep(step event.Phase) error {
	for _, league := range p.Leagues {
		if own := league.Steps[step]; own != nil {
			return own(p)
		}
	}
	return Refuse("unknown-league-step", "step", step)
}

func (p *Play) leagueReroll(retry event.Retry) error {
	for _, league := range p.Leagues {
		if own := league.Rerolls[retry.Kind]; own != nil {
			return own(p, retry)
		}
	}
	return Refuse("unknown-league-roll")
}

func (p *Play) leagueFielded(side event.Side) {
	for _, league := range p.Leagues {
		if league.Fielded != nil {
			league.Fielded(p, side)
		}
	}
}

func (p *Play) leagueInjured(hit event.Hit) {
	for _, league := range p.Leagues {
		if league.Injured != nil {
			league.Injured(p, hit)
		}
	}
}

// BeforeKickoff comes before a kick-off of any kind, once it is agreed.
func (p *Play) BeforeKickoff() {
	for _, league := range p.Leagues {
		if league.BeforeKickoff != nil {
			league.BeforeKickoff(p)
		}
	}
}

// leagueKickoff reports whether a league has taken the kick-off in its own way.
func (p *Play) leagueKickoff(kicker event.Side, kickSkill bool) (bool, error) {
	for _, league := range p.Leagues {
		if league.Kickoff == nil {
			continue
		}
		if taken, err := league.Kickoff(p, kicker, kickSkill); taken || err != nil {
			return true, err
		}
	}
	return false, nil
}

// leagueHalfTime follows the start of any half.
func (p *Play) leagueHalfTime() error {
	for _, league := range p.Leagues {
		if league.HalfTime == nil || p.Match.Half != 2 {
			continue
		}
		if err := league.HalfTime(p); err != nil {
			return err
		}
	}
	return nil
}
