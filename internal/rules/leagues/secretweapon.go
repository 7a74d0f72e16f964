package leagues

import (
	"cmp"

	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/rules/wh40kfc"
	"dugout/internal/tables"
)

// SecretWeapon has a carrier face the referee of the rules in force. One league names
// the weapons, and another suspends a star who is sent off.
type SecretWeapon struct {
	Side           event.Side
	Player, Weapon string
	Penalty        int // in place of the weapon's own
	Star           bool
}

// Resolve implements [rules.Input].
func (s SecretWeapon) Resolve(p *rules.Play) error {
	side, err := p.Acting(s.Side)
	if err != nil {
		return err
	}
	carrier := rules.Carrier{Side: side, Penalty: s.Penalty}
	if carrier.Player, err = p.NameCarrier(side, s.Player); err != nil {
		return err
	}
	if player := p.Match.Player(carrier.Player); player != nil {
		s.Weapon, s.Player = cmp.Or(s.Weapon, wh40kfc.WeaponOf(player)), carrier.Player.Code()
	}
	if s.Weapon != "" {
		l, weapon, err := wh40kfc.Find(p, s.Weapon)
		if err != nil {
			return err
		}
		carrier.Weapon, carrier.Name = weapon, l.Rule(weapon.ID())
	}
	if s.Star {
		if err := p.Require("feature-suspension-for-a-star", (*tables.Ruleset).HasCollege); err != nil {
			return err
		}
	}
	switch sentOff, err := p.SecretWeapon(carrier); {
	case !sentOff || !p.Book.HasCollege():
		return err
	case !s.Star && carrier.Player.IsPlayer(): // the end of the match suspends a roster's star
		return nil
	case !s.Star:
		p.Hint("ocbbl-star-suspended")
		return nil
	}
	return ocbbl.Suspension{Side: side, Star: s.Player}.Resolve(p)
}

func offerSecretWeapon(p *rules.Play, when rules.Occasion) []rules.Input {
	if when != rules.AfterDrive || p.Book.Variants.SecretWeapon == "" {
		return nil
	}
	for _, side := range event.Sides() {
		if !p.Match.Team(side).HasRoster() || p.Carriers(side) != nil {
			return []rules.Input{SecretWeapon{}}
		}
	}
	return nil
}
