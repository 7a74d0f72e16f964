package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/tables"
	"dugout/internal/text"
)

// Describe gives a team's name and details.
func (c *Call) Describe(d rules.Describe) error {
	_, err := c.Do(func(a *engine.Action) error {
		if err := checkLate(a, d); err != nil {
			return err
		}
		if err := d.Resolve(a.Play); err != nil {
			return err
		}
		if d.Name != "" {
			if err := takeFixture(a); err != nil {
				return err
			}
		}
		return fieldTeams(a)
	})
	return err
}

// checkLate lets a match that is over take details only if a result waits for some of them.
func checkLate(a *engine.Action, d rules.Describe) error {
	side, err := a.Play.Acting(d.Side)
	if err != nil || a.Match.Ended == nil {
		return err
	}
	wanted := a.Play.Wanted(side)
	switch {
	case !slices.ContainsFunc(d.Details, func(g rules.Given) bool { return slices.Contains(wanted, g.Detail) }):
		return engine.ErrNoMatch
	case d.Name != "":
		return text.Errorf("Match %d is over, so leave out `name`. `/league amend` changes a result's names.", a.Match.Number)
	}
	return nil
}

// A DetailsForm asks for some of a team's details.
type DetailsForm struct {
	Side    event.Side
	Details []event.Detail
	// Team is the team as it stands, and Earlier is its coach's in their last match, or blank.
	Team, Earlier *match.Team
}

// TeamForm asks for the details that the match's rules use. A form has room for
// five things, so the rarer ones are on a second.
func (c *Call) TeamForm(named event.Side, second bool) (form DetailsForm, err error) {
	result, err := c.Do(func(a *engine.Action) (err error) {
		if a.Match.Ended != nil {
			return engine.ErrNoMatch
		}
		form.Side, err = a.Play.Acting(named)
		return err
	})
	if err != nil {
		return form, err
	}
	following, worth := event.FanFactor, event.Rating
	if result.Book.Variants.Fans == tables.FansDedicated {
		following, worth = event.DedicatedFans, event.TeamValue
	}
	form.Details = []event.Detail{event.Rerolls, following, event.Cheerleaders, event.Assistants}
	if second {
		form.Details = []event.Detail{worth, event.Apothecaries, event.Bribes, event.Kegs}
	}
	return c.withTeams(form, result.Match)
}

// WantedForm asks for those of the caller's details that a result waits for.
func (c *Call) WantedForm() (form DetailsForm, err error) {
	result, err := c.Do(func(a *engine.Action) (err error) {
		if form.Side, err = a.Play.Owing(); err == nil {
			form.Details = a.Play.Wanted(form.Side)
		}
		return err
	})
	if err != nil {
		return form, err
	}
	return c.withTeams(form, result.Match)
}

func (c *Call) withTeams(form DetailsForm, m *match.State) (DetailsForm, error) {
	form.Team, form.Earlier = m.Team(form.Side), &match.Team{}
	server, coach := store.ServerOf(c.Request), form.Team.Coach
	err := c.read(func(tx *store.Tx) error {
		found, err := tx.PreviousMatch(server, coach, m.Number)
		if err != nil || found.Number == 0 || coach == 0 {
			return err
		}
		events, err := tx.MatchEvents(server, found.Number)
		earlier := match.Fold(events)
		form.Earlier = earlier.Team(earlier.SideOf(coach))
		return err
	})
	return form, err
}

// Nominating returns the side for which the caller has MVP nominees to name, and how many.
func (c *Call) Nominating() (side event.Side, count int, err error) {
	_, err = c.Do(func(a *engine.Action) (err error) {
		count = a.Play.Book.Numbers.MVPNominees
		side, err = a.Play.Nominating()
		return err
	})
	return side, count, err
}
