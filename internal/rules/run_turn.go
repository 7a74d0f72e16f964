package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/line"
	"dugout/internal/match"
	"dugout/internal/roster"
)

// A TurnClaim is what a coach says of the turn, when a line does not fit the one in play.
type TurnClaim string

// The claims.
const (
	NewTurn  TurnClaim = "new"  // their team's turn has begun
	SameTurn TurnClaim = "same" // it has not changed: they kept a loose ball, or move before the other team's pass
)

// The statuses of a team whose turn is over.
const (
	turnedOver = "turnover"
	ballLoose  = "loose-ball"
)

// TurnIsOver reports whether the team in play has had a turnover, or will unless it catches the ball.
func TurnIsOver(m *match.State, side event.Side) bool {
	return m.Count(side, 0, turnedOver)+m.Count(side, 0, ballLoose) > 0
}

// isReaction reports whether a part may come in either team's turn, outside any activation.
func isReaction(verb line.Verb) bool {
	return slices.Contains([]line.Verb{line.Catch, line.Intercept, line.DumpOff, line.Blast, line.Hit, line.Land, line.Rouse, line.Trapdoor}, verb)
}

func (r *Run) reacts() bool {
	return r.cutsIn || !slices.ContainsFunc(r.parts, func(p part) bool {
		return !isReaction(p.Verb) && (p.Verb != line.Bomb || !r.is(r.Actor, holdsBomb))
	})
}

// mayCutIn reports whether the line could be the move of On the Ball or Pass Block.
func (r *Run) mayCutIn() bool {
	return (r.Actor.Has("on-the-ball") || r.Actor.Has("pass-block")) &&
		!slices.ContainsFunc(r.parts, func(p part) bool { return p.Verb != line.Dodge && p.Verb != line.Jump && p.Verb != line.Leap })
}

// turnOf is the side whose turn it is, if it is anyone's.
func (r *Run) turnOf() event.Side {
	if r.declared != "" || !r.inMatch {
		return r.Actor.Side
	}
	return r.Match.Active
}

// checkTurn begins the side's turn if that is due or claimed, and asks if that is in doubt.
func (r *Run) checkTurn(claim TurnClaim) error {
	m, side := r.Match, r.Actor.Side
	switch {
	case !r.inMatch || r.reacts() && claim == "":
		return nil
	case claim == NewTurn, m.Active == side.Other() && TurnIsOver(m, m.Active), m.Active == "" && (!m.Drive.Live || m.Kicker != side):
		return BeginTurn{Side: side}.Resolve(r.Play)
	case m.Active == side.Other() && r.mayCutIn() && claim == SameTurn:
		r.cutsIn = true
	case m.Active == side.Other() && r.mayCutIn():
		return r.orNewTurn(Refuse("turn-is-theirs", "team", m.Active).Offering(event.NewFact("offer-cut-in"), "turn", string(SameTurn)))
	case m.Active != side && !r.hasFreeTurn():
		return r.orNewTurn(Refuse("turn-is-theirs", "team", side.Other()))
	case m.Count(side, 0, ballLoose) > 0 && claim == SameTurn:
		r.keepLooseBall()
	case m.Count(side, 0, ballLoose) > 0:
		return r.orNewTurn(Refuse("turn-ball-loose").Offering(event.NewFact("offer-same-turn"), "turn", string(SameTurn)))
	case TurnIsOver(m, side):
		return r.orNewTurn(Refuse("turn-is-over"))
	}
	return nil
}

func (r *Run) keepLooseBall() {
	r.Say("ball-held").For(r.Actor.Side, 0)
	r.Change(event.Status{Side: r.Actor.Side, Name: ballLoose, Cleared: true})
}

// hasFreeTurn reports whether the kick-off has let the side act before the first turn.
func (r *Run) hasFreeTurn() bool {
	m := r.Match
	if !m.Drive.Live || m.Active != "" || m.Kicker != r.Actor.Side || len(m.Kickoffs) == 0 {
		return false
	}
	return slices.Contains([]event.Outcome{"blitz", "charge"}, m.Kickoffs[len(m.Kickoffs)-1].Result.Row)
}

// orNewTurn offers to play a refused line in the side's next turn.
func (r *Run) orNewTurn(refusal *Refusal) error {
	if !r.inMatch {
		return refusal
	}
	refusal.With.Set("line", r.Line.String())
	return refusal.Offering(event.NewFact("offer-new-turn", "turn", r.Match.Team(r.Actor.Side).Turn+1), "turn", string(NewTurn))
}

// conclude is the last stage, which says whether the activation and the turn are over.
func (r *Run) conclude() {
	if r.declared != "" && r.is(r.Actor, thirsty) {
		r.feed()
	}
	if r.doomed {
		r.end(Turnover)
	}
	if r.Finished && r.declared != "" {
		r.give(r.Actor, finished, "")
	}
	side := r.turnOf()
	switch {
	case side != r.Actor.Side && !r.doomed || r.Match.Count(side, 0, turnedOver) > 0:
	case r.Ending == LooseBall:
		r.Say("turnover-unless-caught").For(side, 0)
		r.Change(event.Status{Side: side, Name: ballLoose})
		r.remindOfCatch(true)
	case r.Ending == Turnover || r.Ending == Fumble:
		r.Say("turnover").For(side, 0)
		if r.Match.Count(side, 0, ballLoose) > 0 {
			r.Change(event.Status{Side: side, Name: ballLoose, Cleared: true})
		}
		r.Change(event.Status{Side: side, Name: turnedOver})
	}
	r.afterHits()
}

// hasOnHand reports whether any of a side who may be on the pitch has a skill.
func (p *Play) hasOnHand(side event.Side, id roster.SkillID) bool {
	return slices.ContainsFunc(p.Match.Team(side).Players, func(player *match.Player) bool {
		return player.Skills.Has(id) && p.Match.Where(player) == match.OnHand
	})
}
