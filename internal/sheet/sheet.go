// Package sheet is what each player did and suffered in a match, and the star player
// points that earns. It works from rosters, or else from the names that coaches typed.
package sheet

import (
	"cmp"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// A Sheet is one team's lines: a roster's players by shirt, then typed names as they
// came up, then whatever nobody was named for. A player with nothing to show has none.
type Sheet []Line

// A Line is one player's match.
type Line struct {
	match.Called                        // zero for what nobody was named for
	ID           roster.PlayerID        // 0 unless the player is on the team's own list
	Deeds        map[event.DeedKind]int // such as [event.Scored], [event.Inflicted] and [event.MVP]
	SPP          int

	Wounds  []event.Fact // the casualties that were not healed
	Misses  bool         // the next match
	Worsens []tables.Stat
	Niggles int
	Dead    bool
}

// The prayers that add a point to a deed.
const (
	perfectPassing    event.Outcome = "perfect-passing"
	necessaryViolence event.Outcome = "necessary-violence"
)

// Of returns a side's sheet, as the match stands under its rules.
func Of(m *match.State, r *tables.Ruleset, side event.Side) Sheet {
	t := tally{match: m, rules: r, side: side, team: m.Team(side), values: valuesOf(m, r, side)}
	if t.team.Report == nil {
		t.addLogged()
	} else {
		t.addReported()
	}
	t.addAwards()
	t.addWounds()
	place := func(l Line) int {
		switch {
		case l.Who != 0:
			return l.Who.Shirt()
		case l.Name != "":
			return event.MaxShirt + 1
		}
		return event.MaxShirt + 2
	}
	slices.SortStableFunc(t.lines, func(a, b Line) int { return place(a) - place(b) })
	return t.lines
}

// Find returns the line of a roster's player, which is blank if they have none.
func (s Sheet) Find(who event.Ref) Line {
	if i := slices.IndexFunc(s, func(l Line) bool { return l.Who == who }); i >= 0 {
		return s[i]
	}
	return Line{}
}

// RaceOf is the team list of a side, which is zero if it has none.
func RaceOf(m *match.State, r *tables.Ruleset, side event.Side) tables.Race {
	if list := m.Team(side).Roster; list != nil {
		return r.Lists().Races[list.Race]
	}
	return tables.Race{}
}

// Idle reports whether the match is a friendly that leaves the teams as they were.
func Idle(m *match.State, r *tables.Ruleset) bool {
	return m.Stage == event.Friendly && r.Variants.FriendlyRolls == tables.FriendlyNoRolls
}

// GiftsDue is how many awarded touchdowns a side has to give to players of its choice.
func GiftsDue(m *match.State, r *tables.Ruleset, side event.Side) int {
	if m.Conceder() != side.Other() || r.Variants.Concession != tables.ConcessionAttendance || !earns(m, r, side) {
		return 0
	}
	awarded := r.Variants.ConcededScore.Award(event.BySide[int]{Home: m.Teams.Home.Score, Away: m.Teams.Away.Score}, m.Conceder())
	return *awarded.Of(side) - m.Team(side).Score
}

// earns reports whether a side's players gain star player points. In a tournament nobody does.
func earns(m *match.State, r *tables.Ruleset, side event.Side) bool {
	return !Idle(m, r) && !r.HasTournament() && (m.Quitter() != side || !r.Variants.ConcederLosesSPP)
}

func valuesOf(m *match.State, r *tables.Ruleset, side event.Side) map[event.DeedKind]int {
	if !earns(m, r, side) {
		return nil
	}
	spp := r.SPP
	if RaceOf(m, r, side).Has(tables.BrawlinBrutes) {
		spp.Casualty, spp.Touchdown = cmp.Or(spp.BruteCasualty, spp.Casualty), cmp.Or(spp.BruteTouchdown, spp.Touchdown)
	}
	return map[event.DeedKind]int{
		event.Scored: spp.Touchdown, event.Gifted: spp.Touchdown, event.Inflicted: spp.Casualty, event.MVP: spp.MVP,
		event.Completion: spp.Completion, event.Interception: spp.Interception, event.Deflection: spp.Deflection,
		event.SuperbThrow: spp.Throw, event.Landing: spp.Landing, event.PrayedCatch: 1,
	}
}

// A tally is a sheet being added up.
type tally struct {
	match  *match.State
	rules  *tables.Ruleset
	side   event.Side
	team   *match.Team
	values map[event.DeedKind]int // nil if the side earns nothing
	lines  Sheet
}

// line finds or adds a player's. "#7" and "7" are one player, as are "Grak" and "grak".
func (t *tally) line(c match.Called) *Line {
	key := func(c match.Called) match.TeamKey { return match.KeyOf(strings.TrimPrefix(c.Name, "#")) }
	i := slices.IndexFunc(t.lines, func(l Line) bool { return l.Who == c.Who && (c.Who != 0 || key(l.Called) == key(c)) })
	if i < 0 {
		i, t.lines = len(t.lines), append(t.lines, Line{Called: c, Deeds: map[event.DeedKind]int{}})
		if p := t.match.Player(c.Who); p != nil {
			t.lines[i].ID = p.ID
		}
	}
	return &t.lines[i]
}

func (t *tally) add(c match.Called, kind event.DeedKind, count, bonus int) {
	if count <= 0 {
		return
	}
	if c.Who.Side() == t.side.Other() {
		c = match.Called{}
	}
	line, p := t.line(c), t.match.Player(c.Who)
	line.Deeds[kind] += count
	barred := p != nil && (p.Hired == event.Star || p.Hired == event.Mercenary || p.Skills.Has(team.WalkOn) && kind != event.MVP)
	if !barred && c != (match.Called{}) && t.values != nil {
		line.SPP += count * (t.values[kind] + bonus)
	}
}

func (t *tally) boon(prayer event.Outcome, at match.Moment, applies bool) int {
	if applies && slices.Contains(t.team.Boons, match.Boon{Event: at.Event, Prayer: prayer}) {
		return 1
	}
	return 0
}

func (t *tally) addLogged() {
	unnamed := t.team.Score
	for _, td := range t.match.Touchdowns {
		if td.Side == t.side && unnamed > 0 {
			t.add(match.Called{Name: td.Scorer, Who: td.Who}, event.Scored, 1, 0)
			unnamed--
		}
	}
	t.add(match.Called{}, event.Scored, unnamed, 0)
	for _, i := range t.match.Injuries {
		if i.Side == t.side.Other() && i.Casualty && i.EarnsSPP {
			t.add(match.Called{Name: i.By, Who: i.ByWho}, event.Inflicted, 1, t.boon(necessaryViolence, i.Moment, i.Cause == event.ByBlock))
		}
	}
	for _, d := range t.match.Deeds {
		if d.Side == t.side {
			t.add(match.Called{Name: d.Player, Who: d.Who}, d.Kind, 1, t.boon(perfectPassing, d.Moment, d.Kind == event.Completion))
		}
	}
}

// addReported gives no more touchdowns, casualties or MVPs than the result has.
func (t *tally) addReported() {
	left := map[event.DeedKind]int{event.Scored: t.team.Score, event.Inflicted: t.match.Casualties(t.side), event.MVP: MVPsDue(t.match, t.rules, t.side)}
	for _, reported := range t.team.Report {
		for kind, count := range reported.Deeds {
			if most, limited := left[kind]; limited {
				count = min(count, most)
				left[kind] -= count
			}
			t.add(reported.Called, kind, count, 0)
		}
	}
	t.add(match.Called{}, event.Scored, left[event.Scored], 0)
	t.add(match.Called{}, event.Inflicted, left[event.Inflicted], 0)
}

// MVPsDue is how many a side has, with any that a handicap or a concession adds.
func MVPsDue(m *match.State, r *tables.Ruleset, side event.Side) int {
	awards := 1 + m.Team(side).BonusMVPs
	switch conceder := m.Quitter(); {
	case m.Stage == event.Friendly && r.Variants.FriendlyRolls != "":
		return 0
	case conceder == "" || r.Variants.Concession == "":
		return awards
	case conceder == side:
		return 0
	}
	return awards + r.Numbers.ConcededMVPs
}

// ReportsMVP reports whether a team's typed sheet names its MVP, in place of a roll.
func ReportsMVP(t *match.Team) bool {
	return slices.ContainsFunc(t.Report, func(line match.Reported) bool { return line.Deeds[event.MVP] > 0 })
}

func (t *tally) addAwards() {
	give := func(kind event.DeedKind, players []match.Called, most int) {
		for _, c := range players[:min(len(players), most)] {
			t.add(c, kind, 1, 0)
		}
	}
	if !ReportsMVP(t.team) {
		give(event.MVP, t.team.MVPs, MVPsDue(t.match, t.rules, t.side))
	}
	give(event.Gifted, t.team.Gifted, GiftsDue(t.match, t.rules, t.side))
}
