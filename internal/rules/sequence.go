package rules

import (
	"errors"
	"slices"

	"dugout/internal/event"
	"dugout/internal/tables"
)

// RiteOptions are what a coach may add to the rolls before and after a match.
type RiteOptions struct {
	WeatherTable string
	Side         event.Side // whose Treasury it is
	Treasury     *int       // in thousands
	Stalled      []event.Side
	League       map[event.Rite]func() error // makes the rites that belong to one league
}

// Pregame makes one of the ruleset's pre-match rites, or with none named all
// that remain.
func (p *Play) Pregame(only event.Rite, options RiteOptions) error {
	return p.sequence(only, options, func(r *tables.Ruleset) []event.Rite { return r.Pregame })
}

// Postgame is like [Play.Pregame], for after the match.
func (p *Play) Postgame(only event.Rite, options RiteOptions) error {
	switch {
	case only == event.WinningsRerollRite:
		return p.rerollWinnings(options.Side)
	case only == event.WinningsRite && p.Book.Variants.Winnings == tables.WinningsAttendance:
		p.payOut(options.Stalled) // it takes no dice, so it may be worked out again
		return nil
	}
	return p.sequence(only, options, func(r *tables.Ruleset) []event.Rite { return r.Postgame })
}

// sequence passes over a rite that cannot be made yet, and says what it needs.
func (p *Play) sequence(only event.Rite, options RiteOptions, of func(*tables.Ruleset) []event.Rite) error {
	if only != "" {
		if err := p.Require(string(only)+" step", func(r *tables.Ruleset) bool { return slices.Contains(of(r), only) }); err != nil {
			return err
		}
		return p.make(only, options)
	}
	var made Made
	var wanting error
	for _, rite := range of(p.Book.Ruleset) {
		err := p.make(rite, options)
		if refusal, ok := errors.AsType[*Refusal](err); ok {
			p.Hint("%s", refusal.Reason)
			wanting = err
		} else if err != nil {
			made.Rites = append(made.Rites, rite)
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
		return p.winnings(options.Stalled)
	case event.FansRite:
		return p.fanChange()
	case event.MVPRite:
		return p.mvp()
	case event.MistakesRite:
		return p.mistakes(options.Side, options.Treasury)
	}
	if own := options.League[rite]; own != nil {
		return own()
	}
	return Refuse("Dugout does not know the step “%s”.", rite)
}
