package app

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/odds"
	"dugout/internal/store"
)

// Luck is the dice of the league, or of one or two coaches.
type Luck struct {
	store.Sample
	Coaches []store.Coach // none for the league, whose dice are all in one tally
	Tallies []odds.Tally
}

// Luck counts the dice that the caller may see: of a match and of a person, where they are given.
func (c *Call) Luck(match int, user chat.UserID) (luck Luck, err error) {
	if err := c.BeginLongRead(); err != nil {
		return luck, err
	}
	err = c.readView(func(tx *store.Tx, view store.Filter) (err error) {
		if luck.Coaches, err = whoseLuck(tx, view, match, user); err != nil {
			return err
		}
		if view.Match = match; user != "" {
			view.Coach = luck.Coaches[0].Number
		}
		luck.Tallies = make([]odds.Tally, max(len(luck.Coaches), 1))
		luck.Sample, err = tx.Rolls(view, luck.count)
		return err
	})
	return luck, err
}

func whoseLuck(tx *store.Tx, view store.Filter, match int, user chat.UserID) (coaches []store.Coach, err error) {
	var m store.Match
	if match != 0 {
		result, err := tx.Result(view.Server, match)
		if err != nil {
			return nil, err
		}
		if result.Published { // its dice are on the summary's card
			view.Channel = ""
		}
		if m, err = matchInView(tx, view, match); err != nil {
			return nil, err
		}
	}
	if user != "" {
		coach, err := coachInView(tx, view, user)
		return []store.Coach{coach}, err
	}
	for _, number := range []event.Coach{m.Coaches.Home, m.Coaches.Away} {
		coach, err := tx.CoachByNumber(view.Server, number)
		if err != nil {
			return nil, err
		}
		if number != 0 {
			coaches = append(coaches, coach)
		}
	}
	return coaches, nil
}

func (l *Luck) count(who event.Coach, step event.Step) {
	for i := range l.Tallies {
		if l.Coaches == nil || l.Coaches[i].Number == who {
			l.Tallies[i].Add([]event.Step{step})
		}
	}
}
