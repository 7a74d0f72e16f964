package match

import (
	"slices"
	"strings"

	"dugout/internal/event"
)

// PostMatch is what a match has in store for a team. Its slices are replaced, never altered.
type PostMatch struct {
	Nominees []Called // for MVP
	MVPs     []Called // none if they were picked from a roster that the match does not know
	Gifted   []Called // with the touchdowns awarded for a concession
	Carried  []event.Carried
	Grudges  []event.Grudge // whose keywords are yet to be chosen
	Boons    []Boon
	Report   []Reported // nil unless a coach typed the sheet
	Short    bool       // the team conceded for want of players
	Closed   bool       // the team has begun another match
}

// Called is someone whom the match remembers.
type Called struct {
	Name string
	Who  event.Ref // 0 unless it is a roster's player
}

// A Boon is a prayer that was working for a team when one of its players did something.
type Boon struct {
	Event  int
	Prayer event.Outcome
}

// Reported is one line of a typed sheet.
type Reported struct {
	Called
	Deeds map[event.DeedKind]int
	Hurt  []string
}

// Carries reports whether a phase has left something for a player, or with 0 for anyone.
func (t *PostMatch) Carries(phase event.Phase, player event.Ref) bool {
	return slices.ContainsFunc(t.Carried, func(c event.Carried) bool { return c.Phase == phase && (player == 0 || c.Player == player) })
}

// Quitter is the side that conceded, unless it did so without penalty.
func (s *State) Quitter() event.Side {
	if side := s.Conceder(); !s.Team(side).Short {
		return side
	}
	return ""
}

// LostToWeapon reports whether a roster's player was sent off for a secret weapon, and that call stands.
func (s *State) LostToWeapon(player event.Ref) bool {
	return slices.ContainsFunc(s.Dismissals, func(d Dismissal) bool { return d.Who == player && d.Cause == event.ByWeapon && !d.Saved })
}

// Settled returns the match with what other events have settled for it.
func (s *State) Settled(events []event.Event) *State {
	if len(events) == 0 {
		return s
	}
	s = s.Clone()
	for i := range events {
		for _, change := range events[i].Changes {
			if settled, ok := change.(event.Settled); ok && settled.Match == s.Number {
				for _, c := range settled.Changes {
					s.Apply(c, &events[i])
				}
			}
		}
	}
	return s
}

func (s *State) applyPostMatch(change event.Change, e *event.Event) {
	switch c := change.(type) {
	case event.Nominated:
		s.Team(c.Side).Nominees = s.allCalled(e, c.Players...)
	case event.Credited:
		if c.Kind == event.MVP {
			s.Team(c.Side).MVPs = s.allCalled(e, c.Players...)
		} else {
			s.Team(c.Side).Gifted = s.allCalled(e, c.Players...)
		}
	case event.Carried:
		s.Team(c.Side).carry(c)
	case event.Grudge:
		// An amendment's grudge is applied after the match's own events, which may have settled it.
		if t := s.Team(c.Player.Side()); !t.Carries(event.GettingEvenPhase, c.Player) {
			t.Grudges = append(slices.Clip(t.Grudges), c)
		}
	case event.Deed:
		s.Team(c.Side).noteBoons(e)
	case event.Injury:
		s.Team(c.Side.Other()).noteBoons(e)
	case event.Reported:
		s.report(c, e)
	case event.Closed:
		s.Team(c.Side).Closed, s.Team(c.Side).Grudges = true, nil
	case event.Spare:
		kept := slices.Clone(s.Queues[spare+c.Queue])
		for _, die := range c.Dice {
			kept = append(kept, KeptDie{die, e.N})
		}
		s.setQueue(spare+c.Queue, kept)
	}
}

// spare begins the name of a queue whose dice were drawn by events outside the match.
const spare = "spare/"

// UseSpare puts the spare dice at the ends of their queues. s must not be shared, and
// nothing rolled from it may be logged, since those dice may be from another channel.
func (s *State) UseSpare() {
	for name, kept := range s.Queues {
		if queue, ok := strings.CutPrefix(string(name), spare); ok {
			s.setQueue(event.Queue(queue), slices.Concat(s.Queues[event.Queue(queue)], kept))
		}
	}
}

func (s *State) allCalled(e *event.Event, refs ...event.Ref) []Called {
	all := make([]Called, len(refs))
	for i, ref := range refs {
		all[i].Name, all[i].Who = s.called(e, ref)
	}
	return all
}

func (t *Team) carry(c event.Carried) {
	t.Carried = append(less(t.Carried, func(old event.Carried) bool { return old.Phase == c.Phase && old.Player == c.Player }), c)
	if c.Phase == event.GettingEvenPhase {
		t.Grudges = less(t.Grudges, func(g event.Grudge) bool { return g.Player == c.Player })
	}
}

func (t *Team) noteBoons(e *event.Event) {
	for _, prayer := range t.Prayers {
		t.Boons = append(slices.Clip(t.Boons), Boon{e.Place(), prayer.Row})
	}
}

func (s *State) report(c event.Reported, e *event.Event) {
	lines := []Reported{}
	for _, line := range c.Lines {
		lines = append(lines, Reported{s.allCalled(e, line.Player)[0], line.Deeds, line.Hurt})
	}
	if c.Lines != nil {
		s.Team(c.Side).Report = lines
	}
	s.SetCasualties(c.Side, s.Casualties(c.Side)+c.Casualties)
}

// SetCasualties gives a side so many that earn star player points. Any more are nobody's. With
// fewer, the latest earn nothing, though their wounds stand. s must not be shared.
func (s *State) SetCasualties(side event.Side, count int) {
	for i := range s.Injuries {
		if injury := &s.Injuries[i]; injury.Side == side.Other() && injury.Casualty && injury.EarnsSPP {
			count--
			injury.EarnsSPP = count >= 0
			injury.Casualty = count >= 0 || injury.Who != 0 && injury.Wound.Harm != ""
		}
	}
	s.Injuries = append(s.Injuries, slices.Repeat([]Injury{{Side: side.Other(), Casualty: true, EarnsSPP: true}}, max(count, 0))...)
}

// less is like [slices.DeleteFunc], but leaves its argument as it was.
func less[T any](items []T, unwanted func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), unwanted)
}
