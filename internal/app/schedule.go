package app

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A Draw is a schedule or a bracket, as it would be or has been made.
type Draw struct {
	league.Draw
	SeasonView        // with it in place
	Terms      string // for [Call.ConfirmDraw]

	Now int64

	was league.Record
}

// PreviewDraw works out a schedule, for one division or all, and keeps it for Confirm.
// start is a typed date, or empty for now.
func (c *Call) PreviewDraw(s league.Schedule, division, start string) (d Draw, err error) {
	var ok bool
	if s.Start, ok = league.ParseTime(start); !ok {
		return d, text.Errorf("`start` must be a date such as `2027-03-01`, or a time in UTC such as `2027-03-01 19:00`.")
	}
	if d, err = c.draw(&s, division); err != nil {
		return d, err
	}
	d.Terms = fmt.Sprintf("%s.%d", d.digest(), c.ID)
	asked, err := json.Marshal(s)
	if err != nil {
		return d, err
	}
	return d, c.inLeague(func(a *engine.Action) error {
		coach, err := a.Enrol(a.User)
		if err != nil {
			return err
		}
		return a.Tx.Propose(a.Server, a.Channel, 0, store.Proposal{Command: a.Command, Terms: d.Terms, Coach: coach, Reason: string(asked)})
	})
}

// draw works out a schedule beside the writer.
func (c *Call) draw(s *league.Schedule, division string) (d Draw, err error) {
	var house *engine.House
	var rules string
	if err := c.inLeague(func(a *engine.Action) error { house, rules = a.House, a.League.Rules; return nil }); err != nil {
		return d, err
	}
	server := store.ServerOf(c.Request)
	err = c.readSeason("", func(tx *store.Tx, season league.Season) (err error) {
		if d.SeasonView, err = viewSeason(tx, server, season); err != nil {
			return err
		}
		for i := 0; rules == "" && err == nil && s.Format.Eliminates() && i < len(d.Entries); i++ {
			t, failed := tx.Team(server, d.Entries[i].Team) // with no rules of its own, a league has its rosters' prizes
			rules, err = t.Rules, failed
		}
		return err
	})
	if err == nil && division != "" {
		s.Division, err = d.FindDivision(division)
	}
	if err != nil {
		return d, err
	}
	defer c.Working()()
	dated := *s
	d.Now = c.app.engine.Now().Truncate(time.Minute).UnixMilli()
	dated.Start, dated.Channel, dated.Prizes = cmp.Or(s.Start, d.Now), c.Channel, prizesOf(house.Book(rules).Ruleset)
	d.was, d.Plan = d.Record, d.Clone()
	d.Draw, err = d.Record.Draw(dated)
	return d, err
}

// digest stands for who would play whom.
func (d Draw) digest() string {
	terms := fmt.Append(nil, d.Season.Number)
	for _, r := range d.Rounds {
		for _, f := range d.In(r.RoundID) {
			terms = fmt.Append(terms, f.FixtureID, f.Teams)
		}
	}
	return string(event.DigestOf(terms)[:16])
}

// ConfirmDraw makes the schedule that was previewed, if it would still be the same.
func (c *Call) ConfirmDraw(terms string) (d Draw, err error) {
	var s league.Schedule
	err = c.inLeague(func(a *engine.Action) error {
		asked, err := a.Tx.Proposal(a.Channel, a.Command)
		if err == nil && (asked.Terms != terms || asked.Coach != a.Caller.Number) {
			return c.errLapsed()
		}
		return cmp.Or(err, json.Unmarshal([]byte(asked.Reason), &s))
	})
	if err == nil {
		d, err = c.draw(&s, "")
	}
	if err != nil {
		return d, err
	}
	err = c.inLeague(func(a *engine.Action) error {
		if d.digest() != terms[:16] {
			return errPlanMoved
		}
		if err := checkUnmoved(a.Tx, a.Server, d.was); err != nil {
			return err
		}
		a.Event.Request = event.NewWith("format", s.Format, "division", s.Division, "days", d.Draw.Rounds[0].Days, "start", int(d.Draw.Rounds[0].Opens/1000))
		if s.Format == league.Playoffs {
			a.Play.Say("playoffs-drawn", "teams", s.Teams)
		} else {
			a.Play.Say("schedule-drawn", "count", d.Longest())
		}
		return c.savePlan(a, d.Season.Number, d.was.Plan, d.Plan)
	})
	if errors.Is(err, errPlanMoved) {
		return d, c.errLapsed()
	}
	return d, err
}

func (c *Call) errLapsed() error {
	return text.Errorf("That preview has lapsed or is not yours, so nothing has changed. Type `/%s` for a new one.", c.Command)
}

// Fixtures are those of a season that some options let through.
type Fixtures struct {
	SeasonView
	Listed []league.Fixture
	Now    int64
}

// A FixtureFilter chooses fixtures. Each part is optional.
type FixtureFilter struct {
	Season, Division, Team string
	Round                  int
}

// Fixtures lists a season's, and leaves the filter in a form that a button can carry.
func (c *Call) Fixtures(filter *FixtureFilter) (f Fixtures, err error) {
	var only league.Entrant
	if filter.Team != "" {
		err = c.inLeague(func(a *engine.Action) error {
			t, err := findTeam(a, filter.Team)
			only, filter.Team = entrant(t), TeamRef(t.ID)
			return err
		})
	}
	if err == nil {
		err = c.readSeason(filter.Season, func(tx *store.Tx, season league.Season) (err error) {
			f.SeasonView, err = viewSeason(tx, store.ServerOf(c.Request), season)
			return err
		})
	}
	if err != nil {
		return f, err
	}
	division, err := f.FindDivision(filter.Division)
	if division != 0 {
		filter.Division = league.DivisionRef(division)
	}
	switch last := len(f.Rounds) - 1; {
	case err != nil:
		return f, err
	case last < 0:
		return f, text.Errorf("This season has no fixtures, so any two teams may play. A commissioner draws some with `/league schedule`.")
	case filter.Round > f.Rounds[last].Round:
		return f, text.Errorf("`round` can be at most %d.", f.Rounds[last].Round)
	case only.Team != 0 && f.Entry(only.Team) == nil:
		return f, league.ErrNotEntered(only.Name)
	}
	f.Listed, f.Now = f.Select(filter.Round, division, only.Team), c.app.engine.Now().UnixMilli()
	return f, nil
}
