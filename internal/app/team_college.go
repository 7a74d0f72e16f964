package app

import (
	"slices"

	"dugout/internal/engine"
	"dugout/internal/team"
	"dugout/internal/text"
)

func isCollege(a *engine.Action, t team.Team) bool {
	return t.HasRoster() && rulesOf(a, t).HasCollege()
}

// checkOffSeason refuses a college team that has not moved up a year since its season closed.
func checkOffSeason(a *engine.Action, t team.Team) error {
	if !isCollege(a, t) || t.Played == 0 {
		return nil
	}
	if last, now, err := seasonsOf(a, t); err != nil || last == 0 || last == now {
		return err
	}
	return text.Errorf("“%s” has its off-season first. Its coach begins that with `/team redraft`.", t.Name)
}

// MustBeUnlisted refuses a roll of the college year to a coach whose every team makes it by itself.
func (c *Call) MustBeUnlisted() error {
	_, err := c.Do(func(a *engine.Action) error {
		teams, err := teamsInPlay(a, a.Caller.Number)
		if len(teams) == 0 || slices.ContainsFunc(teams, func(t team.Team) bool { return !isCollege(a, t) }) {
			return err
		}
		return text.Errorf("A roster makes that roll once: at full time, or in `/team ready`, `/team advance` or `/team redraft`.")
	})
	return err
}
