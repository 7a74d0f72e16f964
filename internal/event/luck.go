package event

// Favours says whom a high roll of the step's dice is good for: a side, or with the empty
// side whoever rolled. It reports false for dice that have no good or bad side, such as
// the weather's, a distance or the pick of a player, and for those that a team wants to be low.
func (s Step) Favours() (side Side, counts bool) {
	switch s.ID {
	case "armour", "injury", "casualty": // the step's side suffers
		if s.Side == "" {
			return "", true
		}
		return s.Side.Other(), true
	case "secret-weapon", "stall", "invasion-dice":
		return s.Side, false
	case "fans", "contest", "winnings", "heat", "niggles", "cards":
		return s.Side, true
	}
	return s.Side, s.Need != 0 || s.Kind == BlockDice || s.Kind == Notation
}

// LuckOf is the coach whose luck the step's dice are, or 0 if they are nobody's.
// seats is zero outside a match.
func (s Step) LuckOf(roller Coach, seats BySide[Coach]) Coach {
	switch side, counts := s.Favours(); {
	case !counts:
		return 0
	case side == "" || seats.Home == 0:
		return roller
	default:
		return *seats.Of(side)
	}
}
