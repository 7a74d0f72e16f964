package rules

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// rollFanChanges rolls for what the match did to each team's following, which never falls below 1.
func rollFanChanges(p *Play) {
	for _, side := range event.Sides() {
		p.FromQueue(event.FansPhase.Queue(side), func() {
			now := p.Match.Team(side).Details[followingOf(p)]
			step, change := rollFanChange(p, side, now)
			step.For(side, 0).Set("dedicated", followingOf(p) == event.DedicatedFans)
			switch {
			case mustWait(p, fansReads(p, side)):
				step.Set("waits", true)
			case knowsFans(p, side):
				to := max(now+change, min(now, 1))
				step.Set("change", to-now, "to", to)
				p.Carries(event.Carried{Side: side, Phase: event.FansPhase, Fans: to - now})
			default:
				step.Set("change", change)
			}
		})
	}
}

// fansReads is a team's following, where its roll is measured against that.
func fansReads(p *Play, side event.Side) []reading {
	switch v := p.Book.Variants; {
	case side == p.Match.Quitter() && v.Concession != "",
		v.FanChange == tables.FanChangeDedicated && p.Match.Winner() == "",
		v.FanChange == tables.FanChangeModified && p.Book.Numbers.FanFactorDrag == 0:
		return nil
	}
	return []reading{{side, followingOf(p)}}
}

// bloodbath is how many casualties a team must cause to please its fans.
const bloodbath = 2

// bloodied reports whether a team caused enough casualties to please its fans.
func bloodied(p *Play, m *match.State, side event.Side) bool {
	return p.Book.Variants.FanChange == tables.FanChangeModified && casualtiesBy(m, side) >= bloodbath
}

func casualtiesBy(m *match.State, side event.Side) int {
	return m.Casualties(side) + m.OtherCasualties(side)
}

func rollFanChange(p *Play, side event.Side, now int) (*event.Step, int) {
	if side == p.Match.Quitter() {
		switch p.Book.Variants.Concession {
		case tables.ConcessionPasses:
			return p.Say("fan-change").Note("they-conceded"), -1
		case tables.ConcessionForfeit:
			return p.Say("fan-change").Note("they-forfeited"), 0
		case tables.ConcessionAttendance:
			step := p.Roll("fan-change", "d3").Set("conceding", true)
			return step, -step.Total
		}
	}
	switch p.Book.Variants.FanChange {
	case tables.FanChangeAgainst:
		return fansAgainstFactor(p, side, now)
	case tables.FanChangeDedicated:
		return dedicatedFanChange(p, side, now)
	}
	return modifiedFanChange(p, side, now)
}

func modifiedFanChange(p *Play, side event.Side, now int) (*event.Step, int) {
	m, drag := p.Match, 0
	if each := p.Book.Numbers.FanFactorDrag; each > 0 {
		drag = now / each
	}
	step := p.Roll("fan-change", "d6",
		modIf(m.Winner() == side, 1, "win"), modIf(m.Winner() == side.Other(), -1, "loss"),
		modIf(m.Team(side).Score >= 2, 1, "touchdowns"), modIf(bloodied(p, m, side), 1, "casualties"),
		modIf(m.Stage == event.SemiFinal, 1, "semi-final"), modIf(m.Stage == event.Final, 2, "final"),
		Mod(-drag, "large-following"))
	forfeit := m.Concession != "" && p.Book.Variants.Concession == tables.ConcessionForfeit
	switch {
	case step.Total >= 6:
		return step, 1
	case step.Total <= 1 && !forfeit:
		return step, -1
	}
	return step, 0
}

func fansAgainstFactor(p *Play, side event.Side, now int) (*event.Step, int) {
	winner, notation := p.Match.Winner(), "2d6"
	if winner == side {
		notation = "3d6"
	}
	switch step := p.Roll("fan-change", notation); {
	case step.Total > now && winner != side.Other():
		return step, 1
	case step.Total < now && winner != side:
		return step, -1
	default:
		return step, 0
	}
}

func dedicatedFanChange(p *Play, side event.Side, now int) (*event.Step, int) {
	winner := p.Match.Winner()
	if winner == "" {
		return p.Say("fan-change").Note("match-drawn"), 0
	}
	limit := p.Book.Numbers.MaxDedicatedFans
	switch step := p.Roll("fan-change", "d6"); {
	case winner == side && step.Total >= now && (limit == 0 || now < limit):
		return step, 1
	case winner != side && step.Total < now:
		return step, -1
	default:
		return step, 0
	}
}
