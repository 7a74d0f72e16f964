package ocbbl

import (
	"dugout/internal/lookup"
	"dugout/internal/roster"
	"dugout/internal/rules"
	"dugout/internal/rules/manage"
	"dugout/internal/team"
)

// An Order is a coach's order for a college team, carried out as the league's own rules have it.
type Order struct{ manage.Order }

// Make implements [manage.Order].
func (o Order) Make(p *rules.Play, t team.Team) (team.Entry, error) {
	c, err := open(p)
	if err != nil {
		return team.Entry{}, err
	}
	e, err := c.carry(t, o.Order)
	if after := t.After(e); after.Counts[team.AthleticFund] > int(after.Treasury) {
		e.Counts = e.Counts.Plus(team.Counts{team.AthleticFund: max(int(after.Treasury), 0) - after.Counts[team.AthleticFund]}, 1)
	}
	return e, err
}

func (c college) carry(t team.Team, order manage.Order) (team.Entry, error) {
	switch o := order.(type) {
	case manage.Hire:
		return c.hire(t, o)
	case manage.Fire:
		return c.fire(t, o)
	case manage.Buy:
		return c.buy(t, o)
	case manage.Advance:
		return c.advance(t, o)
	case manage.Ready:
		return c.ready(t)
	case manage.Redraft:
		return c.offSeason(t, o)
	case manage.Reopen:
		if hasYears(t) {
			return team.Entry{}, c.Forbid("recruiting", "ocbbl-years-rolled")
		}
	}
	return order.Make(c.Play, t)
}

func inSeason(t team.Team) bool { return t.Phase != team.Drafting && t.Counts[team.OffSeason] == 0 }

func (c college) hire(t team.Team, h manage.Hire) (e team.Entry, err error) {
	switch linemen := t.List(c.Rules).Linemen(); {
	case len(linemen) > 0 && lookup.Among([]string{string(team.WalkOn)}, h.Position):
		p := linemen[0].Player()
		p.Stats = roster.Stats{MA: c.share(p.MA), ST: c.share(p.ST), AG: c.share(p.AG), AV: c.share(p.AV)}
		p.Skills, p.Value = p.Skills.With(roster.Skill{ID: team.WalkOn}), 0
		e, err = h.Rookies(t, p)
	case inSeason(t):
		err = c.Forbid("hiring", "ocbbl-in-season")
	case h.Ally != "":
		e, err = c.hireAllies(t, h)
	default:
		e, err = h.Make(c.Play, t)
	}
	for i := 0; i < len(e.Joins) && t.Phase != team.Drafting; i++ {
		e.Joins[i].Counts = e.Joins[i].Counts.Plus(team.Counts{team.Year: 1}, 1)
	}
	return e, err
}

func (c college) hireAllies(t team.Team, h manage.Hire) (team.Entry, error) {
	race, err := manage.FindRace(c.Rules, h.Ally)
	if err != nil {
		return team.Entry{}, err
	}
	position, ok := race.FindPosition(h.Position)
	if !ok {
		return team.Entry{}, manage.NoPosition(race, h.Position)
	}
	e, err := h.Rookies(t, position.Player())
	e.Gold = c.allyPrice(e.Gold)
	for i := range e.Joins {
		e.Joins[i].Counts = team.Counts{team.Ally: 1}
	}
	return e, err
}

func (c college) allyPrice(listed roster.Gold) roster.Gold {
	return listed * roster.Gold(c.figures.AllyPercent) / 100
}

func (c college) fire(t team.Team, f manage.Fire) (team.Entry, error) {
	e, err := f.Make(c.Play, t)
	if len(e.Leaves) > 0 && e.Leaves[0].Counts[team.Ally] > 0 {
		e.Gold = c.allyPrice(e.Gold)
	}
	return e, err
}

func (c college) buy(t team.Team, b manage.Buy) (team.Entry, error) {
	if b.Count > 0 && inSeason(t) && (b.Item == manage.Apothecary || b.Item == "apprentice") {
		return team.Entry{}, c.Forbid("hiring", "ocbbl-in-season")
	}
	if c.figures.PermanentReroll == 0 || b.Item != manage.Reroll && b.Item != manage.PermanentReroll {
		return b.Make(c.Play, t)
	}
	e, err := manage.Buy{Item: manage.Reroll, Count: b.Count}.Make(c.Play, t)
	if b.Item == manage.PermanentReroll {
		e.Gold *= roster.Gold(c.figures.PermanentReroll)
	} else {
		e.Counts = team.Counts{team.SeasonRerolls: b.Count}
	}
	if after := t.After(e); err == nil && b.Count < 0 && min(after.Counts[team.SeasonRerolls], permanentRerolls(after)) < 0 {
		err = rules.Refuse("team-none-to-return")
	}
	return e, err
}

func permanentRerolls(t team.Team) int { return t.Staff.Rerolls - t.Counts[team.SeasonRerolls] }
