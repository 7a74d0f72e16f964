package engine

import (
	"slices"
	"time"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/store"
	"dugout/internal/text"
)

// doubleClick is how soon a second press of a button counts as the same one.
const doubleClick = 1500 * time.Millisecond

// A Caller is whoever made a request, and their standing in the channel.
type Caller struct {
	store.Coach            // zero until they first make an event
	Side        event.Side // in the running match, if they are playing it
	// Commissioner is their standing in the league. In a match of their own it
	// counts for nothing.
	Commissioner bool
	Past         league.Past // looked up only for a commissioner
	// InDoubt marks a commissioner who may be a forgotten coach of the running
	// match, and so can do no more in it than that coach could.
	InDoubt bool
}

// Officiates reports whether the caller is a commissioner who is known not to be playing.
func (c Caller) Officiates() bool { return c.Commissioner && c.Side == "" && !c.InDoubt }

// MayPlay reports whether the caller may change the running match.
func (c Caller) MayPlay() bool { return c.Side != "" || c.Commissioner }

func (a *Action) identify() (err error) {
	a.Caller.Coach, err = a.Tx.CoachByUser(a.Server, a.User.ID)
	a.Caller.Commissioner = a.Request.Server != "" && (a.Manager || slices.Contains(a.Roles, a.League.Role))
	if err == nil && a.Caller.Commissioner {
		a.Caller.Past, err = a.Tx.PastOf(a.Server, a.Caller.Number)
	}
	if m := a.Match; m != nil {
		a.Caller.Side = m.SideOf(a.Caller.Number)
		a.Caller.InDoubt = a.Caller.Side == "" && !m.SeatOpen() && a.Caller.Past.HasAny(m.Teams.Home.Coach, m.Teams.Away.Coach)
	}
	return err
}

// admit refuses whoever may not make the request, and a button that is spent.
func (a *Action) admit() error {
	if number := a.Order.Match; number != 0 && (a.Match == nil || a.Match.Number != number) {
		if a.Press == chat.NotPressed {
			return text.Errorf("Match %d was not played to its end in this channel. Type that where it was played.", number)
		}
		return text.Errorf("That button is from match %d, which is over.", number)
	}
	if err := a.authorise(); err != nil || a.Press == chat.NotPressed {
		return err
	}
	return a.checkPress()
}

func (a *Action) authorise() error {
	switch {
	case a.Access == chat.Coaches && a.Match == nil:
		return ErrNoMatch
	case a.Access == chat.Coaches:
		return a.MustPlay()
	case a.Access == chat.Anyone:
		return nil
	case a.Request.Server == "":
		return text.Errorf("A league lives in a server, so `/%s` does not work in a direct message.", a.Command)
	case a.Access == chat.Managers && !a.Manager:
		return text.Errorf("`/%s` needs the Manage Server permission.", a.Command)
	case !a.Caller.Commissioner:
		return text.Errorf("`/%s` is for commissioners: ask someone with Manage Server or the league's role.", a.Command)
	}
	return nil
}

// MustPlay refuses a spectator.
func (a *Action) MustPlay() error {
	if a.Caller.MayPlay() {
		return nil
	}
	return text.Errorf("Only its two coaches and the commissioners can change this match. Your own `/roll` still works here.")
}

func (a *Action) checkPress() error {
	earlier, err := a.Tx.LastPress(a.Channel, a.Button)
	pressed := earlier.N != 0
	switch {
	case err != nil:
		return err
	case a.Press != chat.Repeatable && pressed:
		return text.Errorf("That has been done already, in #%d.", earlier.N)
	case a.Press == chat.Newest && a.Match != nil && a.Match.Last.N != a.Order.Event:
		return text.Errorf("That button was for #%d, and play has moved on.", a.Order.Event)
	case pressed && earlier.Coach == a.Caller.Number &&
		a.ID.Time().Sub(chat.InteractionID(earlier.Interaction).Time()).Abs() < doubleClick:
		return text.Errorf("That looked like a double click, so it was rolled once, in #%d.", earlier.N)
	}
	return nil
}
