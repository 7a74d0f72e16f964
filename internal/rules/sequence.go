package rules

import (
	"cmp"
	"errors"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// Pregame makes one of the ruleset's pre-match rites, or with none named all that remain.
type Pregame struct {
	Only         event.Rite
	WeatherTable string
}

// Resolve implements [Input].
func (in Pregame) Resolve(p *Play) error {
	return runSequence(p, in.Only, func(r *tables.Ruleset) []event.Rite { return r.Pregame }, func(rite event.Rite) error {
		if rite == event.WeatherRite {
			return Weather{in.WeatherTable}.Resolve(p)
		}
		return makeRite(p, rite)
	})
}

// Postgame is like [Pregame], for after the match.
type Postgame struct {
	Only     event.Rite
	Side     event.Side // whose Treasury or Nominees they are
	Treasury *int       // in thousands
	Stalled  *event.BySide[bool]
	Nominees string // as typed
}

// Resolve implements [Input].
func (in Postgame) Resolve(p *Play) error {
	side, err := p.Acting(in.Side)
	if err != nil && (in.Side != "" || in.Treasury != nil || in.Nominees != "" || in.Only == event.WinningsRerollRite) {
		return err
	}
	if in.Only == event.WinningsRerollRite {
		return rerollWinnings(p, side)
	}
	if said := in.Stalled; said != nil && *said != stalled(p.Match) && p.Book.Numbers.NoStallingBonus > 0 {
		p.Change(event.Stalled{Teams: *said})
	}
	if in.Nominees != "" {
		if err := nominate(p, side, in.Nominees); err != nil {
			return err
		}
	}
	err = runSequence(p, in.Only, func(r *tables.Ruleset) []event.Rite { return r.Postgame }, func(rite event.Rite) error {
		if rite == event.MistakesRite {
			return rollMistakes(p, side, in.Treasury)
		}
		return makeRite(p, rite)
	})
	if _, made := errors.AsType[*Made](err); made && len(p.event.Changes) > 0 {
		return nil
	}
	return err
}

// MakeOwed makes those of the post-match rolls that are still to make and need no input.
func (p *Play) MakeOwed() {
	_ = Postgame{}.Resolve(p) // all may have been made, or have to wait
}

// skips reports whether the match goes without a rite, as a friendly.
func (p *Play) skips(rite event.Rite) bool {
	if p.Match.Stage != event.Friendly {
		return false
	}
	if p.Book.Variants.FriendlyRolls == tables.FriendlyNoRolls {
		return slices.Contains(event.ResultRites(), rite)
	}
	return p.Book.Variants.FriendlyRolls == tables.FriendlyNoMVP && rite == event.MVPRite
}

// runSequence passes over a rite that cannot be made yet, and says what it needs.
func runSequence(p *Play, only event.Rite, of func(*tables.Ruleset) []event.Rite, run func(event.Rite) error) error {
	if only != "" {
		if err := p.Require("feature-step-"+event.ID(only), func(r *tables.Ruleset) bool { return slices.Contains(of(r), only) }); err != nil {
			return err
		}
		return run(only)
	}
	var made Made
	var wanting error
	for _, rite := range of(p.Book.Ruleset) {
		err := run(rite)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			p.Hint("because", "why", refusal.Fact)
			wanting = cmp.Or(wanting, err)
		} else if again, ok := errors.AsType[*Made](err); ok {
			made.Rites = append(made.Rites, again.Rites...)
		} else if err != nil {
			return err
		}
	}
	switch {
	case len(p.steps) > 0:
		return nil
	case len(made.Rites) > 0:
		return &made
	case wanting != nil:
		return wanting
	}
	return Refuse("nothing-to-roll", "rules", p.Book.Name)
}

func makeRite(p *Play, rite event.Rite) error {
	switch {
	case p.skips(rite) && p.skips(event.WinningsRite):
		return Refuse("friendly-has-no-rolls", "rules", p.Book.Name)
	case p.skips(rite):
		return Refuse("friendly-has-no-mvp", "rules", p.Book.Name)
	}
	switch rite {
	case event.WeatherRite:
		return Weather{}.Resolve(p)
	case event.GateRite:
		return makeGate(p)
	case event.HandicapRite:
		return makeHandicap(p)
	case event.CardsRite:
		return dealCards(p)
	case event.NigglesRite:
		return Refuse("niggles-due")
	case event.PrayersRite:
		return p.underdogPrayers()
	case event.CoinRite:
		return Coin{}.Resolve(p)
	case event.TossRite:
		return makeToss(p)
	case event.WinningsRite:
		return makeWinnings(p)
	case event.FansRite:
		return p.Once(event.FansRite, func() { rollFanChanges(p) })
	case event.MVPRite:
		return makeMVPs(p)
	case event.MistakesRite:
		return rollMistakes(p, p.Side, nil)
	}
	return p.leagueStep(rite)
}
