package app

import (
	"cmp"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/match"
	"dugout/internal/text"
)

// checkAmendment refuses one that is not the caller's to ask for, or that makes no sense.
// asked is the match that it would change, or 0.
func checkAmendment(a *engine.Action, d league.Decision, asked int) error {
	home, away, v := d.Now.Teams.Home, d.Now.Teams.Away, leagueViewer(a.Caller, a.Channel)
	switch isNew := asked == 0; {
	case !isNew && d.Was.Match == 0:
		return text.Errorf("No match %d has finished here. `/league matches` lists those that have.", asked)
	case !v.Commissioner && d.Now.SideOf(v.Coach) == "":
		return text.Errorf("That is for the match's two coaches and the commissioners.")
	case home.Coach == away.Coach:
		return text.Errorf("`home` and `away` must be two different coaches.")
	case home.Name != "" && match.KeyOf(home.Name) == match.KeyOf(away.Name):
		return text.Errorf("The two teams need different names, and “%s” is taken.", home.Name)
	case !isNew:
		if err := checkChange(d, v); err != nil {
			return err
		}
	}
	if err := cmp.Or(checkWinner(d.Was, d.Now), checkNewOwners(a, d.Was, d.Now)); err != nil {
		return err
	}
	if asked != 0 {
		return checkCorrection(a, d)
	}
	_, err := checkRecord(a, d.Amendment, d.Now)
	return err
}

func checkChange(d league.Decision, v league.Viewer) error {
	switch r := d.Was; {
	case !r.Confirmed:
		return text.Errorf("Match %d was abandoned or had an empty seat, so it has no result to change. `/league record` adds one.", r.Match)
	case r.Void && d.Now.Void:
		return text.Errorf("Match %d is void already. To make it count again, use `/league amend` with `restore:true`.", r.Match)
	case len(d.Change.What) == 0:
		return text.Errorf("That would leave match %d as it is. Add what should change, such as `home_score:2`.", r.Match)
	case r.Ruled && !v.Officiates(r) && !v.InDoubt(r):
		return text.Errorf("A commissioner has ruled on match %d or closed its season, so only one who did not play can change it.", r.Match)
	}
	return nil
}

// checkWinner refuses to make a play-off a draw. One that was saved as a draw may stay so.
func checkWinner(was, now league.Result) error {
	switch {
	case now.Shootout != "" && !now.NeedsShootout():
		return text.Errorf("Only a play-off that ended level has a shoot-out. Leave out `shootout`, or check the score and `stage`.")
	case now.NeedsShootout() && now.Shootout == "" && !was.NeedsShootout():
		return text.Errorf("A play-off needs a winner, and %s is level. Say who won the shoot-out: `shootout:home` or `shootout:away`.", now.Score())
	}
	return nil
}

// checkNewOwners checks the names that are new, or that start to count. The rest stand
// even if their teams have been moved since.
func checkNewOwners(a *engine.Action, was, now league.Result) (err error) {
	for _, side := range event.Sides() {
		renamed := match.KeyOf(was.Teams.Of(side).Name) != match.KeyOf(now.Teams.Of(side).Name)
		if err == nil && (renamed || now.Counts() && !was.Counts()) {
			err = checkOwner(a, now, side)
		}
	}
	return err
}
