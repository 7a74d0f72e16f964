package rules

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// maxRematches ends a contest that a league's own dice could never settle.
const maxRematches = 50

// contest resolves an effect that sets the teams against each other. If it reads a
// detail that has not been given, it shows its dice and waits.
func (p *Play) contest(effect tables.Effect, kicker event.Side) {
	if !p.inMatch || !p.mustWait(p.contestReads(effect)) {
		p.decide(effect, p.Match.ContestNow(event.ContestOpened{}, p.event.N), kicker)
		return
	}
	opened := event.ContestOpened{
		Queue: event.Queue(fmt.Sprintf("contest/%d.%d", p.event.N, len(p.Match.Contests))), Effect: effect.String(), Lasts: event.ForDrive,
	}
	for _, step := range p.steps {
		if step.Table != "" {
			opened.Name = event.Fact{Table: step.Table, Row: step.Outcome, Rules: step.Rules}
		}
	}
	switch effect.Prize {
	case tables.PrizeReroll:
		opened.Lasts = effect.Lasts
	case tables.PrizeReferee:
		opened.Lasts = event.ForHalf
	}
	p.FromQueue(opened.Queue, func() {
		for _, side := range event.Sides() {
			if effect.Kind == tables.EffectInvasion {
				p.Each(p.everyPlayer(side, kicker), slices.Repeat([]int{6}, rosterSlots)...)
			} else if effect.Dice != "" {
				p.Roll(side.Team(), effect.Dice)
			}
		}
	})
	p.Announce("%s", waits).Text = "Play on meanwhile."
	p.Change(opened)
}

// settleContests decides each waiting contest that now has its details.
func (p *Play) settleContests() {
	for _, c := range slices.Clone(p.Match.Contests) {
		effect, _ := tables.ParseEffect(c.Effect) // it was written from one
		if !p.mustWait(p.contestReads(effect)) {
			p.Announce("%s, from #%d", c.Name, c.Event)
			p.FromQueue(c.Queue, func() { p.decide(effect, c, "") })
			p.Change(event.ContestSettled{Queue: c.Queue})
		}
	}
}

func (p *Play) contestReads(effect tables.Effect) []reading {
	var reads []reading
	for _, addend := range effect.Add {
		switch addend {
		case tables.AddCrowd:
			if fans := p.Book.Variants.Fans; fans == tables.FansCrowd || fans == tables.FansFame {
				reads = append(reads, p.gateReads()...)
			}
		case tables.AddFanFactor:
			reads = append(reads, p.gateReads()...)
		case tables.AddCheerleaders:
			reads = append(reads, ofBoth(event.Cheerleaders)...)
		case tables.AddAssistants:
			reads = append(reads, ofBoth(event.Assistants)...)
		}
	}
	return reads
}

func (p *Play) decide(effect tables.Effect, c match.Contest, kicker event.Side) {
	if p.inMatch && p.needsGate(tables.Row{Effect: effect}) {
		p.ensureGate()
	}
	var mods event.BySide[[]event.Modifier]
	for _, side := range event.Sides() {
		*mods.Of(side) = p.addends(effect.Add, c, side)
	}
	switch {
	case effect.Kind == tables.EffectInvasion:
		p.invasion(effect, mods, kicker)
	case !p.inMatch && len(effect.Add) > 0:
		p.bareContest(effect, kicker)
	default:
		p.compete(effect, mods, kicker)
	}
}

// compete has the teams roll off, home first, and gives the winner its prize.
func (p *Play) compete(effect tables.Effect, mods event.BySide[[]event.Modifier], kicker event.Side) {
	margin := p.rollOff(effect, mods, kicker)
	for again := 0; margin == 0 && effect.Tie == tables.TieAgain && effect.Dice != "" && again < maxRematches; again++ {
		p.Say("A tie, so roll again.")
		margin = p.rollOff(effect, mods, kicker)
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
func (p *Play) rollOff(effect tables.Effect, mods event.BySide[[]event.Modifier], kicker event.Side) int {
	var totals event.BySide[int]
	for _, side := range event.Sides() {
		label := p.team(side, kicker)
		var step *event.Step
		if effect.Dice != "" {
			step = p.Roll(label, effect.Dice, *mods.Of(side)...)
		} else if step = p.Tally(label, *mods.Of(side)...); len(step.Modifiers) == 0 {
			step.Text = "0"
		}
		*totals.Of(side) = step.Total
	}
	return totals.Home - totals.Away
}

// invasion stuns each player whose D6, plus what the other team adds, reaches 6.
func (p *Play) invasion(effect tables.Effect, mods event.BySide[[]event.Modifier], kicker event.Side) {
	const stunning = 6
	for _, victims := range event.Sides() {
		bonus, added := 0, []event.Fact{}
		for _, mod := range *mods.Of(victims.Other()) {
			if bonus += mod.Value; mod.Value != 0 {
				added = append(added, event.NewFact("added", "value", mod.Value, "reason", mod.Fact()))
			}
		}
		p.eachSlot("invasion", func(face int) bool { return face > 1 && face+bonus >= stunning }).
			For(victims, 0).Set("team", p.role(victims, kicker), "added", added)
	}
	if !p.inMatch && len(effect.Add) > 0 {
		p.Hint("These dice are unmodified: add the other team's %s to each. In a match Dugout does that.", describeAddends(effect.Add))
	}
}

func (p *Play) everyPlayer(side, kicker event.Side) event.Phrase {
	return event.Phrasef("%s, players 1-%d", p.team(side, kicker), rosterSlots)
}

// bareContest cannot name a winner, since it knows nothing about the teams.
func (p *Play) bareContest(effect tables.Effect, kicker event.Side) {
	if effect.Dice != "" {
		p.rollOff(effect, event.BySide[[]event.Modifier]{}, kicker)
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

func (p *Play) addends(addends []tables.Addend, c match.Contest, side event.Side) []event.Modifier {
	if !p.inMatch {
		return nil
	}
	mods := make([]event.Modifier, len(addends))
	for i, addend := range addends {
		switch addend {
		case tables.AddCrowd:
			mods[i] = p.crowd(side)
		case tables.AddFanFactor:
			mods[i] = Mod(p.fanFactor(side), "fan-factor")
		case tables.AddCheerleaders:
			mods[i] = Mod(p.Match.Team(side).Details[event.Cheerleaders], "cheerleaders")
		case tables.AddAssistants:
			mods[i] = Mod(p.Match.Team(side).Details[event.Assistants], "assistants")
		case tables.AddTouchdowns:
			mods[i] = Mod(*c.Score.Of(side), "touchdowns")
		case tables.AddEjection:
			mods[i] = modIf(*c.Ejected.Of(side), -1, "coach-ejected")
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
