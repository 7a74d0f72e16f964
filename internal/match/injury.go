package match

import (
	"cmp"
	"slices"

	"dugout/internal/event"
)

// An Injury is a player knocked out or worse.
type Injury struct {
	Moment
	Side        event.Side // the victim's
	Player      string
	Who         event.Ref // the victim, if a roster's player
	By          string    // who caused it, if that is known
	ByWho       event.Ref // like Who
	Cause       event.Cause
	Wound       event.Wound
	Modifier    int
	Casualty    bool         // it counts as one, whatever help came after
	EarnsSPP    bool         // for the other team, if it is a casualty
	Second      *event.Wound // an apothecary's roll, until the coach chooses
	Tried       []event.Aid
	Saved       bool // the player may play on
	Rushed      bool // Regeneration came with the injury, before the coach could call an apothecary
	Regenerates bool // its Regeneration roll was put off for the apothecary
	Touched     int  // the newest event that made or treated it
	Waited      bool // it has had a roll to recover, so it is too late for an apothecary
}

// Casualties counts those that a side caused and that earn star player points.
// They are the ones in the match's record.
func (s *State) Casualties(side event.Side) int {
	return s.caused(side, func(i Injury) bool { return i.EarnsSPP })
}

// OtherCasualties counts the rest that a side caused: by a foul, the crowd or a
// weapon. A player's own fall, or a rock from the fans, is nobody's.
func (s *State) OtherCasualties(side event.Side) int {
	return s.caused(side, func(i Injury) bool { return !i.EarnsSPP && i.Cause.IsOpponent() })
}

func (s *State) caused(side event.Side, counts func(Injury) bool) (n int) {
	for _, injury := range s.Injuries {
		if injury.Casualty && injury.Side == side.Other() && counts(injury) {
			n++
		}
	}
	return n
}

// Injured is a side's last injury in event n, or with n of 0 in the match. It
// is nil if there is none.
func (s *State) Injured(side event.Side, n int) *Injury {
	for i := range slices.Backward(s.Injuries) {
		if injury := &s.Injuries[i]; injury.Side == side && (n == 0 || injury.Event == s.Place(n)) {
			return injury
		}
	}
	return nil
}

// KnockedOut lists the positions in Injuries of a side's players who have yet
// to come round.
func (s *State) KnockedOut(side event.Side) []int {
	var out []int
	for i, injury := range s.Injuries {
		if injury.Side == side && injury.Wound.Harm == event.KnockedOut && !injury.Saved {
			out = append(out, i)
		}
	}
	return out
}

// Undecided is a side's injury that has two results to choose between, or nil.
func (s *State) Undecided(side event.Side) *Injury {
	if i := slices.IndexFunc(s.Injuries, func(injury Injury) bool { return injury.Side == side && injury.Second != nil }); i >= 0 {
		return &s.Injuries[i]
	}
	return nil
}

func (s *State) applyInjury(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Injury:
		name, who := s.called(e, c.Player)
		by, byWho := s.called(e, c.By)
		s.Injuries = append(s.Injuries, Injury{
			Moment: s.moment(e), Side: c.Side, Player: name, Who: who, By: by, ByWho: byWho, Cause: c.Cause,
			Wound: c.Wound, Modifier: c.Modifier, Casualty: c.Wound.Harm.IsCasualty(), EarnsSPP: c.Cause == event.ByBlock || c.Prayed,
			Touched: e.N, Regenerates: c.Regenerates,
		})
	case event.Recovery:
		s.Team(c.Side).Roused = true
		for _, i := range s.KnockedOut(c.Side) {
			s.Injuries[i].Waited, s.Injuries[i].Saved = true, slices.Contains(c.Back, i)
		}
	case event.SecondOpinion:
		if injury := s.Injured(c.Side, c.For); injury != nil {
			injury.Second, injury.Touched = &c.Wound, e.N
		}
	case event.Treated:
		s.treat(c, e)
	}
}

func (s *State) treat(c event.Treated, e *event.Event) {
	injury := s.Injured(c.Side, c.For)
	if c.Aid == event.Apothecary {
		s.Team(c.Side).Apothecary++
		injury = cmp.Or(s.Undecided(c.Side), injury)
	}
	if injury != nil {
		injury.Wound, injury.Saved, injury.Second, injury.Rushed = c.Wound, c.Saved, nil, injury.Event == e.Place() && !injury.Regenerates
		injury.Tried, injury.Touched = append(slices.Clip(injury.Tried), c.Aid), e.N
	}
}
