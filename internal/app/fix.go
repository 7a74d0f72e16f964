package app

import (
	"cmp"
	"slices"

	"dugout/internal/engine"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/rules"
	"dugout/internal/store"
	"dugout/internal/text"
)

// looseReach is how far back in a channel's log a roll outside a match can be fixed.
const looseReach = 100

// A Fixing is an action that the caller may fix. It holds until the match moves on.
type Fixing struct {
	match.Trail
	newest, epoch int
}

// Fixing finds the action of event n, which one of the commands must have made. With n
// of 0 it is the caller's newest such action, or else the match's.
func (c *Call) Fixing(n int, commands []string) (f Fixing, err error) {
	var number int
	result, err := c.Do(func(a *engine.Action) error {
		f.newest, f.epoch, number = a.Event.N-1, a.Tx.Epoch(), a.Event.Match
		if n == 0 {
			return nil
		}
		e, err := a.Tx.Event(a.Channel, n)
		number = e.Match
		return cmp.Or(err, mayFix(a, n, &e))
	})
	if err != nil {
		return f, err
	}
	var events []event.Event
	err = c.read(func(tx *store.Tx) (err error) {
		if number != 0 {
			events, err = tx.MatchEvents(store.ServerOf(c.Request), number)
		} else {
			events, err = tx.LooseEventsAfter(c.Channel, f.newest-looseReach)
		}
		return err
	})
	if err != nil {
		return f, err
	}
	if n = cmp.Or(n, newestOf(events, commands, result.Caller.Number)); n == 0 {
		return f, text.Errorf("There is no roll of yours here to fix. Give the # under one as `event`.")
	}
	f.Trail = match.Trace(events, n)
	return f, f.check(n, commands)
}

func mayFix(a *engine.Action, n int, e *event.Event) error {
	switch {
	case e.N == 0:
		return text.Errorf("There is no #%d in this channel. `event` is the # under a roll.", n)
	case e.Match == 0 && e.Coach != a.Caller.Number:
		return text.Errorf("Outside a match, only whoever rolled #%d can fix it.", n)
	case e.Match == 0:
		return nil
	case a.Match == nil || a.Match.Number != e.Match:
		return text.Errorf("#%d is from match %d, which is over. `/league amend` changes a result.", n, e.Match)
	}
	return a.MustPlay()
}

// newestOf counts a re-roll and the caller's secret roll, so that a fix meant for one
// does not fall on something older.
func newestOf(events []event.Event, commands []string, caller event.Coach) (n int) {
	secrets := slices.DeleteFunc(slices.Clone(events), func(e event.Event) bool { return !e.Secret || e.Coach != caller })
	candidates := append(match.Standing(events), secrets...)
	slices.SortFunc(candidates, func(a, b event.Event) int { return a.N - b.N })
	for _, e := range slices.Backward(candidates) {
		switch {
		case !slices.Contains(commands, e.Command) && e.Why != event.Reroll || len(e.Steps) == 0:
		case e.Coach == caller:
			return e.N
		case e.Match != 0:
			n = cmp.Or(n, e.N)
		}
	}
	return n
}

func (f Fixing) check(n int, commands []string) error {
	if len(f.Chain) == 0 {
		return text.Errorf("#%d is too far back. Outside a match, a roll can be fixed until %d more have been made.", n, looseReach)
	}
	switch first := f.Chain[0]; {
	case first.Secret:
		return text.Errorf("#%d was rolled in secret, so it cannot be fixed.", n)
	case first.Why == event.Reroll:
		return rerolled(first.Supersedes, n)
	case !slices.Contains(commands, first.Command):
		return text.Errorf("#%d is `/%s`, which cannot be fixed. `/fix` is for `/play` lines, armour, injuries, casualties, fouls, blocks, rolls and touchdowns.", n, first.Command)
	case f.Standing == nil:
		return text.Errorf("#%d was undone, so there is nothing to fix.", n)
	case f.RerolledBy != 0:
		return rerolled(n, f.RerolledBy)
	}
	return nil
}

func rerolled(roll, reroll int) error {
	return text.Errorf("#%d was re-rolled in #%d. Take that back with `/match undo`, and fix the roll. If you then re-roll it, you get the same dice.", roll, reroll)
}

// Fix runs an action again on the input that the call's command and options give. If that
// takes both coaches, it returns with the error what would come of it, as [rules.Fix.Try] does.
func (c *Call) Fix(f Fixing, input rules.Input) (preview *event.Event, err error) {
	fix := rules.Fix{Trail: f.Trail, Input: input, Side: event.Side(c.Args["side"])}
	for _, option := range []string{"player", "fouler", "attacker"} {
		name := f.Standing.Option(option)
		fix.Renames = fix.Renames || name != "" && name != c.Args[option]
	}
	_, err = c.Do(func(a *engine.Action) error {
		if err := f.resume(a); err != nil {
			return err
		}
		preview, err = fix.Try(a.Play)
		return err
	})
	return preview, err
}

// resume gives the action the match that was read beside the writer, if it still holds.
func (f Fixing) resume(a *engine.Action) error {
	stale := text.Errorf("Play has just moved on. Type `/fix` again if you still need it.")
	if a.Tx.Epoch() != f.epoch {
		return stale
	}
	if f.Standing.Match == 0 {
		a.Play.StepAside()
		since, err := a.Tx.LooseEventsAfter(a.Channel, f.newest)
		if slices.ContainsFunc(since, func(e event.Event) bool { return e.Supersedes == f.Standing.N }) {
			return stale
		}
		return err
	}
	if a.Match == nil || a.Match.Newest != f.Match.Newest {
		return stale
	}
	a.Match = f.Match
	a.StepIn(a.Caller.Side)
	return a.MustPlay()
}
