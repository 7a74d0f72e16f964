package audit

import (
	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/phrase"
)

// RenewCommand is the command of the event that ends a seal which has grown long.
// The reply to the event before it posts the next seal. The host's other events post nothing.
const RenewCommand = "new seal"

// seals follows a log's seals as each gives way to the next.
type seals struct {
	seeds    map[event.Digest]string
	used     map[event.Digest]bool
	inForce  event.Digest // empty before the first event
	revealed bool         // the newest event revealed its seal
	unposted bool         // nobody has seen the seal in force
	postedBy uint64       // the interaction that posted it, if the export shows that
}

func newSeals(x *Export) seals {
	return seals{seeds: x.Seals, used: map[event.Digest]bool{}, unposted: x.Prev == Hash{}}
}

// follow checks an event's seal, and its dice against that seal's seed.
func (s *seals) follow(e *event.Event) error {
	if s.inForce != "" && e.Seal != s.inForce {
		return phrase.New("its seal is %s, but the one in force is %s", quote(e.Seal.Short()), quote(s.inForce.Short()))
	}
	seed, err := s.seed(e.Seal)
	if err != nil {
		return err
	}
	if err := checkDice(e, seed); err != nil {
		return err
	}
	if early := s.unposted || e.Interaction <= s.postedBy; early && len(e.Dice) > 0 && !e.Unsealed {
		return phrase.New("it was rolled before its seal was posted, yet is not marked as such")
	}
	s.used[e.Seal], s.inForce, s.revealed = true, e.Seal, e.NextSeal != ""
	if s.unposted || s.revealed {
		s.postedBy, s.unposted = e.Interaction, e.Interaction == 0 && e.Command != RenewCommand
	}
	if !s.revealed {
		return nil
	}
	s.inForce = e.NextSeal
	if s.used[e.NextSeal] {
		return phrase.New("its next seal is one whose seed has already been revealed")
	}
	return nil
}

// skip follows a withheld event, which is never a reveal but may have posted the seal.
func (s *seals) skip() { s.revealed, s.unposted = false, false }

func (s *seals) seed(seal event.Digest) (dice.Seed, error) {
	hex, given := s.seeds[seal]
	if !given {
		return dice.Seed{}, phrase.New("the file has no seed for its seal, %s", quote(seal.Short()))
	}
	var seed Hash
	if err := seed.UnmarshalText([]byte(hex)); err != nil || Commit(dice.Seed(seed)) != seal {
		return dice.Seed{}, phrase.New("the seed given for its seal, %s, is not the one that was committed to", quote(seal.Short()))
	}
	return dice.Seed(seed), nil
}

func checkDice(e *event.Event, seed dice.Seed) error {
	if len(e.Dice) == 0 {
		return nil
	}
	if e.Interaction == 0 {
		return phrase.New("it has dice, but no interaction to draw them from")
	}
	stream := seed.Stream(e.Interaction)
	for i, die := range e.Dice {
		if die.Sides < 1 || die.Sides > dice.MaxSides {
			return phrase.New("die %d has %d sides", i+1, die.Sides)
		}
		if face := stream.Roll(die.Sides); face != die.Face {
			return phrase.New("die %d, a d%d, shows %d, but the seed gives %d", i+1, die.Sides, die.Face, face)
		}
	}
	return nil
}

// checkEnd checks that the log stops where a seal does, and at the last one given.
func (s *seals) checkEnd() error {
	if _, given := s.seeds[s.inForce]; !s.revealed || given {
		return phrase.New("it is missing: the log stops before the event that revealed its last seed, so the end has been cut off")
	}
	return nil
}

func (s *seals) checkSpare() error {
	if len(s.seeds) > len(s.used) {
		return phrase.New("the file has a seed that no event uses, so events have been dropped")
	}
	return nil
}
