package ocbbl

import (
	"dugout/internal/event"
	"dugout/internal/rules"
	"dugout/internal/tables"
)

// Rehabilitate has the trainer, or the apprentice, treat an old injury. Each may
// do so once before a match.
func (c College) Rehabilitate(side event.Side, player event.Ref, apprentice bool) error {
	rite, label := event.TrainerRite, "Trainer"
	if apprentice {
		rite, label = event.RehabRite, "Apprentice"
	}
	switch {
	case c.Match.Made(rite, side):
		return c.Forbid("trainer", "%s have had that treatment for this match, in #%d.", side, c.Match.Rites[event.Observed{Rite: rite, Side: side}])
	case c.Match.Begun():
		return c.Forbid("trainer", "The match has begun, so it is too late for treatment.")
	}
	c.Observe(rite, side, func() {
		row, _ := c.rollFor(c.Label(label, side, player), tables.TrainerTable)
		c.Follow(c.Table(tables.TrainerTable), row)
	})
	return nil
}

// Suspend rolls the ban of a star who was sent off for a secret weapon.
func (c College) Suspend(side event.Side, star event.Ref) {
	step := c.Roll(c.Label("Suspension", side, star), c.figures.Suspension)
	if step.Result = event.Phrasef("%d matches", step.Total); step.Total == 1 {
		step.Result = "1 match"
	}
	step.Text = "Unless the call is overturned."
}

// HeisOrc finds whether a player turns professional. spp is checked if given.
func (c College) HeisOrc(player event.Ref, spp *int, seasonOver bool) error {
	label := named("Heis-Orc", player)
	switch {
	case spp != nil && *spp < c.figures.ProSPP:
		return c.Forbid("heis-orc", "With %d SPP that player has no roll to make.", *spp)
	case seasonOver:
		c.Add(event.Step{Label: label, Result: "Turns pro", Text: "At the end of a season there is no roll."})
	default:
		c.rollFor(label, tables.HeisOrcTable)
	}
	c.Hint("For anyone who leaves, roll `/special ocbbl departures` at the start of next season.")
	return nil
}

// Fund puts gold from a team's winnings in its Athletic Fund. Unless they are
// given, the winnings are the match's, and the amount is the most allowed.
func (c College) Fund(side event.Side, winnings, amount *int) error {
	if rolled := c.Match.Team(side).Winnings; winnings == nil && rolled != nil {
		winnings = new(*rolled * 1000)
	}
	if winnings == nil {
		return rules.Refuse("Settle the winnings with `/postgame`, or give them: `/special ocbbl fund winnings:60`.")
	}
	saved := *winnings * c.figures.FundPercent / 100
	if amount != nil && *amount > saved {
		return c.Forbid("athletic-fund", "From winnings of %s, the fund may take %s at most.", rules.Grouped(*winnings), rules.Grouped(saved))
	}
	if amount != nil {
		saved = *amount
	}
	c.Add(event.Step{
		Label: c.Label("Athletic Fund", side, 0), Result: event.Phrasef("%s gold", rules.Grouped(saved)),
		Text: event.Phrasef("That leaves %s of %s for the treasury, where cards can reach it.", rules.Grouped(*winnings-saved), rules.Grouped(*winnings)),
	})
	return nil
}

// Prizes rolls those of the final, once.
func (c College) Prizes() error {
	winner := c.Match.Winner()
	switch {
	case !c.InMatch():
	case c.Match.Stage != event.Final:
		return c.Forbid("prizes", "This match is not the final, which starts with `/match start stage:final`.")
	case winner == "" && !c.Match.Made(event.PrizesRite, ""):
		return rules.Refuse("The final is level, so its prizes must wait for overtime.")
	}
	return c.Once(event.PrizesRite, func() {
		c.FromQueue(event.PrizesRite.Queue(""), func() { c.awardPrizes(winner) })
	})
}

func (c College) awardPrizes(winner event.Side) {
	c.prize(c.Label("Champions", winner, 0), c.figures.WinnerPrize, c.figures.WinnerFans)
	if label := c.Label("Runners-up", winner.Other(), 0); c.Match.Concession != "" {
		c.Add(event.Step{Label: label, Result: "Nothing", Text: "They forfeited."})
	} else {
		c.prize(label, c.figures.LoserPrize, c.figures.LoserFans)
	}
}

func (c College) prize(label event.Phrase, gold int, fans string) {
	step := c.Roll(label, fans)
	step.Result = event.Phrasef("+%d fan factor and %s gold", step.Total, rules.Thousands(gold))
}
