package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Winnings are counted in tens of thousands.
const tens = 10

func (p *Play) winnings(stalled []event.Side) error {
	if p.Match.Made(event.WinningsRite, "") {
		return &Made{[]event.Rite{event.WinningsRite}}
	}
	p.payOut(stalled)
	return nil
}

func (p *Play) payOut(stalled []event.Side) {
	_ = p.gate() // it may have been made already, or have to wait for a fan factor
	if !p.Match.Made(event.GateRite, "") {
		p.Hint("With no gate, the fans count as 0. To count them, `/match undo` this and give `/match team fan_factor:5`.")
	}
	p.Observe(event.WinningsRite, "", func() {
		var earned event.BySide[int]
		conceder, concession := p.Match.Concession, p.Book.Variants.Concession
		for _, side := range event.Sides() {
			if side == conceder && concession != "" && concession != tables.ConcessionPasses {
				p.Add(event.Step{Label: about("Winnings", side.Team()), Result: "Nothing", Text: "They conceded."})
				continue
			}
			*earned.Of(side) = p.earnings(side, slices.Contains(stalled, side))
		}
		if conceder != "" && concession == tables.ConcessionPasses {
			total := earned.Home + earned.Away
			*earned.Of(conceder), *earned.Of(conceder.Other()) = 0, total
			p.Announce("%s take both: %s", conceder.Other(), Thousands(total))
		}
		p.Change(event.Winnings{Side: event.Home, Thousands: earned.Home}, event.Winnings{Side: event.Away, Thousands: earned.Away})
	})
}

// earnings returns a team's winnings in thousands.
func (p *Play) earnings(side event.Side, stalled bool) int {
	label, winner := about("Winnings", side.Team()), p.Match.Winner()
	var step *event.Step
	switch p.Book.Variants.Winnings {
	case tables.WinningsAttendance:
		step = p.Tally(label+", in thousands", p.attendanceMods(side, stalled)...)
		step.Result = event.Phrasef("%s gold", Thousands(step.Total))
		return step.Total
	case tables.WinningsFame:
		step = p.Roll(label, "d6", p.crowd(side), modIf(winner != side.Other(), 1, "win or draw"))
	default:
		t := p.table(tables.WinningsTable)
		bonus := t.Value(t.Row(p.Match.Gate()), p.Detail(side, event.Rating))
		step = p.Roll(label, "d6", Mod(bonus, "gate and rating"), modIf(winner == side, 1, "win"))
	}
	gold := max(step.Total, 0) * tens
	step.Result = event.Phrasef("%s gold", Thousands(gold))
	if step.Total < 0 {
		step.Text = "Winnings are never below 0."
	}
	return gold
}

func (p *Play) attendanceMods(side event.Side, stalled bool) []event.Modifier {
	touchdowns := Mod(p.Match.Team(side).Score*tens, "touchdowns")
	if p.Match.Concession != "" && p.Book.Variants.Concession == tables.ConcessionAttendance {
		return []event.Modifier{Mod(p.Match.Gate()*tens, "whole attendance"), touchdowns}
	}
	bonus := p.Book.Numbers.NoStallingBonus * tens
	if bonus > 0 && !stalled {
		p.Hint("A team is taken not to have stalled. If one did: `/postgame step:winnings stalled:home`.")
	}
	return []event.Modifier{Mod(p.Match.Gate()*tens/2, "half the attendance"), touchdowns, modIf(!stalled, bonus, "no stalling")}
}

// CheckWinningsReroll refuses unless a team may roll its winnings again.
func (p *Play) CheckWinningsReroll(side event.Side) error {
	if err := p.Require("re-roll of winnings", func(r *tables.Ruleset) bool { return r.Variants.Winnings == tables.WinningsFame }); err != nil {
		return err
	}
	switch m := p.Match; {
	case !m.Made(event.WinningsRite, ""):
		return Refuse("Roll the winnings first: `/postgame`.")
	case m.Leader() != side || m.Concession != "":
		return Refuse("Only the winner of a match that was played out may re-roll winnings.")
	case m.Made(event.WinningsRerollRite, ""):
		return Refuse("The winnings have been re-rolled, and the second roll stands.")
	}
	return nil
}

func (p *Play) rerollWinnings(side event.Side) error {
	if err := p.CheckWinningsReroll(side); err != nil {
		return err
	}
	p.Observe(event.WinningsRerollRite, "", func() {
		p.Change(event.Winnings{Side: side, Thousands: p.earnings(side, false)})
		p.Say("The second roll stands.")
	})
	return nil
}
