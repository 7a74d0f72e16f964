package manage

import (
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/tables"
	"dugout/internal/team"
)

// Adjust is a commissioner's word on any figure, which no limit binds. What it leaves out stays as it is.
type Adjust struct {
	Reason  string
	Figures map[string]int // as they should be, by their keys in a team's file
	Count   string         // one of the team's counts, or the player's
	CountTo int

	Player     string
	Skills     []string // to add, or after a minus to take away
	MissesNext *bool
	Status     *team.Status
	Gone       bool
}

// Make implements [Order].
func (a Adjust) Make(p *rules.Play, t team.Team) (e team.Entry, err error) {
	staff, treasury := t.Staff, int(t.Treasury)
	others := a.set(map[string]*int{
		"treasury": &treasury, "rerolls": &staff.Rerolls, "dedicated_fans": &staff.DedicatedFans, "fan_factor": &staff.FanFactor,
		"apothecaries": &staff.Apothecaries, "assistants": &staff.Assistants, "cheerleaders": &staff.Cheerleaders,
	})
	e = team.Entry{Kind: team.Adjusted, Reason: a.Reason, Gold: roster.Gold(treasury) - t.Treasury, Staff: staff.Plus(t.Staff, -1)}
	switch {
	case a.Player != "":
		err = a.player(p, t, &e)
	case others || a.Skills != nil || a.MissesNext != nil || a.Status != nil || a.Gone:
		err = rules.Refuse("team-adjust-whom")
	default:
		e.Counts, err = a.count(t.Counts, append(team.OwnedCounts(p.Book.Ruleset), team.RerollPrice))
	}
	if err == nil && e.Leaves == nil && reflect.DeepEqual(t.After(e), t.After(team.Entry{Kind: e.Kind})) {
		err = rules.Refuse("team-adjust-what")
	}
	return e, err
}

// set gives some figures their new values, and reports whether any others are wanted.
func (a Adjust) set(figures map[string]*int) (others bool) {
	for id, value := range a.Figures {
		if figure := figures[id]; figure != nil {
			*figure = value
		} else {
			others = true
		}
	}
	return others
}

func (a Adjust) player(p *rules.Play, t team.Team, e *team.Entry) error {
	was, err := FindPlayer(t.Players, a.Player)
	if number, _ := strconv.Atoi(a.Player); err != nil && number > 0 && number <= team.MaxNumber && !a.Gone && a.describesPlayer() {
		was, err = team.Player{Player: roster.Player{ID: t.LastPlayer + 1, Number: number}}, nil
		e.Joins = []team.Player{was}
	}
	if err != nil || a.Gone {
		e.Leaves = []team.Player{was}
		return err
	}
	now, value := was, int(was.Value)
	figures := map[string]*int{"spp": &now.SPP, "niggles": &now.Niggles, "advances": &now.Advances, "value": &value}
	for _, s := range tables.AllStats() {
		figures[string(s)] = s.In(&now.Stats)
	}
	a.set(figures)
	c := team.PlayerChange{
		ID: was.ID, Earned: now.SPP - was.SPP, Niggles: now.Niggles - was.Niggles, Advances: now.Advances - was.Advances,
		Value: roster.Gold(value) - was.Value, Stats: now.Plus(was.Stats, -1), MissesNext: a.MissesNext, Status: a.Status,
	}
	if c.Advances != 0 {
		c.Offer = &team.Offer{}
	}
	if c.Counts, err = a.count(was.Counts, team.PlayerCounts(p.Book.Ruleset)); err == nil {
		err = a.skills(p.Book.Lists(), was, &c)
	}
	e.Changes = []team.PlayerChange{c}
	return err
}

// describesPlayer reports whether it has enough figures for a new one.
func (a Adjust) describesPlayer() bool {
	return min(a.Figures["ma"], a.Figures["st"], a.Figures["ag"], a.Figures["av"]) > 0
}

func (a Adjust) skills(lists *tables.Lists, player team.Player, c *team.PlayerChange) error {
	for _, typed := range a.Skills {
		name, removing := strings.CutPrefix(typed, "-")
		skill, known := lists.FindSkill(strings.TrimPrefix(name, "+"))
		has := player.After(*c).Skills
		own, had := has.Find(skill.ID)
		switch {
		case removing && slices.Contains(has, skill):
			c.Loses = c.Loses.With(skill)
		case removing && had:
			c.Loses = c.Loses.With(own)
		case !removing && known && !slices.Contains(has, skill):
			c.Gains = c.Gains.With(skill)
		default:
			return rules.Refuse("team-adjust-skill", "typed", typed)
		}
	}
	return nil
}

// count changes one that is kept already, or that always may be.
func (a Adjust) count(counts team.Counts, always []string) (team.Counts, error) {
	known := slices.Compact(slices.Sorted(slices.Values(slices.AppendSeq(always, maps.Keys(counts)))))
	switch {
	case a.Count == "":
		return nil, nil
	case !slices.Contains(known, a.Count):
		return nil, rules.Refuse("team-adjust-figure", "known", known)
	case !team.Counts{a.Count: a.CountTo}.InRange():
		return nil, rules.Refuse("team-adjust-range")
	}
	return team.Counts{a.Count: a.CountTo - counts[a.Count]}, nil
}
