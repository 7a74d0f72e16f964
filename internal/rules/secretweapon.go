package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// SecretWeapon has the referee deal with a weapon's carrier after a drive.
// penalty is the weapon's number, in rules that roll against one.
func (p *Play) SecretWeapon(side event.Side, carrier event.Ref, penalty int) error {
	if err := p.Require("secret weapons", func(r *tables.Ruleset) bool { return r.Variants.SecretWeapon != "" }); err != nil {
		return err
	}
	rolled := p.Book.Variants.SecretWeapon == tables.SecretWeaponPenalty
	label := about("Secret weapon", p.player(side, carrier))
	switch {
	case p.Match.Team(side).Cowed:
		p.Add(event.Step{Label: label, Result: "Stays on", Text: "Get the Ref lasts for the half."})
		return nil
	case rolled && penalty == 0:
		return Refuse("Give the weapon's penalty number: `/secretweapon penalty:8`.").
			Offering("7+", "penalty", "7").Offering("8+", "penalty", "8").Offering("10+", "penalty", "10")
	case !rolled && penalty != 0:
		return Refuse("In the `%s` rules a carrier is sent off with no roll: leave out `penalty`.", p.Book.Name)
	case rolled:
		if step := p.Roll(label+event.Phrasef(", penalty %d+", penalty), "2d6"); step.Total < penalty {
			step.Result = "Stays on"
			return nil
		}
	}
	p.sendOff(event.Dismissal{Side: side, Player: carrier, Cause: event.ByWeapon}, "For the secret weapon.")
	if need := p.Book.Numbers.Confiscation; need > 0 {
		if step := p.Test("Confiscation", need, "The weapon is taken", "The weapon is kept"); step.Passed() {
			step.Text = "Unless the call is overturned, strike it off the roster, and its price off the player's cost."
		}
	}
	return nil
}
