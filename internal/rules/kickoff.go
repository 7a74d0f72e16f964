package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// A kick is a kick-off under way: who takes it, and what the table has done to the ball.
type kick struct {
	kicker   event.Side
	skill    bool   // the kicker has Kick
	distance string // notation, if not the usual
	scatter  int    // squares, after it has deviated
}

// Kicker is who kicks: the side named, else the one that the toss, touchdowns
// and halves point to, else the caller's.
func (p *Play) Kicker(named event.Side) (event.Side, error) {
	for _, side := range []event.Side{named, p.Match.Kicker, p.Side} {
		if side != "" {
			return side, nil
		}
	}
	return "", Refuse("Say who kicks: `/kickoff kicker:home`.")
}

// TakeKickoff makes the kick-off of the rules in force.
func (p *Play) TakeKickoff(kicker event.Side, kickSkill bool) error {
	if err := p.AgreeKickoff(kicker); err != nil {
		return err
	}
	p.BeforeKickoff()
	if taken, err := p.leagueKickoff(kicker, kickSkill); taken {
		return err
	}
	p.Kickoff(kicker, kickSkill)
	return nil
}

// Kickoff rolls on the kick-off table, resolves the result and deviates the ball.
func (p *Play) Kickoff(kicker event.Side, kickSkill bool) {
	t := p.table(tables.KickoffTable)
	if slices.ContainsFunc(t.Rows, p.needsGate) {
		p.ensureGate()
	}
	p.LineUp(kicker)
	row, _ := p.RollOn(t)
	p.Change(event.KickedOff{Side: kicker, Result: p.Row(t, row.ID)})
	k := kick{kicker: kicker, skill: kickSkill}
	p.resolve(t, row, &k)
	p.deviate(k)
}

// AgreeKickoff asks both coaches for a drive's second kick-off, and for one that
// takes a choice away from the other team.
func (p *Play) AgreeKickoff(kicker event.Side) error {
	switch m := p.Match; {
	case m.OpenKickoff() != 0:
		return p.AgreeAgain(m.OpenKickoff(), "kick off again. If the drive is over, `/match touchdown` or `/match half` comes first.")
	case m.TossWinner != "" && m.TossWinner != p.Side && !m.SeatOpen():
		return p.Agree("have %s kick, though %s won the toss and have yet to choose.", kicker, m.TossWinner)
	case m.Kicker == kicker.Other():
		return p.Agree("have %s kick, though it is for %s to kick.", kicker, m.Kicker)
	}
	return nil
}

// LineUp opens a kick-off of any kind.
func (p *Play) LineUp(kicker event.Side) {
	switch m := p.Match; {
	case m.Drive.Live && event.Has[event.KickedOff](m.Last.Changes):
		p.Say("A second kick-off, with no play since #%d. Both count, unless this one is taken back with `/match undo`.", m.Last.N)
	case m.TossWinner == kicker:
		p.Hint("%s won the toss, and are taken to have chosen to kick.", kicker)
	case m.TossWinner != "":
		p.Hint("%s won the toss, and are taken to have chosen to receive.", m.TossWinner)
	case m.Drive.Live:
		p.Hint("The last drive had no touchdown or half-time: `/match touchdown` and `/match half` keep the score and the kicker right.")
	}
	if p.inMatch {
		p.Say("%s kick to %s.", kicker, kicker.Other())
	}
}

func (p *Play) needsGate(row tables.Row) bool {
	return slices.Contains(row.Effect.Add, tables.AddCrowd) ||
		slices.Contains(row.Effect.Add, tables.AddFanFactor) && p.Book.Variants.Fans == tables.FansDedicated
}

// resolve carries out a row's effect, and then that of each row that it leads to.
func (p *Play) resolve(t tables.Found, row tables.Row, k *kick) {
	p.takeEffect(row.Effect, k)
	if next, ok := p.linked(t, row); ok && next.Dice != "" {
		row, _ = p.RollOn(next)
		p.resolve(next, row, k)
	}
}

func (p *Play) takeEffect(effect tables.Effect, k *kick) {
	switch effect.Kind {
	case tables.EffectChangeWeather:
		p.changeWeather()
		if p.Conditions().Calm {
			k.scatter = effect.Scatter
		}
	case tables.EffectContest, tables.EffectInvasion:
		p.contest(effect, k.kicker)
	case tables.EffectClock:
		p.clock(effect.Clock, k.kicker)
	case tables.EffectBribes:
		p.Change(event.BribeGained{Side: event.Home}, event.BribeGained{Side: event.Away})
	case tables.EffectCowReferee:
		p.Change(event.RefereeCowed{Side: event.Home}, event.RefereeCowed{Side: event.Away})
	case tables.EffectBadKick:
		k.distance = effect.Dice
	case tables.EffectSPP:
		if effect.Dice != "" {
			p.Roll("SPP", effect.Dice)
		}
	}
}

// team names a side at a kick-off, which outside a match has only its role.
func (p *Play) team(side, kicker event.Side) event.Phrase {
	switch {
	case p.inMatch:
		return side.Team()
	case side == kicker:
		return "Kickers"
	}
	return "Receivers"
}

// role names a side at a kick-off, which outside a match has only its role.
func (p *Play) role(side, kicker event.Side) any {
	switch {
	case p.inMatch:
		return side
	case side == kicker:
		return event.NewFact("kickers")
	}
	return event.NewFact("receivers")
}
