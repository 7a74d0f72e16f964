package app

import (
	"errors"
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/rules"
)

// Played is what is to be shown of a play beside any event in the call's Result.
type Played struct {
	// Phases had been made already, by the Earlier events, so nothing was rolled.
	Phases  []event.Phase
	Earlier []event.Event
}

// Play runs one procedure of the rules.
func (c *Call) Play(input rules.Input) (played Played, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		err := input.Resolve(a.Play)
		if made, ok := errors.AsType[*rules.Made](err); ok {
			played.Phases = made.Phases
			if played.Earlier, err = eventsThatMade(a, made.Phases); err == nil {
				err = followAmendment(a, &played)
			}
		}
		return err
	})
	return played, err
}

func eventsThatMade(a *engine.Action, phases []event.Phase) ([]event.Event, error) {
	var numbers []int
	for made, n := range a.Match.Phases {
		if slices.Contains(phases, made.Phase) {
			numbers = append(numbers, n)
		}
	}
	slices.Sort(numbers)
	var events []event.Event
	for _, n := range slices.Compact(numbers) {
		e, err := a.Tx.Event(a.Channel, n)
		if err != nil {
			return nil, err
		}
		e.Steps = slices.DeleteFunc(e.Steps, func(s event.Step) bool { return !a.Match.MadeIn(s.Phase, n) })
		events = append(events, e)
	}
	return events, nil
}
