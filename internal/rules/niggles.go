package rules

import (
	"cmp"
	"fmt"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// MaxNiggles is the most niggling injuries that one player may have.
const MaxNiggles = 20

// Niggles rolls a D6 for each niggling injury of each player. Any 1 misses the match.
type Niggles struct {
	Side    event.Side
	Players []Sufferer // with none, all of a roster who have any, or else one unnamed player
	Count   int        // for a player with no count of their own or their roster's; 1 unless given
}

// A Sufferer is a player and their niggling injuries.
type Sufferer struct {
	Name    string
	Niggles int // 0 unless given
}

// Resolve implements [Input].
func (n Niggles) Resolve(p *Play) error {
	side, err := p.Acting(n.Side)
	if err != nil {
		return err
	}
	pregame := func(r *tables.Ruleset) bool { return r.Variants.Niggles == tables.NigglesPregame }
	if err := p.requireOrDefault("feature-pre-match-roll-for-niggling-injuries", pregame); err != nil {
		return err
	}
	if n.Players, err = n.sufferers(p, side); err != nil {
		return err
	}
	if len(n.Players) > rosterSlots {
		return Refuse("list-niggling-players", "most", rosterSlots)
	}
	players := make([]event.Ref, len(n.Players))
	for i, s := range n.Players {
		if players[i] = event.ParseCode(s.Name); p.Match.Player(players[i]) == nil {
			players[i] = p.Keep(s.Name)
		}
		roll := event.Tried{Roll: string(event.NigglesPhase), Side: side, Player: players[i]}
		if err := p.onceSince(0, roll, "niggles-again", "team", side); err != nil {
			return err
		}
	}
	rolled := event.PhaseMade{Phase: event.NigglesPhase, Side: side}
	if earlier := p.Match.Phases[rolled]; earlier == 0 {
		p.Change(rolled)
	} else if len(players) > 0 {
		p.Hint("niggles-rolled-before", "team", side, "event", earlier)
	}
	missing := 0
	for i, s := range n.Players {
		notation := "d6"
		if s.Niggles > 1 {
			notation = fmt.Sprintf("%dd6kl1", s.Niggles)
		}
		step := p.Roll("niggles", notation).For(side, players[i])
		if step.Need, step.Outcome = 2, event.Plays; !step.Passed() {
			step.Outcome = event.Misses
			if missing++; players[i].IsPlayer() {
				p.Change(event.Affected{Player: players[i], Lasts: event.ForMatch, By: event.NewFact("modifier-niggles"), Out: true})
			}
		}
	}
	if len(players) == 0 {
		p.Say("no-niggles").For(side, 0)
	} else if p.inMatch {
		p.Say("niggles-missing", "count", missing).For(side, 0)
	}
	return nil
}

// sufferers gives each their count, and a roster's player their code for a name.
func (n Niggles) sufferers(p *Play, side event.Side) (all []Sufferer, err error) {
	switch {
	case n.Players != nil:
	case !p.Match.Team(side).HasRoster() || n.Count > 0:
		return []Sufferer{{Niggles: max(n.Count, 1)}}, nil
	default:
		for _, player := range p.Match.Team(side).Players {
			if player.Niggles > 0 && !player.MissesNext {
				all = append(all, Sufferer{player.Ref.Code(), min(player.Niggles, MaxNiggles)})
			}
		}
		if earlier := p.Match.Phases[event.PhaseMade{Phase: event.NigglesPhase, Side: side}]; earlier != 0 {
			return untried(p, all), nil
		}
		all = slices.DeleteFunc(all, func(s Sufferer) bool { return p.Match.Where(p.Match.Player(event.ParseCode(s.Name))) == match.Missing })
	}
	for _, s := range n.Players {
		player, err := p.FindPlayer(side, s.Name)
		if err != nil {
			return nil, err
		}
		if s.Niggles = cmp.Or(s.Niggles, n.Count); player != nil {
			s.Name, s.Niggles = player.Ref.Code(), cmp.Or(s.Niggles, player.Niggles)
		}
		all = append(all, Sufferer{s.Name, min(max(s.Niggles, 1), MaxNiggles)})
	}
	return all, nil
}

// untried leaves out those of a roster who have rolled. If that is everyone it leaves them
// all, for whom a second roll then takes both coaches.
func untried(p *Play, all []Sufferer) []Sufferer {
	left := slices.DeleteFunc(slices.Clone(all), func(s Sufferer) bool {
		return slices.ContainsFunc(p.Match.Tries, func(t match.Try) bool {
			ref := event.ParseCode(s.Name)
			return t.Roll == string(event.NigglesPhase) && t.Side == ref.Side() && t.Player == p.Match.Label(ref)
		})
	})
	if len(left) == 0 {
		return all
	}
	return left
}

// makeNiggles rolls for each roster that has yet to. A team with none rolls its own.
func makeNiggles(p *Play) error {
	var made error = &Made{[]event.Phase{event.NigglesPhase}}
	own := p.Side
	defer func() { p.Side = own }()
	for _, side := range event.Sides() {
		if p.Match.Team(side).HasRoster() && !p.Match.Made(event.NigglesPhase, side) {
			p.Side = side
			p.during(event.NigglesPhase, func() { made = Niggles{}.Resolve(p) })
		}
	}
	if !p.Match.Teams.Home.HasRoster() || !p.Match.Teams.Away.HasRoster() {
		return Refuse("niggles-due")
	}
	return made
}
