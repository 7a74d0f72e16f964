package app

import (
	"cmp"
	"errors"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// planFor is the part of its season's plan that a result needs. A new result is of the season in play.
func planFor(a *engine.Action, r *league.Result) (league.Plan, error) {
	if r.Season == 0 {
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return league.Plan{}, err
		}
		r.Season = season.Number
	}
	return a.Tx.PlanFor(a.Server, r.Season, r.Match, r.Teams.Home.Coach, r.Teams.Away.Coach)
}

// planToFill is the whole plan for a change to a result, whose teams may have other coaches
// by now, and on which other teams' fixtures may rest.
func planToFill(a *engine.Action, was league.Result, now *league.Result) (league.Plan, error) {
	if was.Match != 0 {
		return a.Tx.Plan(a.Server, now.Season)
	}
	return planFor(a, now)
}

// fillFixture gives a result that is about to be saved its fixture, or reopens one that it no longer fills.
func (c *Call) fillFixture(a *engine.Action, was league.Result, r *league.Result) error {
	before, err := planToFill(a, was, r)
	if err != nil {
		return err
	}
	plan, counted := before.Clone(), r.Counts()
	if _, err := plan.Fit(was, r); err != nil {
		return err
	}
	if counted && !r.Counts() {
		a.Play.Say("no-fixture")
	}
	if was.Match == 0 && plan.Equal(before) {
		return nil
	}
	if err := repayPrizes(a, r.Season, plan); err != nil {
		return err
	}
	return c.savePlan(a, r.Season, before, plan)
}

// draftFixture works out what an amendment would do to the fixtures, and changes nothing.
func draftFixture(a *engine.Action, d *league.Decision) error {
	plan, err := planToFill(a, d.Was, &d.Now)
	if err != nil {
		return err
	}
	d.Impact = plan.Impact(d.Was, d.Now)
	counted := d.Now.Counts()
	f, err := plan.Fit(d.Was, &d.Now)
	if d.NoFixture = counted && !d.Now.Counts(); f != nil {
		d.Round = plan.Round(f.RoundID)
	}
	return err
}

// takeFixture makes the action's match the next fixture between its teams, with their names
// and its stage. If the season has fixtures but none for them, the match is a friendly.
func takeFixture(a *engine.Action) error {
	m, next := a.Play.Match, playedResult(a)
	if m.SeatOpen() || m.Ended != nil {
		return nil
	}
	before, err := planFor(a, &next)
	if err != nil || len(before.Rounds) == 0 {
		return err
	}
	plan := before.Clone()
	held := plan.Of(m.Number)
	f, home := plan.Next(next)
	switch official := leagueRules(a); {
	case m.Billed == event.Friendly || official != nil && official.Name != m.RulesName:
		plan.Release(m.Number)
	case a.Match != nil && m.Number == a.Match.Number && held != nil && f == held && m.Stage == plan.Round(f.RoundID).Stage(*f):
	case held != nil && f != held && m.Rolled:
		return text.Errorf("This match is a fixture, so its teams cannot change once dice have been rolled.")
	case f == nil:
		plan.Release(m.Number)
		a.Play.Change(event.Staged{Stage: event.Friendly})
		a.Play.Say("no-fixture")
	case f.Playing != 0 && f != held:
		return league.ErrRunning(f.Playing)
	default:
		plan.Release(m.Number)
		f.Playing = m.Number
		bill(a, plan, *f, home)
	}
	return a.Tx.SavePlan(a.Server, next.Season, before, plan)
}

// bill gives a match the stage and the names of its fixture, whose home team has one of its sides.
func bill(a *engine.Action, plan league.Plan, f league.Fixture, home event.Side) {
	stage := plan.Round(f.RoundID).Stage(f)
	a.Play.Change(event.Staged{Stage: stage})
	for _, side := range event.Sides() {
		team := f.Teams.Away
		if side == home {
			team = f.Teams.Home
		}
		if name := plan.Entry(team).Name; a.Play.Match.Team(side).Name == "" && name != "" {
			a.Play.Change(event.Named{Side: side, Name: a.Play.Keep(name)})
		}
	}
	a.Play.Say("fixture-started", "round", f.Round, "stage", stage)
}

// forfeit fills a fixture with a result that was not played. With no conceder, both teams lose.
func forfeit(a *engine.Action, p league.Plan, id league.FixtureID, conceder event.Side) (r league.Result, err error) {
	f := p.Fixture(id)
	r = league.Result{
		At: a.Event.At, Channel: a.Channel, Stage: p.Round(id.RoundID).Stage(*f), Host: event.Home, Conceder: conceder,
		Terms: league.TermsOf(a.Play.Book.Ruleset), Confirmed: true, Recorded: true, Unplayed: true, Ruled: true,
	}
	for _, side := range event.Sides() {
		e := p.Entry(*f.Teams.Of(side))
		*r.Teams.Of(side) = league.Team{ID: e.Team, Name: e.Name, Coach: e.Coach, NamedBy: e.Coach}
	}
	season, err := a.Tx.Season(a.Server)
	if err != nil {
		return r, err
	}
	if r.Match, err = a.Tx.NextMatch(a.Server); err != nil {
		return r, err
	}
	r.Season = season.Number
	f.Fill(r)
	a.Play.Say("fixture-forfeited", "match", r.Match, "round", id.Round)
	return r, cmp.Or(a.Tx.SaveResult(a.Server, r), payWalkover(a, r))
}

// A Kickoff is a fixture that has been started.
type Kickoff struct {
	Seats    Seats
	Thread   chat.ChannelID // which the call is now in; empty if the match is where it was asked for
	NoThread text.Phrase    // why
}

// errRehearsed takes back an action that was run only to see whether it would be refused.
var errRehearsed = errors.New("rehearsed")

// StartFixture starts the caller's fixture in a round, or with no round their next. It
// opens a thread for it, with a title made from the fixture's round and teams.
func (c *Call) StartFixture(season int, round league.RoundID, title func(league.Round, event.BySide[string]) string) (k Kickoff, err error) {
	var start Fixture
	var name string
	var key struct {
		store.Server
		league.FixtureID
	}
	c.Command, c.Args, c.Options = "match start", chat.Args{}, nil
	_, err = c.Do(func(a *engine.Action) error {
		plan, f, err := ownFixture(a, season, round)
		if err == nil {
			start, err = fixtureToStart(a, plan, f)
		}
		if err != nil {
			return err
		}
		key.Server, key.FixtureID, name = a.Server, f.FixtureID, title(plan.Round(f.RoundID), start.Names)
		return cmp.Or(startMatch(a, start), errRehearsed) // so that a refusal leaves no empty thread
	})
	if !errors.Is(err, errRehearsed) {
		return k, err
	}
	if _, busy := c.app.starting.LoadOrStore(key, true); busy {
		return k, text.Errorf("That match is being started already.")
	}
	defer c.app.starting.Delete(key)
	k.Thread, err = c.Transport.OpenThread(c.Context, c.Channel, name)
	if refusal, ok := errors.AsType[*chat.PostError](err); ok {
		k.NoThread = refusal.Reason
	} else if err != nil {
		return k, err
	}
	c.Channel, c.Playing = cmp.Or(k.Thread, c.Channel), nil
	k.Seats, err = c.StartMatch(start)
	return k, err
}

// ownFixture finds the caller's first fixture that can be started.
func ownFixture(a *engine.Action, season int, round league.RoundID) (league.Plan, league.Fixture, error) {
	inPlay, plan, err := planInPlay(a.Tx, a.Server)
	if err == nil && inPlay != season {
		err = text.Errorf("That button is from season %d, which is over.", season)
	}
	if err != nil {
		return plan, league.Fixture{}, err
	}
	teams, playing := plan.Teams(), 0
	for _, f := range plan.Open(plan.Fixtures) {
		theirs := teams[f.Teams.Home].Coach == a.Caller.Number || teams[f.Teams.Away].Coach == a.Caller.Number
		switch {
		case !theirs || round.Round != 0 && f.Round != round.Round || round.Division != 0 && f.Division != round.Division:
		case f.Playing == 0 && (playing == 0 || round.Round != 0):
			return plan, f, nil
		default:
			playing = cmp.Or(playing, f.Playing)
		}
	}
	if playing == 0 {
		return plan, league.Fixture{}, text.Errorf("You have no fixture to play there. `/league fixtures` shows who has.")
	}
	m, err := a.Tx.Match(a.Server, playing)
	return plan, league.Fixture{}, cmp.Or[error](err, text.Errorf("Your fixture is being played as match %d, in %s.", playing, text.Channel(string(m.Channel))))
}

// fixtureToStart has the league's rules, or failing that a roster's, or the channel's.
func fixtureToStart(a *engine.Action, plan league.Plan, f league.Fixture) (Fixture, error) {
	start := Fixture{Rules: a.League.Rules, Stage: plan.Round(f.RoundID).Stage(f), scheduled: &f.FixtureID}
	for _, side := range event.Sides() {
		t, err := a.Tx.Team(a.Server, *f.Teams.Of(side))
		if err != nil {
			return start, err
		}
		switch coach, err := a.Tx.CoachByNumber(a.Server, t.Coach); {
		case err != nil:
			return start, err
		case coach.User == "":
			return start, text.Errorf("The other team has no coach. A commissioner can give it one with `/team transfer`, or use `/league withdraw`.")
		}
		*start.Names.Of(side), *start.coaches.Of(side), start.Rules = t.Name, t.Coach, cmp.Or(start.Rules, t.Rules)
	}
	if start.coaches.Home == start.coaches.Away {
		return start, text.Errorf("You coach both of those teams. A commissioner can give one a stand-in with `/team transfer`.")
	}
	if a.RulesChosen() {
		start.Rules = cmp.Or(start.Rules, a.Play.Book.Name)
	}
	return start, nil
}

// reserve marks a fixture as the one that the action's new match is for, where its teams have several.
func reserve(a *engine.Action, id league.FixtureID, coaches event.BySide[event.Coach]) error {
	var r league.Result
	r.Teams.Home.Coach, r.Teams.Away.Coach = coaches.Home, coaches.Away
	before, err := planFor(a, &r)
	if err != nil {
		return err
	}
	plan := before.Clone()
	f := plan.Fixture(id)
	if f == nil || !plan.IsOpen(*f) || f.Playing != 0 {
		return text.Errorf("That match is being started already.")
	}
	f.Playing = a.Event.Match
	return a.Tx.SavePlan(a.Server, r.Season, before, plan)
}
