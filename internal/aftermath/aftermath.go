// Package aftermath works out what a match does to a team, and the entry that brings
// the team into line with that, whatever the match has done to it so far. Confirming,
// a late roll, an amendment and a voiding are thus all the same step.
package aftermath

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/sheet"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Of is all that a match does to one side's roster. Those who join have ids below 0.
func Of(m *match.State, r *tables.Ruleset, side event.Side) team.Entry {
	t, e := m.Team(side), team.Entry{}
	if m.Stage != event.Friendly {
		e.Played = 1
	}
	if !r.HasTournament() {
		e.Gold = -m.TreasurySpent(side)
	}
	if sheet.Idle(m, r) {
		return e
	}
	lines, lasts := sheet.Of(m, r, side), !r.HasTournament()
	for _, p := range t.Players {
		switch line := lines.Find(p.Ref); {
		case !lasts && p.Hired == "":
			e.Changes = append(e.Changes, career(m, p, line))
		case lasts && slices.Contains([]event.Hireling{"", event.Journeyman, event.Freebooter}, p.Hired):
			addPlayer(&e, m, r, p, line)
		}
	}
	if lasts {
		for _, p := range t.Players {
			if p.Hired == event.Raised && hasRoom(t, r, e) && !hasNoDead(m, r, side.Other()) {
				addPlayer(&e, m, r, p, lines.Find(p.Ref))
			}
		}
		e.Phase = team.Spending
		addTakings(&e, m, r, side)
	}
	return e
}

// hasRoom reports whether a team list had a free place at full time, once an entry's leavers had gone.
func hasRoom(t *match.Team, r *tables.Ruleset, e team.Entry) bool {
	listed := -dying(e, sum{})
	for _, p := range t.Players {
		if p.Hired == "" {
			listed++
		}
	}
	return r.Draft.MaxPlayers == 0 || listed < r.Draft.MaxPlayers
}

// hasNoDead reports whether a side's sheet was typed, and leaves nobody to be raised.
func hasNoDead(m *match.State, r *tables.Ruleset, side event.Side) bool {
	return m.Team(side).Report != nil && !slices.ContainsFunc(sheet.Of(m, r, side), func(line sheet.Line) bool { return line.Dead })
}

// Walkover is what a side takes from a fixture that was given up unplayed: gold, fans and MVPs.
func Walkover(m *match.State, r *tables.Ruleset, side event.Side) (e team.Entry) {
	addTakings(&e, m, r, side)
	for _, mvp := range m.Team(side).MVPs {
		if p := m.Player(mvp.Who); p != nil {
			e.Changes = append(e.Changes, team.PlayerChange{ID: p.ID, Earned: r.SPP.MVP, Counts: team.Counts{team.MVPs: 1}})
		}
	}
	return e
}

func addTakings(e *team.Entry, m *match.State, r *tables.Ruleset, side event.Side) {
	var winnings roster.Gold
	if thousands := m.Team(side).Winnings; thousands != nil {
		winnings = tables.Price(*thousands).Gold()
	}
	e.Gold += winnings
	for _, c := range m.Team(side).Carried {
		if c.Phase == event.HeisOrcPhase && !holds(m, r, c, sheet.Of(m, r, side).Find(c.Player)) {
			continue
		}
		if e.Gold += c.Gold; r.Variants.Fans == tables.FansDedicated {
			e.Staff.DedicatedFans += c.Fans
		} else {
			e.Staff.FanFactor += c.Fans
		}
		if c.Player == 0 {
			e.Counts = e.Counts.Plus(c.Counts, 1)
		}
	}
	if over := e.Counts[team.AthleticFund] - int(winnings)*r.College.FundPercent/100; over > 0 { // the winnings have fallen since
		e.Counts = e.Counts.Plus(team.Counts{team.AthleticFund: over}, -1)
	}
}

func career(m *match.State, p *match.Player, line sheet.Line) team.PlayerChange {
	deeds := team.Counts{
		team.Touchdowns: line.Deeds[event.Scored], team.Casualties: line.Deeds[event.Inflicted], team.MVPs: line.Deeds[event.MVP],
		team.Completions: line.Deeds[event.Completion], team.Interceptions: line.Deeds[event.Interception],
	}
	if m.Where(p) != match.Missing && p.Hired != event.Raised {
		deeds[team.Games] = 1
	}
	return team.PlayerChange{ID: p.ID, Earned: line.SPP, Counts: deeds.Plus(nil, 0)}
}

func addPlayer(e *team.Entry, m *match.State, r *tables.Ruleset, p *match.Player, line sheet.Line) {
	c, misses, leaves := career(m, p, line), line.Misses, line.Dead
	if p.Hired != "" {
		c.ID = roster.PlayerID(-1 - len(e.Joins))
		e.Joins = append(e.Joins, recruit(p, c.ID))
	}
	for _, carried := range m.Team(p.Ref.Side()).Carried {
		if carried.Player == p.Ref && holds(m, r, carried, line) {
			c = plus(c, team.PlayerChange{
				Value: carried.Value, Niggles: carried.Niggles, Stats: carried.Stats, Injured: carried.Injured,
				Counts: carried.Counts, Gains: carried.Gains, Loses: carried.Loses,
			}, 1)
			misses, leaves = misses || carried.Misses, leaves || carried.Leaves
		}
	}
	c.Niggles += line.Niggles
	for _, stat := range line.Worsens {
		if worse, ok := r.Lists().Worsened(p.Listed.Plus(c.Stats, 1), stat); ok {
			c.Stats = worse.Plus(p.Listed.Stats, -1)
			*stat.In(&c.Injured)++
		}
	}
	if misses != p.Listed.MissesNext {
		c.MissesNext = &misses
	}
	if e.Changes = append(e.Changes, c); leaves {
		e.Leaves = append(e.Leaves, team.Player{Player: roster.Player{ID: c.ID}})
	}
}

// holds reports whether the cause of a roll for a player still stands.
func holds(m *match.State, r *tables.Ruleset, c event.Carried, line sheet.Line) bool {
	switch c.Phase {
	case event.WeaponPhase, event.SuspensionPhase:
		return m.LostToWeapon(c.Player)
	case event.DesertionPhase:
		return m.Quitter() == c.Side
	case event.GettingEvenPhase:
		return line.Misses
	case event.HeisOrcPhase:
		return !line.Dead && m.Player(c.Player).SPP+line.SPP >= r.College.ProSPP
	default:
		return true
	}
}

// recruit is a hireling as one of the team. All but the raised wait to be hired.
func recruit(p *match.Player, id roster.PlayerID) team.Player {
	joined := team.Player{Player: p.Listed, Status: team.Journeyman, Fee: p.Listed.Value, Earned: p.Listed.SPP}
	if joined.ID = id; p.Hired == event.Raised {
		joined.Status = team.Active
	}
	if joined.SPP > 0 { // they were given just enough for the skills that they have
		joined.Advances = len(joined.Skills)
	}
	return joined
}
