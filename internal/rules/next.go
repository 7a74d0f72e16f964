package rules

import (
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// usualLoner is the Loner number that is offered without being asked for.
const usualLoner = 4

// Next lists the inputs that may follow in a match, in groups, the likeliest first. They
// depend on its state alone, so an undo or a restart brings back the right ones. What only
// a coach knows is left blank: an armour value, a team's details, its nominees.
type Next struct {
	p *Play // has no dice and no event, so that asking cannot roll or record
}

// NextIn returns what may follow in a match.
func NextIn(m *match.State, book tables.Book, leagues []Hooks) Next {
	return Next{&Play{Book: book, Match: m, Leagues: leagues, inMatch: true}}
}

// Retries is what the maker of the newest roll can do about it: roll again, or take the fall.
func (n Next) Retries() []Input {
	m := n.p.Match
	side, inputs := m.SideOf(m.Last.Coach), make([]Input, 0, 5)
	switch retry := m.Last.Retry; {
	case retry == nil:
	case retry.Kick != nil:
		kicker := retry.Kick.Side
		if n.p.CheckTeamReroll(kicker) == nil {
			inputs = append(inputs, Reroll{Side: kicker, Kind: TeamReroll})
		}
		if !retry.Kick.Onside {
			inputs = append(inputs, Reroll{Side: kicker, Kind: SkillReroll})
		}
		return append(inputs, Reroll{Side: kicker, Kind: VeteranReroll})
	case retry.Kind == event.RetryRegeneration:
		if m.Active != retry.Side.Other() && n.p.CheckTeamReroll(retry.Side) == nil {
			inputs = append(inputs, Reroll{Side: retry.Side, Kind: TeamReroll, For: m.Last.N})
		}
	case side != "":
		if n.p.CheckTeamReroll(side) == nil {
			inputs = append(inputs, Reroll{Kind: TeamReroll, For: m.Last.N}, Reroll{Kind: TeamReroll, Loner: usualLoner, For: m.Last.N})
		}
		brawls := retry.Kind != event.RetryBlock || slices.Contains(retry.Faces, int(dice.BothDown))
		if retry.Kind != event.RetryPro && retry.Hit == nil && brawls {
			inputs = append(inputs, Reroll{Kind: SkillReroll, For: m.Last.N})
		}
		if retry.Kind != event.RetryPro && retry.Count <= 1 {
			inputs = append(inputs, Reroll{Kind: ProReroll, For: m.Last.N})
		}
	}
	return n.withFall(inputs, side)
}

// Knockdown is the armour roll of an opponent whom the newest roll may have put down.
func (n Next) Knockdown() []Input {
	return n.withFall(nil, n.p.Match.SideOf(n.p.Match.Last.Coach).Other())
}

func (n Next) withFall(inputs []Input, victim event.Side) []Input {
	last := n.p.Match.Last
	for _, fall := range last.Falls {
		if fall.Side == victim {
			return append(inputs, Armour{Side: n.p.Match.SideOf(last.Coach), Victim: victim, Cause: fall.Cause, Fall: last.N})
		}
	}
	return inputs
}

// Due is what the match is waiting for, from either coach.
func (n Next) Due() []Input {
	m := n.p.Match
	if m.Ended != nil {
		return slices.Concat(n.waiting(), n.winningsReroll(), n.afterwards())
	}
	inputs := n.League(AnyTime)
	for _, side := range event.Sides() {
		inputs = slices.Concat(inputs, n.treatments(side), n.appeals(side))
	}
	if len(m.Last.Changes) > 0 || !m.Drive.Live { // not under every roll of a drive
		inputs = append(inputs, n.waiting()...)
	}
	if paidOut(m) || m.Concession != "" || n.p.checkPlayOn() != nil {
		return slices.Concat(inputs, n.Postgame(), n.winningsReroll(), []Input{End{}}, n.afterwards())
	}
	return append(inputs, n.betweenDrives()...)
}

// League is what the leagues' own rules offer on an occasion.
func (n Next) League(when Occasion) (inputs []Input) {
	for _, league := range n.p.Leagues {
		if league.Next != nil {
			inputs = append(inputs, league.Next(n.p, when)...)
		}
	}
	return inputs
}

// treatments follow an injury, or something done about it. The choice between an
// apothecary's two results stays for the drive, as does a Regeneration roll that waited for one.
func (n Next) treatments(side event.Side) (inputs []Input) {
	m := n.p.Match
	if injury := m.Undecided(side); injury != nil && m.Fresh(injury.Moment) {
		inputs = []Input{Apothecary{side, injury.Event, KeepFirst}, Apothecary{side, injury.Event, KeepSecond}}
	}
	for i := range m.Injuries {
		injury := &m.Injuries[i]
		newest := injury.Touched == m.Last.N
		if !newest && !injury.Regenerates || injury != m.Injured(side, injury.Event) {
			continue
		}
		if treat := (Apothecary{Side: side, For: injury.Event}); newest && m.Last.Action == nil && treat.check(n.p) == nil {
			inputs = append(inputs, treat)
		}
		if regenerate := (Regenerate{side, injury.Event}); regenerate.check(n.p) == nil && mayRegenerate(m, injury) {
			inputs = append(inputs, regenerate)
		}
	}
	return inputs
}

// mayRegenerate is false where a roster shows that the victim cannot have the skill.
func mayRegenerate(m *match.State, injury *match.Injury) bool {
	team := m.Team(injury.Side)
	return injury.Regenerates || !team.HasRoster() || slices.ContainsFunc(team.Players, func(p *match.Player) bool {
		return (injury.Who == 0 || injury.Who == p.Ref) && p.Skills.Has("regeneration")
	})
}

// appeals follow a sending-off, or an attempt to overturn it.
func (n Next) appeals(side event.Side) (inputs []Input) {
	m := n.p.Match
	i := slices.IndexFunc(m.Dismissals, func(d match.Dismissal) bool { return d.Side == side && d.Touched == m.Last.N })
	if i < 0 || m.Last.Action != nil { // a line has asked
		return nil
	}
	if argue := (Argue{side, m.Dismissals[i].Event}); argue.check(n.p) == nil {
		inputs = append(inputs, argue)
	}
	if bribe := (Bribe{side, m.Dismissals[i].Event}); bribe.check(n.p) == nil {
		inputs = append(inputs, bribe)
	}
	return inputs
}

// waiting is what dice already rolled need before they can be settled.
func (n Next) waiting() (inputs []Input) {
	p := n.p
	wanted := append(p.Wanted(event.Home), p.Wanted(event.Away)...)
	if len(wanted) > 0 {
		inputs = append(inputs, Describe{})
	}
	if slices.ContainsFunc(wanted, mayBeNone) {
		inputs = append(inputs, HaveNone{})
	}
	if (p.Match.Ended != nil || p.Match.PostMatchSeen()) && (p.wantsNominees(event.Home) || p.wantsNominees(event.Away)) {
		inputs = append(inputs, Postgame{Only: event.MVPPhase})
	}
	return inputs
}

func (n Next) betweenDrives() []Input {
	switch m := n.p.Match; {
	case m.TossWinner != "":
		return append([]Input{Choose{m.TossWinner, true}, Choose{m.TossWinner, false}}, n.Recoveries()...)
	case m.Drive.Live || m.Active != "" || m.Last.Retry != nil && m.Last.Retry.Kick == nil || len(m.Last.Falls) > 0:
		return nil
	case m.Half == 1 && !m.Drive.Later && !m.Made(event.TossPhase, ""):
		return []Input{Pregame{}, Kickoff{Pressed: true}}
	}
	return slices.Concat([]Input{Kickoff{Pressed: true}}, n.League(AtKickoff), n.Recoveries())
}

// Kicks reports whether a kick-off, or the choice of who takes it, comes next.
func (n Next) Kicks() bool { return n.betweenDrives() != nil }

// DriveEnd is what the leagues' rules may ask of a coach between drives.
func (n Next) DriveEnd() []Input {
	if m := n.p.Match; !n.Kicks() || m.Half == 1 && !m.Drive.Later {
		return nil
	}
	return n.League(AfterDrive)
}

// Recoveries are the rolls that knocked-out players have yet to make between drives.
func (n Next) Recoveries() (inputs []Input) {
	m := n.p.Match
	if m.Half == 1 && !m.Drive.Later {
		return nil
	}
	for _, side := range event.Sides() {
		if len(m.KnockedOut(side)) > 0 && !m.Team(side).Roused {
			inputs = append(inputs, Recover{Side: side})
		}
	}
	return inputs
}

// paidOut reports whether the winnings were rolled, with no sign of more play to come.
func paidOut(m *match.State) bool {
	paid := m.Phases[event.PhaseMade{Phase: event.WinningsPhase}]
	playsOn := m.TossWinner != "" && m.Half > 1 || event.Has[event.DriveEnded](m.Last.Changes) || event.Has[event.Kicker](m.Last.Changes)
	return paid != 0 && m.Fresh(match.Moment{Event: paid}) && !playsOn
}

// Postgame is the post-match rolls, until the first of them is made.
func (n Next) Postgame() []Input {
	if all := n.p.Book.Postgame; len(all) == 0 || n.p.Match.Made(all[0], "") || n.p.skips(all[0]) {
		return nil
	}
	return []Input{Postgame{}}
}

func (n Next) winningsReroll() []Input {
	if side := n.p.Match.Leader(); side != "" && n.p.checkWinningsReroll(side) == nil {
		return []Input{Postgame{Only: event.WinningsRerollPhase, Side: side}}
	}
	return nil
}

// Overtime is the way for a match that is level at full time to go on.
func (n Next) Overtime() []Input {
	if m := n.p.Match; m.Half == 2 && m.Leader() == "" && m.Concession == "" {
		return []Input{EndHalf{From: 2}}
	}
	return nil
}

// Turn begins the next turn. It is nil once the half's last has begun.
func (n Next) Turn() Input {
	if side, number := n.p.Match.NextTurn(); side != "" && n.p.checkTurn(number) != nil {
		return nil
	}
	return BeginTurn{From: turnMark(n.p.Match)}
}

// EndOfHalf goes on to the next half, or ends the match if none is needed.
func (n Next) EndOfHalf() Input {
	if m := n.p.Match; m.Half == 1 || m.Half == 2 && m.NeedsWinner() {
		return EndHalf{From: m.Half}
	}
	return End{}
}
