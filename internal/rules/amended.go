package rules

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/tables"
)

// Reworked is what a match's post-match dice come to under an amended result. It is never logged.
type Reworked struct {
	// Winnings is nil for a team whose winnings wait for a detail, or would take a die that was never rolled.
	Winnings event.BySide[*int]
	Phases   []event.Phase // whose earlier steps no longer count
	Steps    []event.Step
	Text     event.Text
}

// noDice stands in where nothing may be drawn.
type noDice struct{}

func (noDice) Roll(int) int { return 1 }

// ReworkAmended works out again whichever post-match rolls have been made and depend on the result.
func ReworkAmended(r *tables.Ruleset, leagues []Hooks, played, amended *match.State) (reworked Reworked) {
	m := amended.Clone()
	m.Teams.Home.Winnings, m.Teams.Away.Winnings = nil, nil
	p := NewPlay(tables.Book{Ruleset: r}, noDice{}, &event.Event{})
	p.Leagues = leagues
	p.Enter(m, "")
	reworked.Phases = event.ResultPhases()
	if played.Concession == m.Concession && !p.skips(event.MVPPhase) {
		reworked.Phases = slices.DeleteFunc(reworked.Phases, func(r event.Phase) bool { return r == event.MVPPhase })
	}
	if p.skips(event.WinningsPhase) {
		return reworked
	}
	if m.Made(event.WinningsPhase, "") {
		payOut(p)
	}
	if m.Made(event.FansPhase, "") {
		p.RunPhase(event.FansPhase, "", func() { rollFanChanges(p) })
	}
	for _, side := range event.Sides() {
		if played.Concession != m.Concession && hasMVP(played, side) && !p.skips(event.MVPPhase) {
			pickMVPs(p, side)
		}
	}
	if played.Made(event.PrizesPhase, "") {
		delete(p.Match.Phases, event.PhaseMade{Phase: event.PrizesPhase})
		_ = p.leagueStep(event.PrizesPhase) // there are none if it is no longer the final
	}
	reworked.Text = p.event.Text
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
