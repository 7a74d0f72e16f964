package app

import (
	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// A Transfer says who had a team, and who has it now.
type Transfer struct {
	From, To event.Coach
	Coaches  league.Coaches
}

// TransferTeam moves a team to another coach. With no name, it is the caller's only team.
func (c *Call) TransferTeam(name string, to chat.UserID) (t Transfer, err error) {
	if name == "" {
		if name, err = c.onlyTeam(); err != nil {
			return t, err
		}
	}
	err = c.inLeague(func(a *engine.Action) (err error) {
		if t.From, err = a.Tx.TeamOwner(a.Server, name, 0); err != nil {
			return err
		}
		switch t.To, err = enrol(a, "coach", to); {
		case err != nil:
			return err
		case t.From == 0:
			return text.Errorf("No team called “%s” has a result that counts, so any coach may use that name. `/league standings` lists the teams.", name)
		case t.From == t.To:
			return text.Errorf("“%s” is that coach's team already.", name)
		}
		season, err := a.Tx.Season(a.Server)
		if err != nil {
			return err
		}
		if t.Coaches, err = a.Tx.CoachesIn(a.Server, nil, t.From, t.To); err != nil {
			return err
		}
		team := a.Play.Keep(name)
		a.Play.Understood("team", team)
		a.Play.Say("team-transferred", "team", team)
		return a.Tx.TransferTeam(a.Server, season.Number, a.Event.At, name, t.To)
	})
	return t, err
}

// onlyTeam is the name of the one team that the caller owns.
func (c *Call) onlyTeam() (string, error) {
	if err := c.inLeague(func(*engine.Action) error { return nil }); err != nil {
		return "", err
	}
	var owned []string
	err := c.read(func(tx *store.Tx) error {
		server, caller := store.ServerOf(c.Request), c.Result.Caller
		fielded, _, err := tx.TeamNames(server, leagueViewer(caller, c.Channel), caller.Number)
		for _, name := range fielded {
			if owner, err := tx.TeamOwner(server, name, 0); err != nil {
				return err
			} else if owner == caller.Number {
				owned = append(owned, name)
			}
		}
		return err
	})
	switch {
	case err != nil:
		return "", err
	case len(owned) != 1:
		return "", text.Errorf("Say which team to move: add `team`. `/league standings` lists them.")
	}
	return owned[0], nil
}
