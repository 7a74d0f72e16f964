package rules

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/event"
	"dugout/internal/match"
)

// makeMVPs picks the Most Valuable Player of each team that is ready for it.
func makeMVPs(p *Play) error {
	picked := false
	for _, side := range event.Sides() {
		if !hasMVP(p.Match, side) && !p.wantsNominees(side) {
			pickMVPs(p, side)
			picked = true
		}
	}
	wanting := Refuse("nominees-due", "count", p.Book.Numbers.MVPNominees, "example", exampleNominees(p))
	switch {
	case !p.Match.Made(event.MVPPhase, ""):
		return wanting
	case !picked:
		return &Made{[]event.Phase{event.MVPPhase}}
	case p.wantsNominees(event.Home) || p.wantsNominees(event.Away):
		p.Hint("because", "why", wanting.Fact)
	}
	return nil
}

func hasMVP(m *match.State, side event.Side) bool {
	return m.Made(event.MVPPhase, side) || m.Phases[event.PhaseMade{Phase: event.MVPPhase}] != 0 // once, both were picked together
}

// wantsNominees reports whether a team's MVP roll waits for its coach to name players.
func (p *Play) wantsNominees(side event.Side) bool {
	return slices.Contains(p.Book.Postgame, event.MVPPhase) && !p.skips(event.MVPPhase) && !hasMVP(p.Match, side) && !canPickMVPs(p, side)
}

func canPickMVPs(p *Play, side event.Side) bool {
	return p.Book.Numbers.MVPNominees == 0 || p.Match.Team(side).Nominees != nil || mvpAwards(p, side) == 0
}

func exampleNominees(p *Play) (shirts []int) {
	for shirt := range p.Book.Numbers.MVPNominees {
		shirts = append(shirts, shirt+1)
	}
	return shirts
}

// nominate names a team's players for MVP, in the order that the die counts them.
func nominate(p *Play, side event.Side, typed string) error {
	count := p.Book.Numbers.MVPNominees
	switch {
	case hasMVP(p.Match, side):
		return Refuse("nominees-fixed", "team", side)
	case !p.wantsNominees(side):
		return Refuse("nominees-unwanted", "team", side)
	}
	separators := ",;"
	if strings.Trim(typed, "0123456789#, ") == "" {
		separators += " "
	}
	var players []event.Ref
	var names []string
	for name := range strings.FieldsFuncSeq(typed, func(r rune) bool { return strings.ContainsRune(separators, r) }) {
		name = strings.TrimSpace(name)
		if slices.Contains(names, strings.ToLower(name)) {
			return Refuse("nominee-twice", "name", name, "count", count)
		}
		if name != "" {
			players, names = append(players, p.Keep(name)), append(names, strings.ToLower(name))
		}
	}
	if len(players) != count {
		return Refuse("nominees-miscounted", "count", count, "given", len(players), "example", exampleNominees(p))
	}
	if p.drawn(event.MVPPhase.Queue(side)) {
		if err := p.Agree("late-nominees", "team", side); err != nil {
			return err
		}
	}
	p.Change(event.Nominated{Side: side, Players: players})
	pickMVPs(p, side)
	return nil
}

// pickMVPs picks a team's MVP, with any that a handicap or a concession adds. One
// player may be picked twice.
func pickMVPs(p *Play, side event.Side) {
	p.RunPhase(event.MVPPhase, side, func() {
		awards := mvpAwards(p, side)
		if awards == 0 {
			p.Say("no-mvp").For(side, 0)
			return
		}
		nominees := listNominees(p, side)
		p.FromQueue(event.MVPPhase.Queue(side), func() {
			for award := range awards {
				pickMVP(p, nominees).For(side, 0).Set("bonus", award > 0)
			}
		})
	})
}

// listNominees shows a team's nominees again. Each is a Ref, or a Fact once it has been erased.
func listNominees(p *Play, side event.Side) (nominees []any) {
	for _, c := range p.Match.Team(side).Nominees {
		if c.Name == "" {
			nominees = append(nominees, event.NewFact("erased"))
		} else {
			nominees = append(nominees, p.Recall(c.Who, c.Name))
		}
	}
	if nominees != nil {
		p.Say("nominees", "players", nominees).For(side, 0)
	}
	return nominees
}

func mvpAwards(p *Play, side event.Side) int {
	awards := 1 + p.Match.Team(side).BonusMVPs
	switch conceder := p.Match.Concession; {
	case conceder == "" || p.Book.Variants.Concession == "":
		return awards
	case conceder == side:
		return 0
	}
	return awards + p.Book.Numbers.ConcededMVPs
}

func pickMVP(p *Play, nominees []any) *event.Step {
	if nominees == nil {
		return p.pick("mvp", 1)
	}
	step := p.Roll("mvp", fmt.Sprintf("d%d", len(nominees)))
	return step.Set("nominee", nominees[step.Total-1])
}
