package commands

import (
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/rules/advanced"
	"dugout/internal/rules/malta"
	"dugout/internal/rules/ocbbl"
	"dugout/internal/rules/wh40kfc"
)

// The ordinary commands reach a league's own procedures through this file, since
// package rules cannot import its subpackages.

// leagueRites makes the steps of /pregame and /postgame that belong to one league.
func leagueRites(a *engine.Action) map[event.Rite]func() error {
	return map[event.Rite]func() error{
		event.HomeRite: func() error { return under(ocbbl.Open, homeTeam)(a) },
		event.TakeRootRite: func() error {
			return rules.Refuse("Any Treemen roll to take root now: `/special ocbbl take-root`.")
		},
		event.HeisOrcRite: func() error {
			return rules.Refuse("Anyone with %d SPP rolls to turn pro now: `/special ocbbl heis-orc`.", a.Play.Book.College.ProSPP)
		},
		event.PrizesRite: func() error {
			if a.Match.Stage != event.Final {
				return nil
			}
			return under(ocbbl.Open, finalPrizes)(a)
		},
	}
}

// leagueHalfTime makes the rolls that the first half has left, under any ruleset.
func leagueHalfTime(p *rules.Play) error {
	if p.Match.Half != 2 {
		return nil
	}
	ocbbl.KeepFans(p)
	// The half still ends if a server has removed the rules that a roll began under.
	if college, err := ocbbl.Open(p); err == nil {
		college.HalfTime()
	}
	if warren, err := malta.OpenWarren(p); err == nil && malta.InPlay(p) {
		return warren.HalfTime()
	}
	return nil
}

// leagueReroll makes again a roll that belongs to one league.
func leagueReroll(p *rules.Play, retry event.Retry) error {
	switch retry.Kind {
	case event.RetryKick:
		tee, err := advanced.Open(p)
		if err == nil {
			tee.Again(*retry.Kick)
		}
		return err
	case event.RetryWildAnimal:
		return wh40kfc.RollWildAnimal(p, retry.Fights)
	case event.RetryEggHunt:
		warren, err := malta.OpenWarren(p)
		if err != nil {
			return err
		}
		return warren.Hunt(retry.Side)
	}
	return rules.Refuse("This version of Dugout cannot re-roll that.")
}

// takeKickoff makes the kick-off of the rules in force.
func takeKickoff(a *engine.Action, kicker event.Side) error {
	r := a.Play.Book
	if !r.HasKicking() {
		if err := a.Play.AgreeKickoff(kicker); err != nil {
			return err
		}
		ocbbl.KeepFans(a.Play)
		a.Play.Kickoff(kicker, a.Args.Bool("kick_skill"))
		return nil
	}
	if a.Args.Bool("kick_skill") {
		return rules.Refuse("In the `%s` rules the ball does not deviate, so leave out `kick_skill`. `/special advanced kickoff` takes Big Boot.", r.Name)
	}
	return diceKick(a, advanced.Order{Side: kicker})
}
