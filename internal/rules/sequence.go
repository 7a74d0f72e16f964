package rules

import (
	"cmp"
	"errors"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Pregame makes one of the ruleset's pre-match phases, or with none named all that remain.
type Pregame struct {
	Only         event.Phase
	WeatherTable string
}

// Resolve implements [Input].
func (in Pregame) Resolve(p *Play) error {
	return runSequence(p, in.Only, func(r *tables.Ruleset) []event.Phase { return r.Pregame }, func(phase event.Phase) error {
		if phase == event.WeatherPhase {
			return Weather{in.WeatherTable}.Resolve(p)
		}
		return makePhase(p, phase)
	})
}

// Postgame is like [Pregame], for after the match.
type Postgame struct {
	Only     event.Phase
	Side     event.Side // whose Treasury or Nominees they are
	Treasury *int       // in thousands
	Stalled  *event.BySide[bool]
	Staller  event.Side // one more, besides any that have
	Nominees string     // as typed
	Scorers  string     // likewise, for the touchdowns that a concession awards
	Hatred   string     // the keyword for a player who is getting even
}

// Resolve implements [Input].
func (in Postgame) Resolve(p *Play) error {
	side, err := p.Acting(in.Side)
	if err != nil && (in.Side != "" || in.Treasury != nil || in.Nominees+in.Scorers+in.Hatred != "" || in.Only == event.WinningsRerollPhase) {
		return err
	}
	switch {
	case in.Only == event.WinningsRerollPhase:
		return rerollWinnings(p, side)
	case in.Scorers != "":
		return nameScorers(p, side, in.Scorers)
	case in.Hatred != "":
		return chooseHatred(p, side, in.Hatred)
	}
	if in.Staller.Other() != "" {
		in.Stalled = new(stalled(p.Match))
		*in.Stalled.Of(in.Staller) = true
	}
	if said := in.Stalled; said != nil && *said != stalled(p.Match) && p.Book.Numbers.NoStallingBonus > 0 {
		p.Change(event.Stalled{Teams: *said})
	}
	if in.Nominees != "" {
		if err := nominate(p, side, in.Nominees); err != nil {
			return err
		}
	}
	err = runSequence(p, in.Only, func(r *tables.Ruleset) []event.Phase { return r.Postgame }, func(phase event.Phase) error {
		if phase == event.MistakesPhase {
			return rollMistakes(p, side, in.Treasury)
		}
		return makePhase(p, phase)
	})
	if _, made := errors.AsType[*Made](err); made && len(p.event.Changes) > 0 {
		return nil
	}
	return err
}

// skips reports whether the match goes without a phase, as a friendly.
func (p *Play) skips(phase event.Phase) bool {
	if p.Match.Stage != event.Friendly {
		return false
	}
	if p.Book.Variants.FriendlyRolls == tables.FriendlyNoRolls {
		return slices.Contains(event.ResultPhases(), phase)
	}
	return p.Book.Variants.FriendlyRolls == tables.FriendlyNoMVP && phase == event.MVPPhase
}

// runSequence passes over a phase that cannot be made yet, and says what it needs.
func runSequence(p *Play, only event.Phase, of func(*tables.Ruleset) []event.Phase, run func(event.Phase) error) error {
	if only != "" {
		if err := p.Require("feature-step-"+event.ID(only), func(r *tables.Ruleset) bool { return slices.Contains(of(r), only) }); err != nil {
			return err
		}
		return run(only)
	}
	var made Made
	var wanting error
	for _, phase := range of(p.Book.Ruleset) {
		if (phase == event.PrayersPhase || phase == event.TossPhase) && p.awaitInducements() {
			break
		}
		err := run(phase)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			p.Hint("because", "why", refusal.Fact)
			wanting = cmp.Or(wanting, err)
		} else if again, ok := errors.AsType[*Made](err); ok {
			made.Phases = append(made.Phases, again.Phases...)
		} else if err != nil {
			return err
		}
	}
	switch {
	case len(p.steps) > 0:
		return nil
	case len(made.Phases) > 0:
		return &made
	case wanting != nil:
		return wanting
	}
	return Refuse("nothing-to-roll", "rules", p.Book.Name)
}

func makePhase(p *Play, phase event.Phase) error {
	switch {
	case p.skips(phase) && p.skips(event.WinningsPhase):
		return Refuse("friendly-has-no-rolls", "rules", p.Book.Name)
	case p.skips(phase):
		return Refuse("friendly-has-no-mvp", "rules", p.Book.Name)
	}
	switch phase {
	case event.WeatherPhase:
		return Weather{}.Resolve(p)
	case event.GatePhase:
		return makeGate(p)
	case event.HandicapPhase:
		return makeHandicap(p)
	case event.CardsPhase:
		return dealCards(p)
	case event.NigglesPhase:
		return makeNiggles(p)
	case event.PrayersPhase:
		return p.underdogPrayers()
	case event.CoinPhase:
		return Coin{}.Resolve(p)
	case event.TossPhase:
		return makeToss(p)
	case event.WinningsPhase:
		return makeWinnings(p)
	case event.FansPhase:
		return p.Once(event.FansPhase, func() { rollFanChanges(p) })
	case event.MVPPhase:
		return makeMVPs(p)
	case event.MistakesPhase:
		return rollMistakes(p, p.Side, nil)
	}
	return p.leagueStep(phase)
}
