package rules

import (
	"cmp"
	"errors"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// RiteOptions are what a coach may add to the rolls before and after a match.
type RiteOptions struct {
	WeatherTable string
	Side         event.Side // whose Treasury or Nominees they are
	Treasury     *int       // in thousands
	Stalled      *event.BySide[bool]
	Nominees     string // of Side, as typed
}

// Pregame makes one of the ruleset's pre-match rites, or with none named all
// that remain.
func (p *Play) Pregame(only event.Rite, options RiteOptions) error {
	return p.sequence(only, options, func(r *tables.Ruleset) []event.Rite { return r.Pregame })
}

// Postgame is like [Play.Pregame], for after the match.
func (p *Play) Postgame(only event.Rite, options RiteOptions) error {
	if only == event.WinningsRerollRite {
		return p.rerollWinnings(options.Side)
	}
	if said := options.Stalled; said != nil && *said != stalled(p.Match) && p.Book.Numbers.NoStallingBonus > 0 {
		p.Change(event.Stalled{Teams: *said})
	}
	if options.Nominees != "" {
		if err := p.nominate(options.Side, options.Nominees); err != nil {
			return err
		}
	}
	err := p.sequence(only, options, func(r *tables.Ruleset) []event.Rite { return r.Postgame })
	if _, made := errors.AsType[*Made](err); made && len(p.event.Changes) > 0 {
		return nil
	}
	return err
}

// MakeOwed makes those of the post-match rolls that are still to make and need no input.
func (p *Play) MakeOwed() {
	_ = p.Postgame("", RiteOptions{}) // all may have been made, or have to wait
}

// Skips reports whether the match goes without a rite, as a friendly.
func (p *Play) Skips(rite event.Rite) bool {
	if p.Match.Stage != event.Friendly {
		return false
	}
	if p.Book.Variants.FriendlyRolls == tables.FriendlyNoRolls {
		return slices.Contains(event.ResultRites(), rite)
	}
	return p.Book.Variants.FriendlyRolls == tables.FriendlyNoMVP && rite == event.MVPRite
}

// sequence passes over a rite that cannot be made yet, and says what it needs.
func (p *Play) sequence(only event.Rite, options RiteOptions, of func(*tables.Ruleset) []event.Rite) error {
	if only != "" {
		if err := p.Require("feature-step-"+event.ID(only), func(r *tables.Ruleset) bool { return slices.Contains(of(r), only) }); err != nil {
			return err
		}
		return p.make(only, options)
	}
	var made Made
	var wanting error
	for _, rite := range of(p.Book.Ruleset) {
		err := p.make(rite, options)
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
	return Refuse("The `%s` rules have nothing to roll here.", p.Book.Name)
}

func (p *Play) make(rite event.Rite, options RiteOptions) error {
	switch {
	case p.Skips(rite) && p.Skips(event.WinningsRite):
		return Refuse("In the `%s` rules a friendly has no winnings, change of fans or MVP.", p.Book.Name)
	case p.Skips(rite):
		return Refuse("In the `%s` rules a friendly has no MVP.", p.Book.Name)
	}
	switch rite {
	case event.WeatherRite:
		return p.Weather(options.WeatherTable)
	case event.GateRite:
		return p.gate()
	case event.HandicapRite:
		return p.handicap()
	case event.CardsRite:
		return p.cards()
	case event.NigglesRite:
		return Refuse("Any niggling injuries are rolled now: `/niggles players:Grak x2, 7`.")
	case event.PrayersRite:
		return p.underdogPrayers()
	case event.CoinRite:
		return p.Coin()
	case event.TossRite:
		return p.toss()
	case event.WinningsRite:
		return p.winnings()
	case event.FansRite:
		return p.fanChange()
	case event.MVPRite:
		return p.mvp()
	case event.MistakesRite:
		return p.mistakes(options.Side, options.Treasury)
	}
	return p.leagueStep(rite)
}
