package rules

import (
	"fmt"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// MaxNiggles is the most niggling injuries that one player may have.
const MaxNiggles = 20

// Niggles rolls a D6 for each niggling injury of each player. Any 1 misses the match.
type Niggles struct {
	Side    event.Side
	Players []Sufferer
}

// A Sufferer is a player and their niggling injuries.
type Sufferer struct {
	Name    string
	Niggles int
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
	if len(n.Players) == 0 || len(n.Players) > rosterSlots {
		return Refuse("list-niggling-players", "most", rosterSlots)
	}
	players := make([]event.Ref, len(n.Players))
	for i, s := range n.Players {
		players[i] = p.Keep(s.Name)
		roll := event.Tried{Roll: string(event.NigglesPhase), Side: side, Player: players[i]}
		if err := p.onceSince(0, roll, "niggles-again", "team", side); err != nil {
			return err
		}
	}
	rolled := event.PhaseMade{Phase: event.NigglesPhase, Side: side}
	if earlier := p.Match.Phases[rolled]; earlier != 0 {
		p.Hint("niggles-rolled-before", "team", side, "event", earlier)
	} else {
		p.Change(rolled)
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
			missing++
		}
	}
	if p.inMatch {
		p.Say("niggles-missing", "count", missing).For(side, 0)
	}
	return nil
}
