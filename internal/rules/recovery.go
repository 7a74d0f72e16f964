package rules

import (
	"dugout/internal/dice"
	"dugout/internal/event"
)

// Recover rolls for a team's knocked-out players between drives.
type Recover struct {
	Side  event.Side
	Count int // 0 for those whom the match knows of
}

// Resolve implements [Input].
func (r Recover) Resolve(p *Play) error {
	side, err := p.Acting(r.Side)
	if err != nil {
		return err
	}
	team, out, count := p.Match.Team(side), p.Match.KnockedOut(side), r.Count
	switch {
	case count > 0:
	case !p.inMatch:
		count = 1
	case team.Roused:
		return Refuse("recovered-already", "team", side)
	case len(out) == 0:
		return Refuse("nobody-knocked-out", "team", side)
	default:
		count = len(out)
	}
	if team.Roused || p.Match.Drive.Live {
		if err := p.Agree("extra-recovery", "team", side); err != nil {
			return err
		}
	}
	if team.Roused { // those on record have had their roll
		out = nil
	}
	need := recoveryTarget(p, side)
	recovery := event.Recovery{Side: side}
	for i := range count {
		var name event.Ref
		if i < len(out) {
			name = p.Recall(p.Match.Injuries[out[i]].Who, p.Match.Injuries[out[i]].Player)
		}
		if p.Test("recovery", need).For(side, name).Passed() && i < len(out) {
			recovery.Back = append(recovery.Back, out[i])
		}
	}
	if p.Match.Drive.Live {
		p.Hint("recovery-too-early")
	}
	p.Doubt("ko-recovery")
	p.Change(recovery)
	return nil
}

// recoveryTarget folds the modifiers into the target, since a 1 always fails.
func recoveryTarget(p *Play, side event.Side) int {
	need := p.Book.Numbers.KORecovery
	for _, mod := range []event.Modifier{Mod(p.Match.Team(side).Details[event.Kegs], "kegs"), p.favourOf(side, bugman), p.weatherMod(p.Conditions().KO)} {
		if need -= mod.Value; mod.Value != 0 {
			p.Say("recovery-modifier", "value", mod.Value, "reason", mod.Fact())
		}
	}
	return dice.FaceNeeded(need, 0)
}
