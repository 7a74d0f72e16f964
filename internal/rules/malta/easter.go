// Package malta holds the procedures of the Easter Malta Madness tournament: its
// bunnies and Mad Hares, and the check of a roster.
package malta

import (
	"dugout/internal/event"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

func easter(p *rules.Play) (rules.League, error) {
	return p.Borrow("feature-easter-bunnies", (*tables.Ruleset).HasEaster)
}

// easterFor also gives the side that the caller acts for.
func easterFor(p *rules.Play, named event.Side) (rules.League, event.Side, error) {
	side, err := p.Acting(named)
	if err != nil {
		return rules.League{}, "", err
	}
	l, err := easter(p)
	return l, side, err
}

// EggHunt is a bunny's search for an egg, which brings a prayer.
type EggHunt struct{ Side event.Side }

// Resolve implements [rules.Input].
func (h EggHunt) Resolve(p *rules.Play) error {
	l, side, err := easterFor(p, h.Side)
	if err != nil {
		return err
	}
	switch hunted := p.Match.Team(side).Bunny.Hunted; {
	case p.Match.BunniesLeft():
		return l.Forbid("easter-madness", "malta-bunnies-left")
	case p.Match.Active == side && p.Match.SameTurn(hunted):
		return l.Forbid("egg-hunt", "malta-hunted-already", "event", hunted.Event)
	}
	found := p.Test("malta-egg-hunt", l.Rules.Easter.Egg).For(side, 0).Passed()
	if p.Change(event.EggHunt{Side: side, Found: found}); found {
		p.PrayUnder(l.Rules, side)
	} else {
		p.MayRetry(event.Retry{Kind: event.RetryEggHunt, Side: side})
	}
	p.Hint("malta-bunny-moves")
	return nil
}

// BunnyHurt records that a bunny's armour was broken, for half-time.
type BunnyHurt struct {
	Side event.Side
	By   event.BunnyHarm
}

// Resolve implements [rules.Input].
func (b BunnyHurt) Resolve(p *rules.Play) error {
	l, side, err := easterFor(p, b.Side)
	if err != nil {
		return err
	}
	if p.Match.Half > 1 {
		return l.Forbid("easter-madness", "malta-hurt-too-late")
	}
	anger(p, side, b.By)
	return nil
}

func anger(p *rules.Play, side event.Side, by event.BunnyHarm) {
	step := p.Say("malta-bunny-hurt", "by", harm(by)).For(side, 0)
	switch before := p.Match.Team(side).Bunny.Angered; {
	case before != "":
		step.Note("malta-earlier-break", "by", harm(before))
	case by == event.HarmedOtherwise:
		step.Note("malta-not-angered")
	default:
		step.Note("malta-will-turn", "team", joins(by, side))
	}
	p.Change(event.BunnyHurt{Side: side, By: by})
}

func harm(by event.BunnyHarm) event.Fact { return event.NewFact("malta-by-" + event.ID(by)) }

// Swarm rolls for how many Swarming players come on after set-up.
type Swarm struct{ Side event.Side }

// Resolve implements [rules.Input].
func (s Swarm) Resolve(p *rules.Play) error {
	l, side, err := easterFor(p, s.Side)
	if err != nil {
		return err
	}
	if err := p.OnceADrive(event.Tried{Roll: "swarm", Side: side}, "malta-swarm-again", "team", side); err != nil {
		return err
	}
	if step := p.Roll("malta-swarm", l.Rules.Easter.Swarm).For(side, 0); p.Match.BunniesLeft() {
		step.Note("malta-swarm-without-bunny")
	} else {
		step.Note("malta-swarm-with-bunny", "more", step.Total-1)
	}
	return nil
}

// HareTurn ends a turn for a team's Mad Hare.
type HareTurn struct {
	Side   event.Side
	Fought bool // it blocked or blitzed
}

// Resolve implements [rules.Input].
func (h HareTurn) Resolve(p *rules.Play) error {
	l, side, err := easterFor(p, h.Side)
	if err != nil {
		return err
	}
	hare := p.Match.Team(side).Hare
	switch {
	case hare == nil:
		return l.Forbid("easter-madness", "malta-no-hare", "team", side)
	case hare.Savage:
		return rules.Refuse("malta-savage-already")
	case p.Match.Active == side && p.Match.SameTurn(hare.Counted):
		return rules.Refuse("malta-counted-already", "event", hare.Counted.Event)
	}
	turn, limit := event.HareTurn{Side: side}, l.Rules.Easter.HareTurns
	if !h.Fought {
		turn.Idle = hare.Idle + 1
	}
	turn.Savage = turn.Idle >= limit
	p.Say("malta-hare-turn", "idle", turn.Idle, "limit", limit, "savage", turn.Savage).For(side, 0)
	p.Change(turn)
	for _, player := range p.Match.Team(side).Hirelings(event.Hare) {
		if turn.Savage {
			p.Change(event.Affected{Player: player.Ref, Lasts: event.ForMatch, By: l.Rule("mad-hare"), Skills: roster.Skills{{ID: "animal-savagery"}}})
		}
	}
	return nil
}
