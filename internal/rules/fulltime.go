package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Carries notes what a roll does to a team, if the match has its roster.
func (p *Play) Carries(c event.Carried) {
	if p.Match.Team(c.Side).HasRoster() {
		p.Change(c)
	}
}

// Aftermath makes the rolls for a roster that wait until its injuries are final.
type Aftermath struct {
	Side event.Side
	Team team.Team // before the match reaches it
}

// Resolve implements [Input].
func (a Aftermath) Resolve(p *Play) error {
	if sheet.Idle(p.Match, p.Book.Ruleset) || p.Book.HasTournament() {
		return nil
	}
	for _, player := range p.Match.Team(a.Side).Players {
		if own, _ := a.Team.Player(player.ID); own.Counts[team.Suspended] > 0 {
			p.Carries(event.Carried{Side: a.Side, Phase: event.ServedPhase, Player: player.Ref, Counts: team.Counts{team.Suspended: -1}})
		}
	}
	a.followSheet(p)
	if count := p.wantsScorers(a.Side); count > 0 {
		p.Hint("scorers-due", "team", a.Side, "count", count)
	}
	return nil
}

// followSheet does whatever the sheets and the result call for, and the match has yet to have.
func (a Aftermath) followSheet(p *Play) {
	p.Change(p.gettingEven(Owed{p.Match, p.Book.Ruleset, a.Side})...)
	raiseLineman(p, a.Side)
	spreadRot(p, a.Side)
	p.Change(p.desertions(p.Match, p.Book.Ruleset, a.Side, a.Team)...)
	for _, league := range p.Leagues {
		if league.AfterMatch != nil {
			league.AfterMatch(p, a.Side, a.Team)
		}
	}
}

// CatchUp makes, in the play of an amendment, those of a roster's [Aftermath] rolls that it has
// made due. It returns what they change in the match.
func (o Owed) CatchUp(p *Play, t team.Team) event.Changes {
	if t.ID == 0 || sheet.Idle(o.Match, o.Rules) || o.Rules.HasTournament() {
		return nil
	}
	then := o.then()
	then.source, then.event, then.Leagues = p.source, &event.Event{}, p.Leagues
	Aftermath{o.Side, t}.followSheet(then)
	p.steps, p.others = append(p.steps, then.steps...), append(p.others, o.Rules)
	return then.event.Changes
}

// desertions rolls for the best players of a side that conceded, unless a match has those rolls already.
func (p *Play) desertions(m *match.State, r *tables.Ruleset, side event.Side, t team.Team) (changes []event.Change) {
	const stays = 4
	if m.Quitter() != side || r.Numbers.Desertion == 0 || sheet.Idle(m, r) || r.HasTournament() || m.Team(side).Carries(event.DesertionPhase, 0) {
		return nil
	}
	lines := sheet.Of(m, r, side)
	for _, player := range m.Team(side).Players {
		if own, _ := t.Player(player.ID); own.Advances >= r.Numbers.Desertion && !lines.Find(player.Ref).Dead {
			step := p.Test("desertion", stays).For(side, player.Ref)
			changes = append(changes, event.Carried{Side: side, Phase: event.DesertionPhase, Player: player.Ref, Leaves: !step.Passed()})
		}
	}
	return changes
}

// raiseLineman gives Masters of Undeath, or a Vampire Lord, one player for a dead opponent.
func raiseLineman(p *Play, side event.Side) {
	const strongest = 4
	m, race := p.Match, p.raceOf(side)
	raises := race.Has(tables.MastersOfUndeath) || race.Has(tables.VampireLord)
	if !raises || len(race.Linemen()) == 0 || p.Book.HasCollege() || len(m.Team(side).Hirelings(event.Raised)) > 0 {
		return
	}
	for _, line := range sheet.Of(m, p.Book.Ruleset, side.Other()) {
		dead := m.Player(line.Who)
		switch {
		case !line.Dead:
		case dead == nil:
			p.Hint("raise-unknown", "team", side)
		case dead.Listed.ST <= strongest && !dead.Skills.Has("stunty") && (p.Book.Variants.RaisesRegenerators || !dead.Skills.Has("regeneration")):
			position, ok := race.FindPosition("Zombie")
			if !ok {
				position = race.Linemen()[0]
			}
			p.Say("raised", "dead", dead.Ref, "risen", p.Hire(side, event.Raised, position.Player())).For(side, 0)
			return
		}
	}
}

// spreadRot gives a team one lineman for an opponent whom a player with Plague Ridden, or Nurgle's Rot, has killed.
func spreadRot(p *Play, side event.Side) {
	const strongest = 4
	m, linemen := p.Match, p.raceOf(side).Linemen()
	if len(linemen) == 0 || len(m.Team(side).Hirelings(event.Raised)) > 0 {
		return
	}
	for _, injury := range m.Injuries {
		killer, dead := m.Player(injury.ByWho), m.Player(injury.Who)
		if killer == nil || dead == nil || injury.Side == side || injury.Saved || injury.Wound.Harm != event.Dead {
			continue
		}
		rots := killer.Skills.Has("plague-ridden") || killer.Skills.Has("nurgles-rot")
		counts := injury.Cause == event.ByBlock || injury.Cause == event.ByFoul && p.edition() < bb2025
		immune := slices.ContainsFunc([]roster.SkillID{"decay", "regeneration", "stunty"}, dead.Skills.Has)
		if position, _ := p.raceOf(injury.Side).Position(dead.Position); p.edition() == bb2025 {
			immune = immune || position.BigGuy
		} else {
			immune = immune || dead.Listed.ST > strongest
		}
		if rots && counts && !immune {
			p.Say("raised", "dead", dead.Ref, "risen", p.Hire(side, event.Raised, linemen[0].Player())).For(side, 0)
			return
		}
	}
}

// afterwards is what a coach may still say of a match whose winnings have been rolled: that
// a team stalled, or which of a few keywords a player now hates.
func (n Next) afterwards() (inputs []Input) {
	const few = 2
	m := n.p.Match
	for _, side := range event.Sides() {
		t := m.Team(side)
		if n.p.Book.Numbers.NoStallingBonus > 0 && t.Winnings != nil && m.Quitter() == "" && !t.Stalled && !t.Closed {
			inputs = append(inputs, Postgame{Only: event.WinningsPhase, Staller: side})
		}
		if len(t.Grudges) > 0 && len(t.Grudges[0].Keywords) <= few {
			for _, keyword := range t.Grudges[0].Keywords {
				inputs = append(inputs, Postgame{Side: side, Hatred: keyword})
			}
		}
	}
	return inputs
}
