package league

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A History is a season's results, oldest first. Only those that count are heeded.
type History []Result

// same reports whether two sides may be one team. One with no name yet is taken
// for any of its coach's.
func same(a, b Team) bool {
	return a.Coach == b.Coach && (a.Name == "" || b.Name == "" || KeyOf(a.Name) == KeyOf(b.Name))
}

// latest finds a team's newest result against an opponent that suits, and its side in it.
func (h History) latest(t Team, suits func(opponent Team) bool) (Result, event.Side) {
	for _, r := range slices.Backward(h) {
		side := r.SideOf(t.Coach)
		if r.Counts() && side != "" && same(t, *r.Teams.Of(side)) && suits(*r.Teams.Of(side.Other())) {
			return r, side
		}
	}
	return Result{}, ""
}

// Rematch finds a team whose last match was against the coach that it is about
// to meet, and that match's number. The side is empty if there is none.
func (h History) Rematch(teams event.BySide[Team]) (event.Side, int) {
	for _, side := range event.Sides() {
		last, was := h.latest(*teams.Of(side), func(Team) bool { return true })
		if was != "" && last.Teams.Of(was.Other()).Coach == teams.Of(side.Other()).Coach {
			return side, last.Match
		}
	}
	return "", 0
}

// DueHome finds the side that was away when two teams last met, and that match's
// number. The side is empty at their first meeting.
func (h History) DueHome(teams event.BySide[Team]) (event.Side, int) {
	last, was := h.latest(teams.Home, func(opponent Team) bool { return same(opponent, teams.Away) })
	return was.Other(), last.Match
}

// A Rut is a coach who keeps meeting the same few opponents.
type Rut struct {
	Coach              event.Coach
	Opponents, Matches int
}

// Ruts lists the coaches whose latest matches had too few opponents for a ruleset.
func (h History) Ruts(n tables.Numbers) []Rut {
	met := map[event.Coach][]event.Coach{}
	for _, r := range counting(h) {
		home, away := r.Teams.Home.Coach, r.Teams.Away.Coach
		met[home], met[away] = append(met[home], away), append(met[away], home)
	}
	var ruts []Rut
	for coach, opponents := range met {
		if n.RutMatches == 0 || len(opponents) < n.RutMatches {
			continue
		}
		recent := opponents[len(opponents)-n.RutMatches:]
		slices.Sort(recent)
		if distinct := len(slices.Compact(recent)); distinct <= n.RutOpponents {
			ruts = append(ruts, Rut{coach, distinct, n.RutMatches})
		}
	}
	slices.SortFunc(ruts, func(a, b Rut) int { return int(a.Coach - b.Coach) })
	return ruts
}
