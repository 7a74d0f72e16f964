package app

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/team"
	"dugout/internal/text"
)

// A Transfer says who had a team, and who has it now.
type Transfer struct {
	From, To event.Coach
	Coaches  league.Coaches
}

// TransferTeam moves a team to another coach. With no name, it is the caller's only team.
func (c *Call) TransferTeam(name string, to chat.UserID) (moved Transfer, err error) {
	err = c.inLeague(func(a *engine.Action) error {
		t, err := findTeam(a, name)
		if err != nil {
			return err
		}
		if err := cmp.Or(mustBeIdle(a, t), mustHaveNoFixtureRunning(a, t)); err != nil {
			return err
		}
		moved.From = t.Coach
		if moved.To, err = enrol(a, "coach", to); err != nil {
			return err
		}
		if moved.From == moved.To {
			return text.Errorf("“%s” is that coach's team already.", t.Name)
		}
		if moved.Coaches, err = a.Tx.CoachesIn(a.Server, nil, moved.From, moved.To); err != nil {
			return err
		}
		logTeam(a, t)
		a.Play.Say("team-transferred", "team", a.Play.Keep(t.Name))
		return addEntries(a, &t, team.Entry{Kind: team.Transferred, Coach: moved.To})
	})
	return moved, err
}

// mustHaveNoFixtureRunning refuses a team whose match would stop being its fixture under another coach.
func mustHaveNoFixtureRunning(a *engine.Action, t team.Team) error {
	_, plan, err := planInPlay(a.Tx, a.Server)
	for _, f := range plan.ToPlay(t.ID) {
		if f.Playing != 0 {
			return league.ErrRunning(f.Playing)
		}
	}
	return err
}
