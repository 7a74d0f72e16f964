package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Winnings are counted in tens of thousands.
const tens = 10

func makeWinnings(p *Play) error {
	if p.Match.Made(event.WinningsPhase, "") {
		return &Made{[]event.Phase{event.WinningsPhase, event.WinningsRerollPhase}}
	}
	payOut(p)
	return nil
}

func payOut(p *Play) {
	_ = makeGate(p) // it may have been made already, or have to wait for a fan factor
	p.RunPhase(event.WinningsPhase, "", func() {
		var earned event.BySide[*int]
		for _, side := range event.Sides() {
			*earned.Of(side) = earnings(p, side, winningsQueue(p, side))
		}
		if conceder := p.Match.Concession; conceder != "" && p.Book.Variants.Concession == tables.ConcessionPasses {
			earned = passWinnings(p, earned, conceder)
		}
		for _, side := range event.Sides() {
			payWinnings(p, side, *earned.Of(side))
		}
	})
	if winner := p.Match.Leader(); winner != "" && winningsQueue(p, winner) != event.WinningsPhase.Queue(winner) {
		p.Change(event.PhaseMade{Phase: event.WinningsRerollPhase})
	}
}

// winningsQueue holds the die that counts: a winner's second, if they took one.
func winningsQueue(p *Play, side event.Side) event.Queue {
	if second := event.WinningsRerollPhase.Queue(side); p.drawn(second) && p.Match.Leader() == side && p.Match.Concession == "" {
		return second
	}
	return event.WinningsPhase.Queue(side)
}

func passWinnings(p *Play, earned event.BySide[*int], conceder event.Side) (passed event.BySide[*int]) {
	*passed.Of(conceder) = new(0)
	if earned.Home != nil && earned.Away != nil {
		total := *earned.Home + *earned.Away
		*passed.Of(conceder.Other()) = &total
		p.Say("winnings-passed", "thousands", total).For(conceder.Other(), 0)
	}
	return passed
}

func payWinnings(p *Play, side event.Side, thousands *int) {
	if thousands != nil {
		p.Change(event.Winnings{Side: side, Thousands: *thousands})
	}
}

func forfeitsWinnings(p *Play, side event.Side) bool {
	concession := p.Book.Variants.Concession
	return side == p.Match.Quitter() && concession != "" && concession != tables.ConcessionPasses
}

func winningsReads(p *Play, side event.Side) []reading {
	switch {
	case forfeitsWinnings(p, side):
		return nil
	case p.Book.Variants.Winnings == tables.WinningsByTable:
		return append(gateReads(p), reading{side, event.Rating})
	}
	return gateReads(p)
}

// earnings returns a team's winnings in thousands, or nil if they must wait.
func earnings(p *Play, side event.Side, queue event.Queue) *int {
	step, unit := (*event.Step)(nil), tens
	switch {
	case forfeitsWinnings(p, side):
		p.Say("no-winnings").For(side, 0)
		return new(0)
	case p.Book.Variants.Winnings == tables.WinningsAttendance:
		step, unit = p.Tally("winnings"), 1
	default:
		p.FromQueue(queue, func() { step = p.Roll("winnings", "d6") })
	}
	if step.Side = side; mustWait(p, winningsReads(p, side)) {
		step.Set("waits", true)
		return nil
	}
	modify(step, winningsMods(p, side)...)
	gold := max(step.Total, 0) * unit
	step.Set("thousands", gold, "in_thousands", unit == 1)
	return &gold
}

func winningsMods(p *Play, side event.Side) []event.Modifier {
	winner := p.Match.Winner()
	switch p.Book.Variants.Winnings {
	case tables.WinningsAttendance:
		return attendanceMods(p, side)
	case tables.WinningsFame:
		return []event.Modifier{crowdOf(p, side), modIf(winner != side.Other(), 1, "win-or-draw")}
	}
	t := p.table(tables.WinningsTable)
	bonus := t.Value(t.Row(p.Match.Gate()), p.Match.Team(side).Details[event.Rating])
	return []event.Modifier{Mod(bonus, "gate-and-rating"), modIf(winner == side, 1, "win")}
}

func attendanceMods(p *Play, side event.Side) []event.Modifier {
	score := p.FinalScore()
	touchdowns := Mod(*score.Of(side)*tens, "touchdowns")
	if p.Match.Quitter() != "" && p.Book.Variants.Concession == tables.ConcessionAttendance {
		return []event.Modifier{Mod(p.Match.Gate()*tens, "whole-attendance"), touchdowns}
	}
	bonus, stalled := p.Book.Numbers.NoStallingBonus*tens, p.Match.Team(side).Stalled
	if bonus > 0 && !stalled {
		p.Hint("no-stalling-assumed")
	}
	return []event.Modifier{Mod(p.Match.Gate()*tens/2, "half-the-attendance"), touchdowns, modIf(!stalled, bonus, "no-stalling")}
}

// checkWinningsReroll refuses unless a team may roll its winnings again.
func (p *Play) checkWinningsReroll(side event.Side) error {
	if err := p.Require("feature-re-roll-of-winnings", func(r *tables.Ruleset) bool { return r.Variants.Winnings == tables.WinningsFame }); err != nil {
		return err
	}
	switch m := p.Match; {
	case !m.Made(event.WinningsPhase, ""):
		return Refuse("winnings-not-rolled")
	case m.Leader() != side || m.Concession != "":
		return Refuse("winnings-reroll-winner-only")
	case m.Made(event.WinningsRerollPhase, ""):
		return Refuse("winnings-rerolled")
	case m.Team(side).Closed:
		return Refuse("rolls-closed", "team", side)
	}
	return nil
}

func rerollWinnings(p *Play, side event.Side) error {
	if err := p.checkWinningsReroll(side); err != nil {
		return err
	}
	p.RunPhase(event.WinningsRerollPhase, "", func() {
		payWinnings(p, side, earnings(p, side, event.WinningsRerollPhase.Queue(side)))
		p.Say("winnings-stand")
	})
	return nil
}
