package rules

import (
	"strings"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// maxRematches ends a contest that a league's own dice could never settle.
const maxRematches = 50

// contest has the teams roll off, home first, and gives the winner its prize.
func (p *Play) contest(effect tables.Effect, kicker event.Side) {
	if !p.inMatch && len(effect.Add) > 0 {
		p.bareContest(effect, kicker)
		return
	}
	margin := p.rollOff(effect, kicker)
	for again := 0; margin == 0 && effect.Tie == tables.TieAgain && effect.Dice != "" && again < maxRematches; again++ {
		p.Say("A tie, so roll again.")
		margin = p.rollOff(effect, kicker)
	}
	switch {
	case margin > 0:
		p.award(effect, kicker, event.Home)
	case margin < 0:
		p.award(effect, kicker, event.Away)
	case effect.Tie == tables.TieBoth:
		p.Say("A tie, so it goes for both teams.")
		p.award(effect, kicker, event.Home, event.Away)
	default:
		p.Announce("A tie, so nothing happens")
	}
}

// rollOff returns how far the home team is ahead.
func (p *Play) rollOff(effect tables.Effect, kicker event.Side) int {
	var totals event.BySide[int]
	for _, side := range event.Sides() {
		label, mods := p.team(side, kicker), p.addends(effect.Add, side)
		var step *event.Step
		if effect.Dice != "" {
			step = p.Roll(label, effect.Dice, mods...)
		} else if step = p.Tally(label, mods...); len(step.Modifiers) == 0 {
			step.Text = "0"
		}
		*totals.Of(side) = step.Total
	}
	return totals.Home - totals.Away
}

// bareContest cannot name a winner, since it knows nothing about the teams.
func (p *Play) bareContest(effect tables.Effect, kicker event.Side) {
	if effect.Dice != "" {
		p.rollOff(effect, kicker)
	}
	tie := "neither does"
	switch effect.Tie {
	case tables.TieBoth:
		tie = "both do"
	case tables.TieAgain:
		tie = "roll again"
	}
	p.Say("Each team adds its %s. The higher wins; on a tie %s.", describeAddends(effect.Add), tie)
	p.Hint("After `/match start`, Dugout adds these and resolves the rest.")
}

func describeAddends(addends []tables.Addend) string {
	var words []string
	for _, addend := range addends {
		switch addend {
		case tables.AddCrowd:
			words = append(words, "crowd modifier")
		case tables.AddEjection:
			words = append(words, "-1 for an ejected coach")
		default:
			words = append(words, strings.ReplaceAll(string(addend), "-", " "))
		}
	}
	return List(words, "and")
}

func (p *Play) addends(addends []tables.Addend, side event.Side) []event.Modifier {
	if !p.inMatch {
		return nil
	}
	mods := make([]event.Modifier, len(addends))
	for i, addend := range addends {
		switch addend {
		case tables.AddCrowd:
			mods[i] = p.crowd(side)
		case tables.AddFanFactor:
			mods[i] = Mod(p.fanFactor(side), "fan factor")
		case tables.AddCheerleaders:
			mods[i] = Mod(p.Detail(side, event.Cheerleaders), "cheerleaders")
		case tables.AddAssistants:
			mods[i] = Mod(p.Detail(side, event.Assistants), "assistants")
		case tables.AddTouchdowns:
			mods[i] = Mod(p.Match.Team(side).Score, "touchdowns")
		case tables.AddEjection:
			mods[i] = modIf(p.Match.Team(side).Ejected, -1, "coach ejected")
		}
	}
	return mods
}

func (p *Play) award(effect tables.Effect, kicker event.Side, winners ...event.Side) {
	if effect.Prize == tables.PrizeStun {
		players := p.howMany(effect)
		for _, winner := range winners {
			p.pick(about("Stunned", p.team(winner.Other(), kicker)), players, "on the pitch")
		}
		return
	}
	for _, winner := range winners {
		p.prize(effect, winner, p.team(winner, kicker), p.team(winner.Other(), kicker))
	}
}

func (p *Play) prize(effect tables.Effect, side event.Side, winner, loser event.Phrase) {
	switch effect.Prize {
	case tables.PrizeReroll:
		p.Announce("%s gain a re-roll for this %s", winner, effect.Lasts)
		p.Change(event.RerollGained{Side: side, Lasts: effect.Lasts})
	case tables.PrizePrayer:
		p.Announce("%s gain a prayer", winner)
		p.pray(side)
	case tables.PrizeAssist:
		p.Announce("%s gain an assist", winner).Text = "It is for the first block of their next turn."
	case tables.PrizeReferee:
		p.Announce("%s have the referee", winner).Text = "None of their players is sent off this half."
		p.Change(event.RefereeCowed{Side: side})
	case tables.PrizeInjure:
		players := p.howMany(effect)
		p.pick(about("Hit", loser), players, "on the pitch")
		for range players {
			p.injure(event.Hit{Victim: side.Other(), Cause: event.ByRock})
		}
	case tables.PrizeSnack:
		p.pick(about("Snack", loser), 1, "on the pitch")
		p.Test("That player", 2, "-1 MA and -1 AV for this drive", "In Reserves for this drive")
	case tables.PrizeOfficious:
		p.pick(about("Stopped", loser), 1, "on the pitch")
		if step := p.Test("That player", 2, "Stunned", "Sent off"); !step.Passed() {
			step.Outcome, step.Text = event.SentOff, "No argument and no bribe."
			p.Change(event.Dismissal{Side: side.Other(), Cause: event.ByOther, Final: true})
		}
	}
}

// howMany is the number of players that an effect falls on.
func (p *Play) howMany(effect tables.Effect) int {
	if effect.Players == "" {
		return 1
	}
	return p.Roll("How many", effect.Players).Total
}
