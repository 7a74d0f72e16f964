package odds

import (
	"math/big"

	"dugout/internal/tables"
)

// FoulChances are what may come of a foul, before any argument or bribe.
type FoulChances struct {
	Broken   *big.Rat
	Removed  *big.Rat // knocked out or worse
	Casualty *big.Rat
	SentOff  *big.Rat
}

func (h hit) foulChances(s Situation) (FoulChances, error) {
	falls, err := h.falls(s)
	if err != nil {
		return FoulChances{}, err
	}
	var broken, removed, casualty, sentOff share
	for f := range falls {
		broken += perFall.and(given(f.broken))
		removed += perFall.and(f.removed())
		casualty += perFall.and(given(f.harm.IsCasualty()))
		sentOff += perFall.and(h.sentOff(s, f))
	}
	return FoulChances{broken.rat(), removed.rat(), casualty.rat(), sentOff.rat()}, nil
}

// given is the chance of something already decided.
func given(happened bool) share {
	if happened {
		return certain
	}
	return 0
}

// sentOff is the chance of a dismissal once the foul's dice have landed.
func (h hit) sentOff(s Situation, f fall) share {
	switch {
	case s.Cowed || s.Weather.Blind:
		return 0
	case s.Scrutiny == tables.ScrutinyAll, s.Scrutiny == tables.ScrutinyBroken && f.broken:
		return certain
	}
	double := f.armourDouble && !h.hides(s.Rules.Variants.SneakyGit, f)
	switch referee := s.referee(); {
	case referee == tables.RefereeEyeRoll && s.Watched:
		return passing(4)
	case referee == tables.RefereeEyeRoll:
		return passing(6)
	case referee == tables.RefereeEye && s.Watched:
		return given(!f.armourDouble)
	case referee == tables.RefereeDoubles:
		return given(double || f.injuryDouble)
	case referee == tables.RefereeChart && !double:
		return chart(s.Counter, f.armour)
	}
	return given(double)
}

// hides reports whether Sneaky Git covers a double on the armour roll.
func (h hit) hides(skill tables.SneakyGit, f fall) bool {
	return h.sneakyGit && (skill == tables.SneakyGitAlways || skill == tables.SneakyGitUnbroken && !f.broken)
}

// chart moves the foul counter, and gives the chance of a D6 under it.
func chart(counter, armour int) share {
	if counter++; armour > 12 {
		counter++
	}
	return passing(min(counter, 6)).not()
}
