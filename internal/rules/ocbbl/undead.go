package ocbbl

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/rules"
)

// A Raising is a dead opponent, and the Undead team that wants them.
type Raising struct {
	Side      event.Side
	Stats     *Stats // the player's in life, if given
	Cost      int    // in gold, if given
	Skills    int    // negative and physical ones, not counting Regeneration
	Players   int    // on the team
	Undead    bool   // the victim
	Absent    bool   // the Necromancer
	Elsewhere bool   // the death was not rolled here
}

// Raise raises the dead, once a match.
func (c College) Raise(r Raising) error {
	if err := c.checkRaising(r); err != nil {
		return err
	}
	c.Observe(event.RaiseRite, r.Side, func() {
		loss := c.figures.RaisedLoss
		step := c.Add(event.Step{Label: c.Label("Raised", r.Side, 0), Result: event.Phrasef("-%d MA, AG and AV", loss)})
		if s := r.Stats; s != nil {
			step.Result = Stats{max(s.MA-loss, 1), s.ST, max(s.AG-loss, 1), max(s.AV-loss, 1)}.phrase()
		}
		step.Text = "Keeps only negative and physical skills, and gains Regeneration."
		c.Add(event.Step{
			Label: event.Literal(rules.Count(r.Skills+1, "skill")), Result: event.Phrasef("%d SPP", c.scale().least(r.Skills+1)),
		})
		value := c.Add(event.Step{Label: "Value", Result: event.Phrasef("%s under the player's cost", rules.Thousands(c.figures.RaisedDiscount))})
		if r.Cost > 0 {
			value.Result = event.Phrasef("%s gold", rules.Grouped(max(r.Cost-c.figures.RaisedDiscount*1000, 0)))
		}
	})
	return nil
}

func (c College) checkRaising(r Raising) error {
	const rule = "raise-the-dead"
	m := c.Match
	switch victim := m.Injured(r.Side.Other(), 0); {
	case m.Made(event.RaiseRite, r.Side):
		return c.Forbid(rule, "%s have already raised the dead in this match, in #%d.", r.Side, m.Rites[event.Observed{Rite: event.RaiseRite, Side: r.Side}])
	case r.Undead:
		return c.Forbid(rule, "An Undead player cannot be raised.")
	case r.Players >= RosterSize:
		return c.Forbid(rule, "The team has no free place on its roster.")
	case r.Absent || m.Team(r.Side).Ejected:
		return c.Forbid(rule, "The Necromancer has been hurt or ejected.")
	case r.Elsewhere || !c.InMatch():
	case victim == nil:
		c.Hint("This match has recorded no death, so it is taken to have been rolled elsewhere.")
	case victim.Wound.Harm != event.Dead || victim.Saved || !m.Fresh(victim.Moment):
		return c.Forbid(rule, "The newest injury to %s, in #%d, is not a fresh death. If one was rolled elsewhere, add `elsewhere:true`.", r.Side.Other(), victim.Event).
			Offering("It was rolled elsewhere", "elsewhere", "true")
	}
	return nil
}

// Apprentice uses the Necromancer's apprentice, once a match, on a team's newest
// injury: to roll Regeneration again, or else as an apothecary.
func (c College) Apprentice(side event.Side, aid event.Aid) error {
	treated := event.Treated{Side: side, Aid: event.Apprentice}
	if c.InMatch() {
		if c.Match.Made(event.ApprenticeRite, side) {
			return c.Forbid("apprentice", "The apprentice of %s has already helped in this match.", side)
		}
		injury, err := c.Patient(side, 0)
		switch regenerates := slices.Contains(injury.Tried, event.Regeneration); {
		case err != nil:
			return err
		case aid == event.Regeneration && !regenerates:
			return c.Forbid("apprentice", "That player has failed no Regeneration roll: `/regenerate` comes first.")
		case aid == event.Apothecary && regenerates:
			return c.Forbid("apprentice", "That player has Regeneration, so use `as:regeneration`.")
		case injury.Second != nil:
			return rules.Refuse("Choose between the apothecary's two results first: `/apothecary keep:first`.")
		}
		treated.Wound = injury.Wound
	}
	c.Observe(event.ApprenticeRite, side, func() {
		if aid == event.Regeneration {
			treated.Saved = c.Test(c.Label("Apprentice, Regeneration again", side, 0), c.Rules.Numbers.Regeneration, "No injury, and back in Reserves", "Fails").Passed()
		} else {
			treated.Saved = c.Test(c.Label("Apprentice, as apothecary", side, 0), rules.ApothecarySave, "The injury is cancelled", "No help").Passed()
		}
		c.Doubt(string(aid))
		c.Change(treated)
	})
	return nil
}
