package rules

import (
	"dugout/internal/event"
)

// Recover rolls for a team's knocked-out players between drives: for count of
// them, or if that is 0 for those whom the match knows of.
func (p *Play) Recover(side event.Side, count int) error {
	team, out := p.Match.Team(side), p.Match.KnockedOut(side)
	switch {
	case count > 0:
	case !p.inMatch:
		count = 1
	case team.Roused:
		return Refuse("%s have rolled for their knocked-out players since the last drive. For any left out, add `count:1`.", side)
	case len(out) == 0:
		return Refuse("This match has no knocked-out player of %s on record. Say how many there are: `/ko count:2`.", side)
	default:
		count = len(out)
	}
	if team.Roused || p.Match.Drive.Live {
		if err := p.Agree("make an extra recovery roll for %s. They get one after each `/match touchdown` or `/match half`.", side); err != nil {
			return err
		}
	}
	if team.Roused { // those on record have had their roll
		out = nil
	}
	need := p.recoveryTarget(side)
	recovery := event.Recovery{Side: side}
	for i := range count {
		var name event.Ref
		if i < len(out) {
			name = p.Keep(p.Match.Injuries[out[i]].Player)
		}
		if p.Test(about("Recovery", p.player(side, name)), need, "Back in Reserves", "Still out").Passed() && i < len(out) {
			recovery.Back = append(recovery.Back, out[i])
		}
	}
	if p.Match.Drive.Live {
		p.Hint("This roll belongs between drives, and the drive is still on: it will be offered again after `/match touchdown` or `/match half`.")
	}
	p.Doubt("ko-recovery")
	p.Change(recovery)
	return nil
}

// recoveryTarget folds the modifiers into the target, since a 1 always fails.
func (p *Play) recoveryTarget(side event.Side) int {
	need := p.Book.Numbers.KORecovery
	for _, mod := range []event.Modifier{Mod(p.Match.Team(side).Details[event.Kegs], "kegs"), p.weatherMod(p.Conditions().KO)} {
		if need -= mod.Value; mod.Value != 0 {
			p.Say("%+d for %s.", mod.Value, mod.Fact())
		}
	}
	return min(max(need, 2), 6)
}
