package league

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
)

// A History is a season's results, oldest first. Its methods ignore those that do not count.
type History []Result

// same reports whether two sides may be one team. One with no name yet is taken
// for any of its coach's.
func same(a, b Team) bool {
	return a.Coach == b.Coach && (a.Name == "" || b.Name == "" || match.KeyOf(a.Name) == match.KeyOf(b.Name))
}

// latest finds a team's newest result against an opponent that suits, and its side in it.
func (h History) latest(t Team, suits func(opponent Team) bool) (Result, event.Side) {
	for _, r := range slices.Backward(h) {
		side := r.SideOf(t.Coach)
		if r.Counts() && !r.Unplayed && side != "" && same(t, *r.Teams.Of(side)) && suits(*r.Teams.Of(side.Other())) {
			return r, side
		}
	}
	return Result{}, ""
}

// Before is the history up to a match, or all of it if the match is not in it.
func (h History) Before(match int) History {
	if i := slices.IndexFunc(h, func(r Result) bool { return r.Match == match }); i >= 0 {
		return h[:i]
	}
	return h
}

// A Rematch is a team that meets the same coach twice running.
type Rematch struct {
	Side event.Side // empty if there is none
	Last int        // the match in which they last met
	Fine int        // in thousands, from each team
}

// Fact states the broken ban, and its penalty.
func (m Rematch) Fact() event.Fact {
	return event.NewFact("rematch", "team", m.Side, "last", m.Last, "fine", m.Fine)
}

// Rematch finds whether the next match breaks its rules' ban on that. Only the
// league stage is bound by it.
func (h History) Rematch(next Result) Rematch {
	if next.Terms.RematchFine == 0 || next.Stage != event.League {
		return Rematch{}
	}
	for _, side := range event.Sides() {
		last, was := h.latest(*next.Teams.Of(side), func(Team) bool { return true })
		if was != "" && last.Teams.Of(was.Other()).Coach == next.Teams.Of(side.Other()).Coach {
			return Rematch{side, last.Match, next.Terms.RematchFine}
		}
	}
	return Rematch{}
}

// Rematches lists the results that broke that ban, and that no commissioner has let stand.
func (h History) Rematches() (broken History) {
	met := map[identity]event.Coach{}
	results := slices.DeleteFunc(counting(h), func(r Result) bool { return r.Unplayed })
	identify := identities(results, nil)
	for _, r := range results {
		again := false
		for _, side := range event.Sides() {
			id, opponent := identify(*r.Teams.Of(side), r.At), r.Teams.Of(side.Other()).Coach
			again, met[id] = again || met[id] == opponent, opponent
		}
		if again && r.Terms.RematchFine > 0 && r.Stage == event.League && !r.Excused {
			broken = append(broken, r)
		}
	}
	return broken
}

// DueHome finds the side that was the guest when the next match's teams last met,
// and that match's number. The side is empty at their first meeting, and in the
// play-offs, where seeding decides.
func (h History) DueHome(next Result) (event.Side, int) {
	last, was := h.latest(next.Teams.Home, func(opponent Team) bool { return same(opponent, next.Teams.Away) })
	switch {
	case was == "" || next.Stage != event.League:
		return "", 0
	case was == last.Host:
		return event.Away, last.Match
	}
	return event.Home, last.Match
}

// A Rut is a coach who keeps meeting the same few opponents.
type Rut struct {
	Coach              event.Coach
	Opponents, Matches int
}

// Ruts lists the coaches whose latest matches had too few opponents for the
// rules of their newest.
func (h History) Ruts() []Rut {
	met, terms := map[event.Coach][]event.Coach{}, map[event.Coach]Terms{}
	for _, r := range counting(h) {
		home, away := r.Teams.Home.Coach, r.Teams.Away.Coach
		met[home], met[away] = append(met[home], away), append(met[away], home)
		terms[home], terms[away] = r.Terms, r.Terms
	}
	var ruts []Rut
	for coach, opponents := range met {
		t := terms[coach]
		if t.RutMatches == 0 || len(opponents) < t.RutMatches {
			continue
		}
		recent := opponents[len(opponents)-t.RutMatches:]
		slices.Sort(recent)
		if distinct := len(slices.Compact(recent)); distinct <= t.RutOpponents {
			ruts = append(ruts, Rut{coach, distinct, t.RutMatches})
		}
	}
	slices.SortFunc(ruts, func(a, b Rut) int { return int(a.Coach - b.Coach) })
	return ruts
}
