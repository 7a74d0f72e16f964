package aftermath

import (
	"maps"
	"reflect"
	"slices"

	"dugout/internal/roster"
	"dugout/internal/team"
)

// A Ledger is a team, and what one match has done to it so far.
type Ledger struct {
	Team    team.Team
	Applied []team.Entry
	// Later is whether the team has played since. Absences have then been served, and journeymen have gone.
	Later bool
	// Amending is whether the result is being corrected, which may yet raise a player.
	Amending   bool
	MaxPlayers int
}

// Difference returns the entry that makes the match's entries add up to want, or false
// if they do. It may leave the team in debt, of gold or of star player points.
func (l Ledger) Difference(want team.Entry) (team.Entry, bool) {
	had := sumOf(l.Applied)
	e := team.Entry{
		Played: want.Played - had.Played, Gold: want.Gold - had.Gold, Staff: want.Staff.Plus(had.Staff, -1),
		Counts: want.Counts.Plus(had.Counts, -1), Phase: l.phase(want.Phase, had.Phase),
	}
	e.Staff.DedicatedFans = max(e.Staff.DedicatedFans, min(1-l.Team.Staff.DedicatedFans, 0))
	if l.Later { // otherwise it goes back to what it was, which may be 0
		e.Staff.FanFactor = max(e.Staff.FanFactor, min(1-l.Team.Staff.FanFactor, 0))
	}
	e.Staff.FanFactor = max(e.Staff.FanFactor, -l.Team.Staff.FanFactor)
	if spent := -e.Counts[team.AthleticFund] - l.Team.Counts[team.AthleticFund]; spent > 0 {
		e.Counts = e.Counts.Plus(team.Counts{team.AthleticFund: spent}, 1)
	}
	ids := l.join(&e, want, had)
	wanted := sumOf([]team.Entry{renumbered(want, ids)})
	l.bringBack(&e, wanted, had)
	for _, p := range l.Team.After(e).Players {
		c := plus(wanted.changes[p.ID], had.changes[p.ID], -1)
		if !l.Later && wanted.flipped[p.ID] != had.flipped[p.ID] {
			c.MissesNext = wanted.changes[p.ID].MissesNext
			if had.flipped[p.ID] {
				c.MissesNext = new(!*had.changes[p.ID].MissesNext)
			}
		}
		if !reflect.DeepEqual(c, team.PlayerChange{}) {
			c.ID = p.ID
			e.Changes = append(e.Changes, c)
		}
		if l.leaves(p, wanted, had) {
			e.Leaves = append(e.Leaves, p.After(c))
		}
	}
	return e, !reflect.DeepEqual(e, team.Entry{})
}

// phase makes expensive mistakes due once for a match, and not at all for one that is voided in time.
func (l Ledger) phase(want, had team.Phase) team.Phase {
	switch now := l.Team.Phase; {
	case l.Later:
	case want == team.Spending && had != team.Spending && now == team.Ready:
		return team.Spending
	case want == "" && had == team.Spending && now == team.Spending:
		return team.Ready
	}
	return ""
}

// join adds the hirelings if the match never has, and returns the ids of those who have joined.
func (l Ledger) join(e *team.Entry, want team.Entry, had sum) map[roster.PlayerID]roster.PlayerID {
	ids := map[roster.PlayerID]roster.PlayerID{}
	for i, p := range want.Joins {
		now := l.Team.After(*e)
		switch full := l.MaxPlayers > 0 && len(now.Those(team.Player.Hired))-dying(want, had) >= l.MaxPlayers; {
		case i < len(had.joined):
			ids[p.ID] = had.joined[i].ID
		case (had.Phase != "" || l.Later) && (!p.Hired() || !l.Amending) || p.Hired() && full:
			return ids
		default:
			ids[p.ID], p.ID = now.LastPlayer+1, now.LastPlayer+1
			e.Joins = append(e.Joins, inFreeShirt(now, p))
		}
	}
	return ids
}

// dying counts the team's own players whom an entry has yet to take away.
func dying(e team.Entry, had sum) int {
	return len(slices.DeleteFunc(slices.Clone(e.Leaves), func(p team.Player) bool { return p.ID < 0 || had.gone[p.ID].ID != 0 }))
}

func inFreeShirt(t team.Team, p team.Player) team.Player {
	if slices.ContainsFunc(t.Players, func(q team.Player) bool { return q.Number == p.Number }) {
		p.Number = t.FreeNumber()
	}
	return p
}

// bringBack returns those whom the match took away, and now does not.
func (l Ledger) bringBack(e *team.Entry, wanted, had sum) {
	for _, id := range slices.Sorted(maps.Keys(had.gone)) {
		p, now := had.gone[id], l.Team.After(*e)
		_, stillGone := wanted.gone[id]
		if !stillGone && (!had.brought(id) || wanted.brought(id)) && (p.Hired() || now.Phase == team.Spending && !l.Later) {
			e.Joins = append(e.Joins, inFreeShirt(now, p))
		}
	}
}

// leaves spares a journeyman whom the coach has paid for, even if the match no longer brings them.
func (l Ledger) leaves(p team.Player, wanted, had sum) bool {
	if _, gone := wanted.gone[p.ID]; gone {
		return true
	}
	i := slices.IndexFunc(had.joined, func(q team.Player) bool { return q.ID == p.ID })
	return i >= 0 && !wanted.brought(p.ID) && had.joined[i].Hired() == p.Hired()
}

// renumbered gives an entry's hirelings their ids. Any that has none keeps one that no player has.
func renumbered(e team.Entry, ids map[roster.PlayerID]roster.PlayerID) team.Entry {
	rename := func(id *roster.PlayerID) {
		if given, ok := ids[*id]; ok {
			*id = given
		}
	}
	e.Joins, e.Changes, e.Leaves = slices.Clone(e.Joins), slices.Clone(e.Changes), slices.Clone(e.Leaves)
	for i := range e.Joins {
		rename(&e.Joins[i].ID)
	}
	for i := range e.Changes {
		rename(&e.Changes[i].ID)
	}
	for i := range e.Leaves {
		rename(&e.Leaves[i].ID)
	}
	return e
}
