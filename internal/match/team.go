package match

import (
	"maps"
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// A Team is one side's share of a match's state.
type Team struct {
	Coach      event.Coach // 0 while the seat is open
	Name       string      // empty if never given, or erased
	NamedBy    event.Coach // who typed Name
	Details    map[event.Detail]int
	Score      int
	Turn       int // the marker: 0 before the team's first turn of the half
	Support    *event.Fans
	Rerolls    Rerolls
	Bribes     int // gained less spent, beside any that the team brought
	Apothecary int // times used
	Prayers    []event.Prayer
	Cowed      bool    // the referee sends none of its players off this half
	Ejected    bool    // the coach
	Roused     bool    // it has rolled for its knocked-out players since the last drive ended
	LastDrive  Favours // as it ended, until the next begins: secret weapons are judged by these
	Fouls      int
	Cards      int
	BonusMVPs  int
	Winnings   *int // in thousands; nil until they are settled
	Stalled    bool
	PostMatch

	Reserves []event.Ref        // off the pitch this drive, if the coach has said; replaced, never altered
	Induced  []event.Induced    // likewise
	Used     []event.Inducement // likewise
	ID       roster.TeamID      // the lasting one of the team that was fielded, or 0
	Roster   *roster.Roster     // as it was fielded, without names; nil if none was
	Players  []*Player          // by shirt, with hirelings and those who miss the match; replaced, never altered
	Invited  Invitation

	Race   *event.Race
	Rooted []int // the Treemen who roll again at half-time
	Bunny  Bunny
	Hare   *Hare // replaced, never altered
}

// An Invitation marks a team that the other coach has fielded. It is zero once anyone
// else takes part. Until then the team is free to change, or to play elsewhere.
type Invitation struct {
	By      event.Coach
	Entries int // in the team's history, when it was copied
}

// Favours is a team's standing with Nuffle and the referee. It is never altered.
type Favours struct {
	Prayers []event.Prayer
	Cowed   bool
}

func (t *Team) favours() Favours { return Favours{slices.Clone(t.Prayers), t.Cowed} }

// Rerolls is a team's use of team re-rolls in this half.
type Rerolls struct {
	Spent    int // of its own
	Drive    int // extra ones, by how long they last
	Half     int
	Match    int // count as the team's own, so they come back each half
	ThisTurn int // spent since the turn began
}

func (t *Team) clone() Team {
	c := *t
	c.Details = maps.Clone(t.Details)
	c.Prayers = slices.Clone(t.Prayers)
	return c
}

// Knows reports whether the coach has given a detail.
func (t *Team) Knows(d event.Detail) bool {
	_, ok := t.Details[d]
	return ok
}

// Fans is the team's support in thousands, or 0 until it is rolled.
func (t *Team) Fans() int {
	if t.Support == nil {
		return 0
	}
	return t.Support.Thousands + t.Details[t.Support.Plus]
}

// RerollsLeft counts the team's re-rolls. The count is known only if the coach
// has said how many the team has; otherwise it is of the extra ones alone.
func (t *Team) RerollsLeft() (left int, known bool) {
	own := max(t.Details[event.Rerolls]+t.Rerolls.Match-t.Rerolls.Spent, 0)
	return own + t.Rerolls.Drive + t.Rerolls.Half, t.Knows(event.Rerolls)
}

// BribesLeft is like [Team.RerollsLeft].
func (t *Team) BribesLeft() (left int, known bool) {
	return max(t.Details[event.Bribes]+t.Bribes, 0), t.Knows(event.Bribes)
}

// ApothecariesLeft counts one apothecary unless the coach has said otherwise.
func (t *Team) ApothecariesLeft() int {
	if !t.Knows(event.Apothecaries) {
		return 1 - t.Apothecary
	}
	return t.Details[event.Apothecaries] - t.Apothecary
}

// HasPrayer reports whether a prayer is still working for the team.
func (t *Team) HasPrayer(row event.Outcome) bool {
	return slices.ContainsFunc(t.Prayers, func(p event.Prayer) bool { return p.Row == row })
}

func (t *Team) setDetail(d event.Detail, value int) {
	if t.Details == nil {
		t.Details = map[event.Detail]int{}
	}
	t.Details[d] = value
}

func (t *Team) gainReroll(lasts event.Span) {
	switch lasts {
	case event.ForDrive:
		t.Rerolls.Drive++
	case event.ForHalf:
		t.Rerolls.Half++
	case event.ForMatch:
		t.Rerolls.Match++
	}
}

func (t *Team) spendReroll() {
	t.Rerolls.ThisTurn++
	switch {
	case t.Rerolls.Drive > 0:
		t.Rerolls.Drive--
	case t.Rerolls.Half > 0:
		t.Rerolls.Half--
	default:
		t.Rerolls.Spent++
	}
}

// setRerollsLeft keeps as many of the extra re-rolls as fit, so that they still
// expire when they should.
func (t *Team) setRerollsLeft(left int) {
	r := &t.Rerolls
	r.Half = min(r.Half, left)
	r.Drive = min(r.Drive, left-r.Half)
	own := left - r.Half - r.Drive
	if !t.Knows(event.Rerolls) {
		t.setDetail(event.Rerolls, max(own+r.Spent-r.Match, 0))
	}
	r.Spent = t.Details[event.Rerolls] + r.Match - own
}

// expire ends whatever the team holds for a span.
func (t *Team) expire(span event.Span) {
	t.Prayers = slices.DeleteFunc(t.Prayers, func(p event.Prayer) bool { return p.Lasts == span })
	t.expireEffects(span)
	t.Rerolls.Drive, t.Rerolls.ThisTurn = 0, 0
	if span == event.ForHalf {
		t.Rerolls.Half, t.Cowed, t.Turn = 0, false, 0
	} else {
		t.Roused = false
	}
}
