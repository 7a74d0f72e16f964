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
	Rites    []event.Rite // whose earlier steps no longer count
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
	reworked.Rites = event.ResultRites()
	if played.Concession == m.Concession && !p.skips(event.MVPRite) {
		reworked.Rites = slices.DeleteFunc(reworked.Rites, func(r event.Rite) bool { return r == event.MVPRite })
	}
	if p.skips(event.WinningsRite) {
		return reworked
	}
	if m.Made(event.WinningsRite, "") {
		payOut(p)
	}
	if m.Made(event.FansRite, "") {
		p.Observe(event.FansRite, "", func() { rollFanChanges(p) })
	}
	for _, side := range event.Sides() {
		if played.Concession != m.Concession && hasMVP(played, side) && !p.skips(event.MVPRite) {
			pickMVPs(p, side)
		}
	}
	if played.Made(event.PrizesRite, "") {
		delete(p.Match.Rites, event.Observed{Rite: event.PrizesRite})
		_ = p.leagueStep(event.PrizesRite) // there are none if it is no longer the final
	}
	reworked.Text = p.event.Text
	pooled := m.Concession != "" && r.Variants.Concession == tables.ConcessionPasses
	unrolled := func(rite event.Rite, side event.Side) bool {
		return slices.ContainsFunc(p.steps, func(s *event.Step) bool {
			reads := s.Rite == rite && s.Side == side
			if rite == event.WinningsRite {
				reads = reads || s.Rite == event.GateRite || s.Rite == rite && pooled
			}
			return reads && len(s.Drawn()) > 0
		})
	}
	for _, step := range p.steps {
		switch {
		case step.Rite == event.GateRite:
		case step.Rite == event.MVPRite && len(step.Drawn()) > 0:
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Rite: step.Rite, Side: step.Side}).
				Set("unrolled", true, "bonus", step.With["bonus"]))
		case step.Rite == event.PrizesRite && len(step.Drawn()) > 0:
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Rite: step.Rite, Side: step.Side, With: step.With}).Set("unrolled", true))
		case step.Rite == event.MVPRite || !unrolled(step.Rite, step.Side):
			reworked.Steps = append(reworked.Steps, *step)
		case step.ID != "winnings-passed":
			reworked.Steps = append(reworked.Steps, *(&event.Step{ID: step.ID, Rite: step.Rite, Side: step.Side}).
				Set("unrolled", true, "dedicated", followingOf(p) == event.DedicatedFans))
		}
	}
	for _, side := range event.Sides() {
		if !unrolled(event.WinningsRite, side) {
			*reworked.Winnings.Of(side) = p.Match.Team(side).Winnings
		}
	}
	return reworked
}
