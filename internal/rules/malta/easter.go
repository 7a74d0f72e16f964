// Package malta holds the procedures of the Easter Malta Madness tournament: its
// bunnies and Mad Hares, and the check of a roster.
package malta

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// A Warren is a play under the rules that have Easter Bunnies.
type Warren struct{ rules.League }

// OpenWarren finds the warren.
func OpenWarren(p *rules.Play) (Warren, error) {
	l, err := p.Borrow("feature-easter-bunnies", (*tables.Ruleset).HasEaster)
	return Warren{l}, err
}

// Hunt is a bunny's search for an egg, which brings a prayer.
func (w Warren) Hunt(side event.Side) error {
	bunny := w.Match.Team(side).Bunny
	switch {
	case w.Match.BunniesLeft():
		return w.Forbid("easter-madness", "The bunnies left at half-time, so there are no more egg hunts.")
	case w.Match.Active == side && w.Match.SameTurn(bunny.Hunted):
		return w.Forbid("egg-hunt", "That bunny has had its action this turn, in #%d. `/match turn` begins the next.", bunny.Hunted.Event)
	}
	found := w.Test(w.Label("Egg hunt", side, 0), w.Rules.Easter.Egg, "An egg!", "No egg").Passed()
	if w.Change(event.EggHunt{Side: side, Found: found}); found {
		w.PrayUnder(w.Rules, side)
	} else {
		w.MayRetry(event.Retry{Kind: event.RetryEggHunt, Side: side})
	}
	w.Hint("The bunny moves exactly three squares first, and now has no tackle zones.")
	return nil
}

// Hurt records that a bunny's armour was broken, for half-time.
func (w Warren) Hurt(side event.Side, by event.BunnyHarm) error {
	if w.Match.Half > 1 {
		return w.Forbid("easter-madness", "Only an armour break in the first half angers a bunny.")
	}
	before := w.Match.Team(side).Bunny.Angered
	w.Change(event.BunnyHurt{Side: side, By: by})
	step := w.Add(event.Step{Label: w.Label("Easter Bunny", side, 0), Result: event.Phrasef("Armour broken by %s", describeHarm(by))})
	switch {
	case before != "":
		step.Text = event.Phrasef("The earlier break, by %s, still decides.", describeHarm(before))
	case by == event.HarmedOtherwise:
		step.Text = "That does not anger it."
	default:
		step.Text = event.Phrasef("At half-time it becomes a Mad Hare for %s.", Temper{Angered: by}.Joins(side))
	}
	return nil
}

func describeHarm(by event.BunnyHarm) string {
	switch by {
	case event.HarmedByDodge:
		return "a failed dodge"
	case event.HarmedByBlock:
		return "a block"
	case event.HarmedByWildAnimal:
		return "its own team's wild animal"
	}
	return "something else"
}

// Swarm rolls for how many Swarming players come on after set-up.
func (w Warren) Swarm(side event.Side) error {
	if err := w.OnceADrive(event.Tried{Roll: "swarm", Side: side}, "roll Swarming again for %s in one drive.", side); err != nil {
		return err
	}
	step := w.Roll(w.Label("Swarming", side, 0), w.Rules.Easter.Swarm)
	switch step.Result = event.Literal(rules.Count(step.Total, "player")); {
	case w.Match.BunniesLeft():
		step.Text = "The Easter Bunny has left, so only other Swarming players come on."
	case step.Total == 1:
		step.Text = "The Easter Bunny comes on."
	default:
		step.Text = event.Phrasef("The Easter Bunny comes on first, then up to %d more with Swarming.", step.Total-1)
	}
	return nil
}

// HareTurn ends a turn for a team's Mad Hare, which may have blocked or blitzed.
func (w Warren) HareTurn(side event.Side, fought bool) error {
	hare := w.Match.Team(side).Hare
	switch {
	case hare == nil:
		return w.Forbid("easter-madness", "%s have no Mad Hare.", side)
	case hare.Savage:
		return rules.Refuse("That Mad Hare has Animal Savagery already, so its turns need no counting.")
	case w.Match.Active == side && w.Match.SameTurn(hare.Counted):
		return rules.Refuse("This turn was counted in #%d. `/match undo` takes that back.", hare.Counted.Event)
	}
	turn, limit := event.HareTurn{Side: side}, w.Rules.Easter.HareTurns
	step := w.Add(event.Step{Label: w.Label("Mad Hare", side, 0), Result: "Fought", Text: "Its count goes back to 0."})
	if !fought {
		turn.Idle = hare.Idle + 1
		step.Result, step.Text = event.Phrasef("Idle turn %d of %d", turn.Idle, limit), ""
	}
	if turn.Savage = turn.Idle >= limit; turn.Savage {
		step.Text = "It gains Animal Savagery."
	}
	w.Change(turn)
	return nil
}
