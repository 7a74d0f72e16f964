package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/sheet"
	"dugout/internal/tables"
)

// Reworked is what a match's post-match dice come to under an amended result. It is never logged.
type Reworked struct {
	// Winnings is nil for a team whose winnings wait for a detail, or would take a die that was never rolled.
	Winnings event.BySide[*int]
	Phases   []event.Phase // whose earlier steps no longer count
	Steps    []event.Step
	Text     event.Text
	// Match is the match with those results. It holds only if no dice are Missing.
	Match   *match.State
	Missing []event.Spare // with made-up faces
}

// noDice stands in where nothing may be drawn.
type noDice struct{}

func (noDice) Roll(int) int { return 1 }

// ReworkAmended works out again whichever post-match rolls have been made and depend on the result.
func ReworkAmended(r *tables.Ruleset, leagues []Hooks, played, amended *match.State) (reworked Reworked) {
	m := amended.Clone()
	m.UseSpare()
	for _, side := range event.Sides() {
		t := m.Team(side)
		t.Winnings, t.Carried = nil, slices.DeleteFunc(slices.Clone(t.Carried), func(c event.Carried) bool { return slices.Contains(event.ResultPhases(), c.Phase) })
	}
	p := NewPlay(tables.Book{Ruleset: r}, noDice{}, &event.Event{})
	p.Leagues = leagues
	p.Enter(m, "")
	reworked.Phases = event.ResultPhases()
	if concededAlike(played, m) && !p.skips(event.MVPPhase) {
		reworked.Phases = slices.DeleteFunc(reworked.Phases, func(r event.Phase) bool { return r == event.MVPPhase })
	}
	if reworked.Match = m; p.skips(event.WinningsPhase) {
		return reworked
	}
	remakeRolls(p, Owed{Match: played, Rules: r}.then())
	reworked.Match, reworked.Text = p.Match, p.event.Text
	for _, step := range p.steps {
		if drawn := step.Drawn(); len(drawn) > 0 {
			reworked.Missing = append(reworked.Missing, event.Spare{Queue: step.Queue, Dice: drawn})
		}
	}
	pooled := m.Concession != "" && r.Variants.Concession == tables.ConcessionPasses
	unrolled := func(phase event.Phase, side event.Side) bool {
		return slices.ContainsFunc(p.steps, func(s *event.Step) bool {
			reads := s.Phase == phase && s.Side == side
			if phase == event.WinningsPhase {
				reads = reads || s.Phase == event.GatePhase || s.Phase == phase && pooled
			}
			return reads && len(s.Drawn()) > 0
		})
	}
	for _, step := range p.steps {
		switch {
		case step.Phase == event.GatePhase:
		case step.Phase == event.MVPPhase && len(step.Drawn()) > 0:
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Phase: step.Phase, Side: step.Side}).
				Set("unrolled", true, "bonus", step.With["bonus"]))
		case step.Phase == event.PrizesPhase && len(step.Drawn()) > 0:
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Phase: step.Phase, Side: step.Side, With: step.With}).Set("unrolled", true))
		case step.Phase == event.MVPPhase || !unrolled(step.Phase, step.Side):
			reworked.Steps = append(reworked.Steps, *step)
		case step.ID != "winnings-passed":
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Phase: step.Phase, Side: step.Side}).
				Set("unrolled", true, "dedicated", followingOf(p) == event.DedicatedFans))
		}
	}
	for _, side := range event.Sides() {
		if !unrolled(event.WinningsPhase, side) {
			*reworked.Winnings.Of(side) = p.Match.Team(side).Winnings
		}
	}
	return reworked
}

func concededAlike(a, b *match.State) bool {
	return a.Concession == b.Concession && a.Quitter() == b.Quitter()
}

// remakeRolls makes the rolls that the match had as it was played, and any that it went without as a friendly.
func remakeRolls(p, played *Play) {
	missed := func(phase event.Phase) bool { return played.skips(phase) && slices.Contains(p.Book.Postgame, phase) }
	if p.Match.Made(event.WinningsPhase, "") || missed(event.WinningsPhase) {
		payOut(p)
	}
	if p.Match.Made(event.FansPhase, "") || missed(event.FansPhase) {
		p.RunPhase(event.FansPhase, "", func() { rollFanChanges(p) })
	}
	for _, side := range event.Sides() {
		stale := !concededAlike(played.Match, p.Match) && hasMVP(played.Match, side)
		if (stale || missed(event.MVPPhase)) && !p.skips(event.MVPPhase) && !sheet.ReportsMVP(p.Match.Team(side)) {
			pickMVPs(p, side)
		}
	}
	if slices.Contains(p.Book.Postgame, event.PrizesPhase) {
		delete(p.Match.Phases, event.PhaseMade{Phase: event.PrizesPhase})
		_ = p.leagueStep(event.PrizesPhase) // there are none unless it is the final
	}
}

// RollSpare draws dice that an amended result needs and the match never rolled.
func (p *Play) RollSpare(missing []event.Spare) (changes event.Changes) {
	for _, spare := range missing {
		var sides []int
		for _, die := range spare.Dice {
			sides = append(sides, die.Sides)
		}
		spare.Dice = p.Each("spare-dice", sides...).Dice
		changes = append(changes, spare)
	}
	return changes
}
