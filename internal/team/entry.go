package team

import (
	"cmp"
	"slices"

	"dugout/internal/dice"
	"dugout/internal/event"
	"dugout/internal/roster"
)

// An Entry is one line of a team's history. It states results and never rules, so a team
// folds the same whatever the rules later become. Its JSON form is stored.
type Entry struct {
	Kind   Kind        `json:"kind"`
	Cause  event.Fact  `json:"cause,omitzero"` // says more than Kind; it may not refer to typed text
	At     int64       `json:"at,omitempty"`   // Unix milliseconds
	By     event.Coach `json:"by,omitempty"`
	Match  int         `json:"match,omitempty"`
	Reason string      `json:"-"` // typed

	// Each of these replaces the team's own, unless it is zero.
	Name   string      `json:"-"` // typed
	Coach  event.Coach `json:"coach,omitempty"`
	Rules  string      `json:"rules,omitempty"`
	Race   string      `json:"race,omitempty"` // given with Rules, even if empty
	Phase  Phase       `json:"phase,omitempty"`
	Locked *bool       `json:"locked,omitempty"`

	// Each of these is added to the team's own.
	Played int         `json:"played,omitempty"`
	Gold   roster.Gold `json:"gold,omitempty"`
	Staff  Staff       `json:"staff,omitzero"`
	Counts Counts      `json:"counts,omitempty"`

	// These apply in this order. One who joins has an id above [Team.LastPlayer], unless
	// they are coming back. One who leaves is given as they then were.
	Joins   []Player       `json:"joins,omitempty"`
	Changes []PlayerChange `json:"changes,omitempty"`
	Leaves  []Player       `json:"leaves,omitempty"`

	Unlisted []roster.Unlisted `json:"-"` // in the lines of those who join; noted so that they can be erased

	Stake *Stake `json:"stake,omitempty"`
}

// A Stake is what expensive mistakes were worked out from, so that they can be again.
type Stake struct {
	Treasury roster.Gold `json:"treasury"`
	Dice     []dice.Die  `json:"dice,omitempty"`
	Late     int         `json:"late,omitempty"` // the match whose late winnings had them worked out again
}

// Kind is why an entry was made.
type Kind string

// The kinds of entry.
const (
	Fielded     Kind = "fielded" // its name came up in a result
	Created     Kind = "created"
	Imported    Kind = "imported"
	Hired       Kind = "hired"
	Fired       Kind = "fired"
	Bought      Kind = "bought"
	Returned    Kind = "returned" // staff, with a refund only in a draft
	Edited      Kind = "edited"
	Rolled      Kind = "rolled" // for an advancement
	Advanced    Kind = "advanced"
	Readied     Kind = "readied"
	Played      Kind = "played"    // a match, or a roll that follows from it
	Corrected   Kind = "corrected" // a match was amended or voided
	Adjusted    Kind = "adjusted"
	Transferred Kind = "transferred"
	Redrafted   Kind = "redrafted"
	Reopened    Kind = "reopened" // its first draft
	Disbanded   Kind = "retired"
	League      Kind = "league" // by the league or its own rules; Cause says what
)

// A PlayerChange is what an entry does to one player. Its figures are added to theirs.
type PlayerChange struct {
	ID       roster.PlayerID `json:"id"`
	Earned   int             `json:"earned,omitempty"` // SPP
	Spent    int             `json:"spent,omitempty"`
	Value    roster.Gold     `json:"value,omitempty"`
	Niggles  int             `json:"niggles,omitempty"`
	Advances int             `json:"advances,omitempty"`
	Stats    roster.Stats    `json:"stats,omitzero"` // as printed, so AG 3+ improves by -1
	Improved roster.Stats    `json:"improved,omitzero"`
	Injured  roster.Stats    `json:"injured,omitzero"`
	Counts   Counts          `json:"counts,omitempty"`
	Gains    roster.Skills   `json:"gains,omitempty"`
	Loses    roster.Skills   `json:"loses,omitempty"`

	// Each of these replaces the player's own, unless it is zero.
	Name       string  `json:"-"` // typed
	Number     int     `json:"number,omitempty"`
	MissesNext *bool   `json:"misses_next,omitempty"`
	Status     *Status `json:"status,omitempty"`
	Captain    *bool   `json:"captain,omitempty"`
	Offer      *Offer  `json:"offer,omitempty"`
}

// After returns the team as some entries leave it. A change to a player who has left does nothing.
func (t Team) After(entries ...Entry) Team {
	t.Players = slices.Clone(t.Players)
	for _, e := range entries {
		t.Entries, t.Claimed = t.Entries+1, t.Claimed || e.Kind != Fielded
		t.Name, t.Coach = cmp.Or(e.Name, t.Name), cmp.Or(e.Coach, t.Coach)
		t.remember(e)
		t.Phase, t.Locked = cmp.Or(e.Phase, t.Phase), *cmp.Or(e.Locked, &t.Locked)
		if e.Rules != "" {
			t.Rules, t.Race = e.Rules, e.Race
		}
		t.Played, t.Treasury = t.Played+e.Played, t.Treasury+e.Gold
		t.Staff, t.Counts = t.Staff.Plus(e.Staff, 1), t.Counts.Plus(e.Counts, 1)
		t.changePlayers(e)
	}
	return t
}

// remember keeps what later rules will ask of an entry.
func (t *Team) remember(e Entry) {
	switch {
	case e.Kind == Disbanded:
		t.Paused = t.Phase
	case e.Kind == Redrafted:
		t.Redrafted, t.Fired = max(e.At, 1), nil
	case e.Played > 0:
		t.Fired = nil
	case e.Kind == Fired && t.Played > 0 && t.Phase != Drafting:
		for _, p := range e.Leaves {
			if p.Hired() {
				t.Fired = append(slices.Clip(t.Fired), p.Position)
			}
		}
	}
}

func (t *Team) changePlayers(e Entry) {
	for _, p := range e.Joins {
		t.Players, t.LastPlayer = append(t.Players, p), max(t.LastPlayer, p.ID)
	}
	for _, c := range e.Changes {
		if i := t.index(c.ID); i >= 0 {
			t.Players[i] = t.Players[i].After(c)
		}
	}
	for _, gone := range e.Leaves {
		t.Players = slices.DeleteFunc(t.Players, func(p Player) bool { return p.ID == gone.ID })
	}
	slices.SortStableFunc(t.Players, func(a, b Player) int { return a.Number - b.Number })
}

// After returns the player as a change leaves them.
func (p Player) After(c PlayerChange) Player {
	p.SPP, p.Earned = p.SPP+c.Earned-c.Spent, p.Earned+c.Earned
	p.Value, p.Niggles, p.Advances = p.Value+c.Value, max(p.Niggles+c.Niggles, 0), p.Advances+c.Advances
	p.Stats, p.Improved, p.Injured = p.Plus(c.Stats, 1), p.Improved.Plus(c.Improved, 1), p.Injured.Plus(c.Injured, 1)
	p.Counts = p.Counts.Plus(c.Counts, 1)
	for _, lost := range c.Loses {
		if i := slices.Index(p.Skills, lost); i >= 0 {
			p.Skills = slices.Concat(p.Skills[:i], p.Skills[i+1:])
		}
	}
	p.Skills = slices.Concat(p.Skills, c.Gains)
	p.Name, p.Number, p.MissesNext = cmp.Or(c.Name, p.Name), cmp.Or(c.Number, p.Number), *cmp.Or(c.MissesNext, &p.MissesNext)
	p.Status, p.Captain, p.Offer = *cmp.Or(c.Status, &p.Status), *cmp.Or(c.Captain, &p.Captain), *cmp.Or(c.Offer, &p.Offer)
	return p
}

// About is as much of the entry as concerns one player.
func (e Entry) About(id roster.PlayerID) Entry {
	other := func(p Player) bool { return p.ID != id }
	return Entry{
		Kind: e.Kind, Cause: e.Cause, At: e.At, By: e.By, Match: e.Match, Reason: e.Reason,
		Joins: slices.DeleteFunc(slices.Clone(e.Joins), other), Leaves: slices.DeleteFunc(slices.Clone(e.Leaves), other),
		Changes: slices.DeleteFunc(slices.Clone(e.Changes), func(c PlayerChange) bool { return c.ID != id }),
	}
}
