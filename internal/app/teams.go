package app

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// TeamNames lists the league's teams that the caller may know of, newest
// first: those of one coach, or with none given the caller's, and then the others.
func (c *Call) TeamNames(coach chat.UserID) (own, others []string, err error) {
	found, err := c.Look()
	if err != nil {
		return nil, nil, err
	}
	err = c.read(func(tx *store.Tx) error {
		server := store.ServerOf(c.Request)
		first, err := tx.CoachByUser(server, cmp.Or(coach, c.User.ID))
		if err == nil {
			own, others, err = tx.TeamNames(server, found.Caller.Number, first.Number)
		}
		return err
	})
	return own, others, err
}

func leagueViewer(caller engine.Caller, channel chat.ChannelID) league.Viewer {
	return league.Viewer{Coach: caller.Number, Commissioner: caller.Commissioner, Past: caller.Past, Channel: channel}
}

// checkOwner refuses a side of a result that has the name of another coach's team.
// An open seat may have any name, since its owner may be the one to join.
func checkOwner(a *engine.Action, r league.Result, side event.Side) error {
	t := r.Teams.Of(side)
	if t.Name == "" || t.Coach == 0 {
		return nil
	}
	owner, err := a.Tx.TeamOwner(a.Server, t.Name, r.Match)
	if err != nil || owner == 0 || owner == t.Coach {
		return err
	}
	coaches, err := a.Tx.CoachesIn(a.Server, nil, owner, t.Coach)
	if err != nil {
		return err
	}
	if a.Play.InMatch() && a.Match != nil {
		return text.Errorf("“%s” is the team of %s, not of %s. Give it another name with `/match team`, or ask a commissioner to move it with `/team transfer`.",
			t.Name, coaches.Name(owner), coaches.Name(t.Coach))
	}
	return text.Errorf("“%s” is the team of %s, not of %s. Give another name, or ask a commissioner to move it with `/team transfer`.",
		t.Name, coaches.Name(owner), coaches.Name(t.Coach))
}

// checkFielded refuses an event that puts a coach in charge of another's team, by
// naming a side or by joining.
func checkFielded(a *engine.Action) (err error) {
	for _, change := range a.Event.Changes {
		switch c := change.(type) {
		case event.Named:
			err = cmp.Or(err, checkOwner(a, league.Of(a.Play.Match), c.Side))
		case event.Joined:
			err = cmp.Or(err, checkOwner(a, league.Of(a.Play.Match), event.Away))
		}
	}
	return err
}
