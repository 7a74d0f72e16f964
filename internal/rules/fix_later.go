package rules

import (
	"reflect"
	"slices"

	"dugout/internal/event"
)

// An upset is what a fix may alter of the match. If the fix draws a die, that is all
// that the die could decide, so that a refusal never depends on how it falls.
type upset struct {
	hurt, sentOff event.BySide[bool] // whose injuries and dismissals
	renumbers     bool               // later injuries, which a recovery knows by position
	referee       bool               // the foul counter, or the referee's eye
	score         bool
	falls, retry  bool
}

func upsetOf(was, now *event.Event) (u upset) {
	old, fixed, draws := verdictOf(was), verdictOf(now), len(now.Dice) > 0
	if !draws && reflect.DeepEqual(old, fixed) {
		return u
	}
	a, b := old.changes, fixed.changes
	wounds := differs[event.Injury](a, b) || differs[event.Treated](a, b) || !slices.Equal(was.Outcomes, now.Outcomes) && len(injured(was)) > 0
	for _, injury := range changesOf[event.Injury](slices.Concat(a, b)) {
		*u.hurt.Of(injury.Side) = wounds
	}
	for _, dismissal := range changesOf[event.Dismissal](slices.Concat(a, b)) {
		*u.sentOff.Of(dismissal.Side) = differs[event.Dismissal](a, b)
	}
	u.renumbers = len(injured(was)) != len(injured(now))
	for _, step := range now.Steps {
		if draws && step.ID == "foul" {
			*u.sentOff.Of(step.Side) = true
		} else if draws && (step.ID == "injury" || step.ID == "casualty" || step.ID == "regeneration") {
			*u.hurt.Of(step.Side), u.renumbers = true, true
		}
	}
	u.referee = differs[event.FoulCounter](a, b) || differs[event.Eye](a, b)
	u.score = differs[event.Touchdown](a, b)
	u.falls = len(was.Falls) > 0 && (draws || !slices.Equal(was.Falls, now.Falls))
	u.retry = was.Retry != nil
	return u
}

func differs[T event.Change](a, b event.Changes) bool {
	return !reflect.DeepEqual(changesOf[T](a), changesOf[T](b))
}

// dependent returns the first later event that relies on what a trial would alter, or 0.
func (f Fix) dependent(now *event.Event) int {
	if now.Match == 0 {
		return 0
	}
	u := upsetOf(f.Standing, now)
	newestHurt, newestOff := u.hurt, u.sentOff // whether the action's is still its side's newest
	refers := func(side event.Side, n int, altered, newest event.BySide[bool]) bool {
		return *altered.Of(side) && (f.Match.Place(n) == f.Standing.Place() || n == 0 && *newest.Of(side))
	}
	relies := func(change event.Change) bool {
		switch c := change.(type) {
		case event.Injury:
			*newestHurt.Of(c.Side) = false
		case event.Dismissal:
			*newestOff.Of(c.Side) = false
		case event.Half:
			u.referee = false
			return u.score && c.Number > 2
		case event.Treated:
			return refers(c.Side, c.For, u.hurt, newestHurt)
		case event.SecondOpinion:
			return refers(c.Side, c.For, u.hurt, newestHurt)
		case event.Argued:
			return refers(c.Side, c.For, u.sentOff, newestOff)
		case event.Bribed:
			return refers(c.Side, c.For, u.sentOff, newestOff)
		case event.Recovery:
			return *u.hurt.Of(c.Side) || u.renumbers && slices.ContainsFunc(c.Back, func(i int) bool { return i >= len(f.Before.Injuries) })
		case event.Foul:
			return u.referee
		case event.KickedOff, event.Score:
			return u.score
		case event.PhaseMade:
			return slices.Contains(event.ResultPhases(), c.Phase) && (u.score || u.hurt != event.BySide[bool]{})
		}
		return false
	}
	for _, e := range f.Later {
		rolled := slices.IndexFunc(e.Steps, func(s event.Step) bool { return len(s.Dice) > 0 })
		own := e.Coach == f.Standing.Coach
		if f.upsetsPlay(now, &e) || slices.ContainsFunc(e.Changes, relies) || u.retry && own && e.Command == "reroll" ||
			u.falls && rolled >= 0 && e.Command == "armour" {
			return e.Place()
		}
		if own && rolled >= 0 || event.Has[event.Turn](e.Changes) { // play has gone on
			u.falls, u.retry = false, false
		}
	}
	return 0
}

// upsetsPlay reports whether a later event has played on from something that a trial would
// alter: how a line's own rolls and choices went, or whether a player is still on the pitch.
func (f Fix) upsetsPlay(now, later *event.Event) bool {
	was, draws := f.Standing, len(now.Dice) > 0
	if !draws && reflect.DeepEqual(verdictOf(was), verdictOf(now)) {
		return false
	}
	playsOn := later.Action != nil || slices.ContainsFunc(later.Changes, leavesAction)
	if now.Action != nil && playsOn && !reflect.DeepEqual(courseOf(was), courseOf(now)) {
		return true
	}
	return later.Action != nil && slices.ContainsFunc(now.Steps, func(s event.Step) bool {
		removes := s.ID == "armour" || s.ID == "injury" || s.ID == "referee"
		return removes && s.Player.IsPlayer() && slices.ContainsFunc(later.Steps, func(t event.Step) bool { return t.Player == s.Player })
	})
}

// courseOf is a line's verdict, short of armour and what follows that. A die that has yet to be drawn matches none.
func courseOf(e *event.Event) (v verdict) {
	for _, step := range e.Steps {
		if step.Kind == event.Test || step.Kind == event.BlockDice {
			unknown := e.V == 0 && len(step.Drawn()) > 0 // only a trial has no version
			v.steps = append(v.steps, event.Step{Dice: step.Dice, Outcome: step.Outcome, With: event.NewWith("unknown", unknown)})
		}
	}
	for _, status := range changesOf[event.Status](e.Changes) {
		v.changes = append(v.changes, status)
	}
	if waits := e.Action.Waits; waits != nil && !waits.Lapses {
		v.waits = waits.ID
	}
	return v
}
