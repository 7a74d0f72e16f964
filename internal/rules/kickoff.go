package rules

import (
	"cmp"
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

// Kickoff rolls on the kick-off table, resolves the result and deviates the ball,
// unless the league takes its kicks another way.
type Kickoff struct {
	Kicker    event.Side // as for [Play.Kicker]
	KickSkill bool
	Pressed   bool // it comes from a button
}

// Resolve implements [Input].
func (o Kickoff) Resolve(p *Play) error {
	kicker, err := p.Kicker(o.Kicker)
	if err = cmp.Or(p.CheckKick(o.Pressed), err); err == nil {
		err = p.AgreeKickoff(kicker)
	}
	if err != nil {
		return err
	}
	p.BeforeKickoff()
	p.serveHalf()
	p.rollFirstTruants()
	p.rollSwarms()
	p.remindOfKickoffMoves(kicker.Other())
	if taken, err := p.leagueKickoff(kicker, o.KickSkill); taken {
		return err
	}
	t := p.table(tables.KickoffTable)
	if slices.ContainsFunc(t.Rows, func(row tables.Row) bool { return needsGate(p, row.Effect) }) {
		ensureGate(p)
	}
	p.LineUp(kicker)
	row, _ := p.RollAs("kickoff", t)
	p.Change(event.KickedOff{Side: kicker, Result: p.Row(t, row.ID)})
	k := kick{kicker: kicker, skill: o.KickSkill}
	k.resolve(p, t, row)
	k.deviate(p)
	return nil
}

// CheckKick refuses a kick-off once the match is won, and a button's that would
// repeat the drive's own.
func (p *Play) CheckKick(pressed bool) error {
	if m := p.Match; pressed && m.Drive.Live {
		return Refuse("kickoff-stale", "event", m.Kickoffs[len(m.Kickoffs)-1].Event)
	}
	return p.checkPlayOn()
}

// Kicker is who kicks: the side named, else the one that the toss, touchdowns
// and halves point to, else the caller's.
func (p *Play) Kicker(named event.Side) (event.Side, error) {
	if side := cmp.Or(named, p.Match.Kicker, p.Side); side != "" {
		return side, nil
	}
	return "", Refuse("say-who-kicks")
}

// AgreeKickoff asks both coaches for a drive's second kick-off, and for one by the
// team that should receive. It does not wait for the winner of the toss to choose.
func (p *Play) AgreeKickoff(kicker event.Side) error {
	switch m := p.Match; {
	case m.OpenKickoff() != 0:
		return p.AgreeAgain(m.OpenKickoff(), "kick-off-again")
	case m.Kicker == kicker.Other():
		return p.Agree("kick-out-of-turn", "kicker", kicker, "due", m.Kicker)
	}
	return nil
}

// LineUp opens a kick-off of any kind.
func (p *Play) LineUp(kicker event.Side) {
	switch m := p.Match; {
	case m.Drive.Live && event.Has[event.KickedOff](m.Last.Changes):
		p.Say("second-kickoff", "event", m.Last.N)
	case m.TossWinner != "":
		p.Hint("toss-assumed", "winner", m.TossWinner, "kick", m.TossWinner == kicker)
	case m.Drive.Live:
		p.Hint("drive-not-ended")
	}
	if p.inMatch {
		p.Say("line-up", "receiver", kicker.Other()).For(kicker, 0)
	}
}

func needsGate(p *Play, effect tables.Effect) bool {
	return slices.Contains(effect.Add, tables.AddCrowd) ||
		slices.Contains(effect.Add, tables.AddFanFactor) && p.Book.Variants.Fans == tables.FansDedicated
}

// resolve carries out a row's effect, and then that of each row that it leads to.
func (k *kick) resolve(p *Play, t tables.Found, row tables.Row) {
	k.takeEffect(p, row.Effect)
	if next, ok := p.linked(t, row); ok && next.Dice != "" {
		row, _ = p.RollAs("table", next)
		k.resolve(p, next, row)
	}
}

func (k *kick) takeEffect(p *Play, effect tables.Effect) {
	switch effect.Kind {
	case tables.EffectChangeWeather:
		changeWeather(p)
		if p.Conditions().Calm {
			k.scatter = effect.Scatter
		}
	case tables.EffectContest, tables.EffectInvasion:
		contest{p, effect, k.kicker}.open()
	case tables.EffectClock:
		moveClock(p, effect.Clock, k.kicker)
	case tables.EffectBribes:
		p.Change(event.BribeGained{Side: event.Home}, event.BribeGained{Side: event.Away})
	case tables.EffectCowReferee:
		p.Change(event.RefereeCowed{Side: event.Home}, event.RefereeCowed{Side: event.Away})
	case tables.EffectBadKick:
		k.distance = effect.Dice
	case tables.EffectSPP:
		if effect.Dice != "" {
			p.Roll("bonus-spp", effect.Dice)
		}
	}
}
