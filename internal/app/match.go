package app

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Seats is who coaches each team of a match. An open seat has nobody.
type Seats = event.BySide[chat.User]

// Status finds the running match.
func (c *Call) Status() (Seats, error) { return c.seating(needMatch) }

func needMatch(a *engine.Action) error {
	if a.Match == nil {
		return ErrNoMatch
	}
	return nil
}

// seating runs an act, and finds who then coaches the match, if there is one.
func (c *Call) seating(act func(*engine.Action) error) (seats Seats, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		if err := act(a); err != nil {
			return err
		}
		m := a.Match
		if a.Play.InMatch() {
			m = a.Play.Match
		}
		if m == nil {
			return nil
		}
		for _, side := range event.Sides() {
			coach, err := a.Tx.CoachByNumber(a.Server, m.Team(side).Coach)
			if err != nil {
				return err
			}
			*seats.Of(side) = chat.User{ID: coach.User, Name: coach.Name}
		}
		return nil
	})
	return seats, err
}

// A Fixture is a match that the caller would play at home. All of it is optional.
type Fixture struct {
	Opponent chat.UserID
	Names    event.BySide[string]
	Rules    string // as typed
	Stage    event.Stage

	scheduled *league.FixtureID // if it is one of the season's, which has its own coaches
	coaches   event.BySide[event.Coach]
}

// StartMatch opens a match in the channel.
func (c *Call) StartMatch(f Fixture) (Seats, error) {
	return c.seating(func(a *engine.Action) error {
		if a.Match != nil {
			return text.Errorf("Match %d is still running here. Finish it with `/match end` or `/match abandon`, or start yours in a thread.", a.Match.Number)
		}
		return startMatch(a, f)
	})
}

func startMatch(a *engine.Action, f Fixture) (err error) {
	start := rules.Start{Started: event.Started{Stage: cmp.Or(f.Stage, event.League)}, Names: f.Names, League: leagueRules(a)}
	if f.Opponent == a.User.ID {
		return text.Errorf("You cannot be your own opponent. Leave out `opponent` to play both teams.")
	}
	if start.Home, err = a.Enrol(a.User); err == nil && f.Opponent != "" {
		start.Away, err = enrol(a, "opponent", f.Opponent)
	}
	if err == nil && f.Rules != "" {
		err = useRules(a, f.Rules)
	} else if err == nil {
		err = useTeamRules(a, f.Names.Home, start.Home)
	}
	if err == nil {
		err = a.OpenMatch()
	}
	if err == nil && f.scheduled != nil {
		start.Home, start.Away, err = f.coaches.Home, f.coaches.Away, reserve(a, *f.scheduled, f.coaches)
	}
	if err != nil {
		return err
	}
	return resolveInLeague(a, start)
}

func useRules(a *engine.Action, asked string) error {
	r, err := findRuleset(a, asked)
	if err != nil {
		return err
	}
	a.Play.Book.Ruleset = r
	return a.KeepRules()
}

// ChooseRules chooses for the match if one is running, and for the channel either way.
func (c *Call) ChooseRules(asked string) (Seats, error) {
	return c.seating(func(a *engine.Action) error {
		if a.Match != nil && !a.Caller.MayPlay() {
			return a.MustPlay()
		}
		r, err := findRuleset(a, asked)
		if err == nil {
			err = resolveInLeague(a, rules.ChooseRules{Rules: r, League: leagueRules(a)})
		}
		if err != nil {
			return err
		}
		return a.KeepRules()
	})
}

// RulesetLabel is how a ruleset is suggested.
func RulesetLabel(r *tables.Ruleset) string { return r.Name + ": " + r.Title }

// findRuleset reads the rules option: a name, a title or a whole suggestion.
func findRuleset(a *engine.Action, asked string) (*tables.Ruleset, error) {
	var names text.AnyOf
	for _, r := range a.Play.Book.Library.Rulesets() {
		if slices.Contains([]string{tables.Slug(r.Name), tables.Slug(r.Title), tables.Slug(RulesetLabel(r))}, tables.Slug(asked)) {
			a.Play.Understood("rules", r.Name)
			return r, nil
		}
		names = append(names, r.Name)
	}
	return nil, text.Errorf("There are no rules called “%s”. Choose %s.", asked, names)
}

// Joined is a seat taken, and what was done before that would have needed its coach's leave.
type Joined struct {
	Seats     Seats
	Unopposed []event.Event
	Undone    map[int]bool
}

// Join gives the caller the open seat, or accepts the match for a team that was fielded unasked.
func (c *Call) Join() (j Joined, err error) {
	j.Seats, err = c.seating(func(a *engine.Action) error {
		if err := needMatch(a); err != nil {
			return err
		}
		if side := invitedSide(a); side != "" && a.Caller.Side != side.Other() {
			return accept(a, side)
		}
		coach, err := a.Enrol(a.User)
		if err != nil {
			return err
		}
		a.StepIn(event.Away)
		return resolveInLeague(a, rules.Join{Coach: coach})
	})
	if err != nil || !event.Has[event.Joined](c.Result.Event.Changes) {
		return j, err
	}
	err = c.read(func(tx *store.Tx) (err error) {
		j.Unopposed, err = tx.MatchEvents(store.ServerOf(c.Request), c.Result.Match.Number)
		return err
	})
	j.Undone = map[int]bool{}
	for _, e := range j.Unopposed {
		j.Undone[e.Supersedes] = j.Undone[e.Supersedes] || e.Why == event.Undo
	}
	j.Unopposed = slices.DeleteFunc(j.Unopposed, func(e event.Event) bool {
		return (!j.Undone[e.N] || len(e.Dice) == 0) && !event.Has[event.Unopposed](e.Changes)
	})
	return j, err
}

// resolveInLeague follows an input that settles a match's coaches, names or rules with
// the league's checks: whose the teams are, rematches, and whose turn it is to be at home.
func resolveInLeague(a *engine.Action, input rules.Input) error {
	if err := input.Resolve(a.Play); err != nil || !a.Play.InMatch() {
		return err
	}
	if err := takeFixture(a); err != nil {
		return err
	}
	if err := fieldTeams(a); err != nil {
		return err
	}
	next, swaps := playedResult(a), a.Play.Book.Variants.HomeSwaps
	if a.Play.Match.SeatOpen() || next.Terms.RematchFine == 0 && !swaps {
		return nil
	}
	history, err := historyOf(a, next)
	if m := history.Rematch(next); m.Side != "" {
		a.Play.Say("rematch", "warning", m.Fact())
	}
	if side, last := history.DueHome(next); swaps && side != "" {
		a.Play.Say("due-at-home", "match", last).For(side, 0)
		a.Play.Hint("roll-home-bonus")
	}
	return err
}

// PlayAndSeat runs one procedure of the rules, and finds who coaches the match.
func (c *Call) PlayAndSeat(input rules.Input) (Seats, error) {
	return c.seating(func(a *engine.Action) error { return input.Resolve(a.Play) })
}
