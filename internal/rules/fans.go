package rules

import (
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

func (p *Play) fanChange() error { return p.Once(event.FansRite, p.rollFanChanges) }

// rollFanChanges rolls for what the match did to each team's following.
func (p *Play) rollFanChanges() {
	for _, side := range event.Sides() {
		detail := p.following()
		label := about("Fan factor", side.Team())
		if detail == event.DedicatedFans {
			label = about("Dedicated fans", side.Team())
		}
		p.FromQueue(event.FansRite.Queue(side), func() {
			now := p.Match.Team(side).Details[detail]
			step, change := p.rollFanChange(label, side, now)
			if step.Result = p.describeFanChange(side, now, change); p.mustWait(p.fansReads(side)) {
				step.Result = waits
			}
		})
	}
}

// fansReads is a team's following, where its roll is measured against that.
func (p *Play) fansReads(side event.Side) []reading {
	switch v := p.Book.Variants; {
	case side == p.Match.Concession && v.Concession != "",
		v.FanChange == tables.FanChangeDedicated && p.Match.Winner() == "",
		v.FanChange == tables.FanChangeModified && p.Book.Numbers.FanFactorDrag == 0:
		return nil
	}
	return []reading{{side, p.following()}}
}

// bloodied reports whether a team caused enough casualties to please its fans.
func (p *Play) bloodied(m *match.State, side event.Side) bool {
	return p.Book.Variants.FanChange == tables.FanChangeModified && m.Casualties(side)+m.OtherCasualties(side) >= 2
}

func (p *Play) rollFanChange(label event.Phrase, side event.Side, now int) (*event.Step, int) {
	if side == p.Match.Concession {
		switch p.Book.Variants.Concession {
		case tables.ConcessionPasses:
			return p.Add(event.Step{Label: label, Text: "They conceded."}), -1
		case tables.ConcessionForfeit:
			return p.Add(event.Step{Label: label, Text: "They forfeited."}), 0
		case tables.ConcessionAttendance:
			step := p.Roll(label+", for conceding", "d3")
			return step, -step.Total
		}
	}
	switch p.Book.Variants.FanChange {
	case tables.FanChangeAgainst:
		return p.fansAgainstFactor(label, side, now)
	case tables.FanChangeDedicated:
		return p.dedicatedFans(label, side, now)
	}
	return p.modifiedFans(label, side, now)
}

func (p *Play) modifiedFans(label event.Phrase, side event.Side, now int) (*event.Step, int) {
	m, drag := p.Match, 0
	if each := p.Book.Numbers.FanFactorDrag; each > 0 {
		drag = now / each
	}
	step := p.Roll(label, "d6",
		modIf(m.Winner() == side, 1, "win"), modIf(m.Winner() == side.Other(), -1, "loss"),
		modIf(m.Team(side).Score >= 2, 1, "touchdowns"), modIf(p.bloodied(m, side), 1, "casualties"),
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

func (p *Play) fansAgainstFactor(label event.Phrase, side event.Side, now int) (*event.Step, int) {
	winner, notation := p.Match.Winner(), "2d6"
	if winner == side {
		notation = "3d6"
	}
	switch step := p.Roll(label, notation); {
	case step.Total > now && winner != side.Other():
		return step, 1
	case step.Total < now && winner != side:
		return step, -1
	default:
		return step, 0
	}
}

func (p *Play) dedicatedFans(label event.Phrase, side event.Side, now int) (*event.Step, int) {
	winner := p.Match.Winner()
	if winner == "" {
		return p.Add(event.Step{Label: label, Text: "A draw."}), 0
	}
	limit := p.Book.Numbers.MaxDedicatedFans
	switch step := p.Roll(label, "d6"); {
	case winner == side && step.Total >= now && (limit == 0 || now < limit):
		return step, 1
	case winner != side && step.Total < now:
		return step, -1
	default:
		return step, 0
	}
}

// describeFanChange never lets a following fall below 1.
func (p *Play) describeFanChange(side event.Side, now, change int) event.Phrase {
	known := p.Match.Team(side).Knows(p.following())
	if known && change < 0 {
		change = min(max(now+change, 1)-now, 0)
	}
	switch {
	case change == 0:
		return "No change"
	case known:
		return event.Phrasef("%+d, to %d", change, now+change)
	case change < 0:
		return event.Phrasef("%+d, but never below 1", change)
	}
	return event.Phrasef("%+d", change)
}
