package app

import (
	"slices"

	"dugout/internal/chat"
	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/text"
)

// KeepLine keeps a line for a button, which is too small to hold it. The button names this call's interaction.
func (c *Call) KeepLine(line string) error {
	_, err := c.Do(func(a *engine.Action) error { return a.Tx.KeepQuestion(a.Server, a.Channel, a.ID, line) })
	return err
}

// PlayKept plays the line that an earlier request kept. It does so only once.
func (c *Call) PlayKept(request chat.InteractionID, input rules.Activate) error {
	_, err := c.Do(func(a *engine.Action) (err error) {
		if input.Line, err = a.Tx.TakeQuestion(a.Channel, request); err != nil {
			return err
		} else if input.Line == "" {
			return text.Errorf("That line has been played already, or is too old. Type it again with `/play`.")
		}
		return input.Resolve(a.Play)
	})
	return err
}

// Answer takes an option of the question that event n asks, and plays on.
//
// It reports whether that event's message may be edited. One that posted a seal must stay as it is.
func (c *Call) Answer(n int, key string) (editable bool, err error) {
	_, err = c.Do(func(a *engine.Action) error {
		chain, err := chainOf(a, n)
		if err != nil {
			return err
		}
		editable = slices.ContainsFunc(chain, func(e event.Event) bool { return e.N == n && !e.Unsealed && e.Seal == a.Event.Seal })
		return rules.Answer{Chain: chain, Asked: n, Key: key}.Resolve(a.Play)
	})
	return editable, err
}

// chainOf reads all the events of the action that event n is one of.
func chainOf(a *engine.Action, n int) ([]event.Event, error) {
	first, err := a.Tx.Event(a.Channel, n)
	for err == nil && first.Why.InPlace() {
		first, err = a.Tx.Event(a.Channel, first.Supersedes)
	}
	var later []event.Event
	switch {
	case err != nil || first.Action == nil:
		return nil, err
	case first.Match == 0 && a.Event.N-first.N > looseReach:
		return nil, nil
	case first.Match == 0:
		later, err = a.Tx.LooseEventsAfter(a.Channel, first.N)
	case a.Match == nil || a.Match.Waiting == nil || a.Match.Waiting.Event.N != n:
		return nil, nil
	case a.Match.Newest != first.N:
		later, err = a.Tx.MatchEventsAfter(a.Server, first.Match, a.Channel, first.N)
	}
	return match.Chain(append([]event.Event{first}, later...), first.N), err
}
