package rules

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A Carrier is a player with a secret weapon.
type Carrier struct {
	Side    event.Side
	Player  event.Ref
	Weapon  tables.Entry // if it was named
	Name    event.Fact   // of the weapon, if it was named
	Penalty int          // in place of the weapon's own
}

// SecretWeapon has the referee deal with a carrier after a drive, and reports
// whether they were sent off.
func (p *Play) SecretWeapon(c Carrier) (bool, error) {
	if err := p.requireOrDefault("feature-secret-weapons", func(r *tables.Ruleset) bool { return r.Variants.SecretWeapon != "" }); err != nil {
		return false, err
	}
	return League{p, p.Book.Ruleset}.FaceReferee(c)
}

// FaceReferee is like [Play.SecretWeapon], under the league's rules.
func (l League) FaceReferee(c Carrier) (sentOff bool, err error) {
	rolled := l.Rules.Variants.SecretWeapon == tables.SecretWeaponPenalty
	label, penalty := l.Label(cmp.Or(c.Weapon.Name, "Secret weapon"), c.Side, c.Player), cmp.Or(c.Penalty, c.Weapon.Penalty)
	switch team := l.Match.Team(c.Side); {
	case team.Cowed || team.LastDrive.Cowed:
		l.Add(event.Step{Label: label, Result: "Stays on", Text: "Get the Ref lasts for the half."})
		return false, nil
	case rolled && penalty == 0:
		return false, Refuse("Give the weapon's penalty number: `/secretweapon penalty:8`. Or name it: `weapon:chainsaw`.").
			Offering("7+", "penalty", "7").Offering("8+", "penalty", "8").Offering("10+", "penalty", "10")
	case !rolled && c.Penalty != 0:
		return false, Refuse("In the `%s` rules a carrier is sent off with no roll: leave out `penalty`.", l.Rules.Name)
	}
	roll := event.Tried{Roll: "weapon", Side: c.Side, Player: c.Player}
	if err := l.OnceADrive(roll, "face the referee again for %s in one drive. For another carrier, name each `player`.", c.Side); err != nil {
		return false, err
	}
	if rolled {
		if step := l.Roll(label+event.Phrasef(", penalty %d+", penalty), "2d6"); step.Total < penalty {
			step.Result = "Stays on"
			return false, nil
		}
	}
	sendOff(l.Play, event.Dismissal{Side: c.Side, Player: c.Player, Cause: event.ByWeapon}, "for-the-weapon")
	l.confiscate(c.Weapon)
	return true, nil
}

func (l League) confiscate(weapon tables.Entry) {
	need, price := l.Rules.Numbers.Confiscation, "its price"
	if need == 0 {
		return
	}
	if weapon.Cost > 0 {
		price = Thousands(weapon.Cost)
	}
	if step := l.Test("Confiscation", need, "The weapon is taken", "The weapon is kept"); step.Passed() {
		step.Text = event.Phrasef("Unless the call is overturned, strike it off the roster, and %s off the player's cost.", price)
	}
}
