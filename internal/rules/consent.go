package rules

import (
	"fmt"
	"strings"

	"dugout/internal/event"
)

// Unagreed is the error for something that takes both coaches, when only one has
// asked. It is not refused: it is put to the other, whose Confirm runs it again.
type Unagreed struct {
	Wish    event.Fact // completes "X asks to"
	Setting Setting    // what Wish refers to
	Earlier int        // an event to show again beside the request, if any
	Details bool       // it gives a team's details, so it need not lapse as play goes on
}

func (u *Unagreed) Error() string { return fmt.Sprintf("not agreed: %s", u.Wish.ID) }

// Agree returns [*Unagreed] unless the play has the leave of both coaches or needs
// none. Call it before rolling. The wish completes "X asks to".
func (p *Play) Agree(wish event.ID, particulars ...any) error {
	return p.AgreeAgain(0, wish, particulars...)
}

// AgreeAgain is like [Play.Agree], for repeating what an earlier event rolled.
func (p *Play) AgreeAgain(earlier int, wish event.ID, particulars ...any) error {
	switch {
	case p.event.Consent != 0:
		p.Hint("confirmed")
	case !p.inMatch || p.Official:
	case !p.Match.SeatOpen():
		return &Unagreed{event.NewFact(wish, particulars...), p.Setting(), earlier, event.Has[event.Detailed](p.event.Changes)}
	case !event.Has[event.Unopposed](p.event.Changes):
		p.Change(event.Unopposed{})
	}
	return nil
}

// OnceADrive notes a roll that is about to be made. Another for the same team and
// player takes both coaches, until a touchdown or half has been recorded.
func (p *Play) OnceADrive(roll event.Tried, wish event.ID, particulars ...any) error {
	return p.onceSince(p.Match.DriveNumber(), roll, wish, particulars...)
}

func (p *Play) onceSince(drive int, roll event.Tried, wish event.ID, particulars ...any) error {
	player := p.event.Text.Item(roll.Player)
	if roll.Player.IsPlayer() {
		player = p.Match.Label(roll.Player)
	}
	for _, t := range p.Match.Tries {
		if t.Event != p.event.N && t.Drive >= drive && t.Roll == roll.Roll && t.Side == roll.Side && SamePlayer(t.Player, player) {
			return p.AgreeAgain(t.Event, wish, particulars...)
		}
	}
	p.Change(roll)
	return nil
}

// SamePlayer reports whether two names may be one player's. No name may be anyone's.
func SamePlayer(a, b string) bool {
	return a == "" || b == "" || strings.EqualFold(strings.TrimPrefix(a, "#"), strings.TrimPrefix(b, "#"))
}
