// Package match is a match's state: the fold of its own events. It does no I/O,
// reads no clock and knows no ruleset, so an old match never reads differently.
package match

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"dugout/internal/event"
)

// Overtime is the number of the half that follows the second.
const Overtime = 3

// A State is a match as it stands. Once shared it is never changed: [State.After]
// returns a new one.
type State struct {
	Number      int // within its server
	Stage       event.Stage
	Billed      event.Stage // what it was started as, which other rules than the league's override
	RulesName   string
	Rules       event.Digest
	First       int            // the event that started it
	Last        *event.Event   // its newest standing event
	Open        []*event.Event // each coach's newest roll, while nothing depends on it; replaced, never altered
	QuickRolls  bool
	Concession  event.Side
	Ended       *event.Ended
	Teams       event.BySide[Team]
	Phases      map[event.PhaseMade]int // the event that made each
	Weather     event.Weather           // zero until rolled
	Coin        *event.CoinFell
	TossWinner  event.Side // who has yet to choose, if anyone
	Half        int
	Kicker      event.Side // who kicks next, if known
	FirstKicker event.Side // who opened the first half
	Drive       Drive
	Active      event.Side // whose turn it is, if known
	Tracked     bool       // whether the coaches move the turn markers
	Fall        int        // the newest event of this drive that may have put a player down
	Counter     event.FoulCounter
	Eye         event.Side
	Host        event.Hosted // zero unless a team has home advantage
	Kickoffs    []Kickoff
	Touchdowns  []Touchdown
	Injuries    []Injury
	Dismissals  []Dismissal
	Picks       []Pick // replaced, never altered
	Deeds       []Deed // replaced, never altered
	Tries       []Try
	Contests    []Contest
	Statuses    []event.Status // replaced, never altered
	Waiting     *Waiting
	Renamed     int // the newest event that named a team

	Tally
	past   past
	places map[int]int // of each fix; replaced, never altered
}

// A Drive is the play between one kick-off and the next.
type Drive struct {
	Live  bool // kicked off and not yet over
	Later bool // a touchdown has been scored this half, so the markers may have moved
}

// A Moment places something within a match.
type Moment struct {
	Event int
	Half  int
	Turn  int // 0 where turns were not tracked
}

// A Kickoff is one result of the kick-off table.
type Kickoff struct {
	Moment
	Kicker event.Side
	Result event.Fact
}

// A Touchdown is one score.
type Touchdown struct {
	Moment
	Side     event.Side
	Scorer   string
	Who      event.Ref // the scorer, if a roster's player
	Reporter event.Coach
	At       int64 // Unix milliseconds
}

// A Dismissal is a player sent off, and what the coach did about it.
type Dismissal struct {
	Moment
	Side    event.Side
	Player  string
	Who     event.Ref // 0 unless it is a roster's player
	Cause   event.Cause
	Final   bool
	Argued  bool
	Ejected bool // arguing got the coach ejected
	Bribes  int
	Touched int // the newest event that made or fought it
	Saved   bool
}

// A Try is a roll that one coach may not repeat.
type Try struct {
	Event  int
	Drive  int // as [State.DriveNumber] counts
	Roll   string
	Side   event.Side
	Player string
}

// New returns a match before its first event. Rolls made outside any match use
// one too, and then throw it away.
func New() *State {
	return &State{Half: 1, QuickRolls: true, Phases: map[event.PhaseMade]int{}}
}

// Clone returns a copy that shares nothing which a change may alter.
func (s *State) Clone() *State {
	c := *s
	c.Phases = maps.Clone(s.Phases)
	c.Kickoffs = slices.Clone(s.Kickoffs)
	c.Touchdowns = slices.Clone(s.Touchdowns)
	c.Injuries = slices.Clone(s.Injuries)
	c.Dismissals = slices.Clone(s.Dismissals)
	c.Tries = slices.Clone(s.Tries)
	c.Contests = slices.Clone(s.Contests)
	for _, side := range event.Sides() {
		*c.Team(side) = s.Team(side).clone()
	}
	return &c
}

// Team returns one side's team.
func (s *State) Team(side event.Side) *Team { return s.Teams.Of(side) }

// SideOf is the side that a coach plays, if any.
func (s *State) SideOf(c event.Coach) event.Side {
	for _, side := range event.Sides() {
		if c != 0 && s.Team(side).Coach == c {
			return side
		}
	}
	return ""
}

// SeatOpen reports whether the away team still lacks a coach.
func (s *State) SeatOpen() bool { return s.Teams.Away.Coach == 0 }

// Leader is the side with more touchdowns, if there is one.
func (s *State) Leader() event.Side { return ahead(s.Teams.Home.Score, s.Teams.Away.Score) }

func ahead(home, away int) event.Side {
	switch {
	case home > away:
		return event.Home
	case away > home:
		return event.Away
	}
	return ""
}

// Conceder is the side that conceded, if one did.
func (s *State) Conceder() event.Side {
	if s.Ended == nil {
		return s.Concession
	}
	return s.Ended.Conceder
}

// Winner is the leader, unless a team conceded or there was a shoot-out.
func (s *State) Winner() event.Side {
	if side := s.Conceder(); side != "" {
		return side.Other()
	}
	return cmp.Or(s.Leader(), s.ShootoutWinner())
}

// ShootoutWinner is the side that won a shoot-out, if there was one.
func (s *State) ShootoutWinner() event.Side {
	if s.Ended == nil {
		return ""
	}
	return ahead(s.Ended.Shootout.Home, s.Ended.Shootout.Away)
}

// Position changes whenever anything happens in the match, an undo included.
func (s *State) Position() string { return fmt.Sprintf("%d.%d", s.Last.N, s.Undos) }

// NeedsWinner reports whether it is a knock-out match that nobody is winning.
func (s *State) NeedsWinner() bool { return s.Stage.IsPlayoff() && s.Winner() == "" }

// DriveNumber is 1 until a touchdown or the end of a half is recorded, and rises with each.
func (s *State) DriveNumber() int { return s.Half + len(s.Touchdowns) }

// OpenKickoff is the event of the newest kick-off, or 0 if a touchdown or the end
// of a half stands since. A touchdown that was struck off does not count.
func (s *State) OpenKickoff() int {
	if len(s.Kickoffs) == 0 {
		return 0
	}
	last := s.Kickoffs[len(s.Kickoffs)-1]
	if last.Half != s.Half || slices.ContainsFunc(s.Touchdowns, func(t Touchdown) bool { return t.Event >= last.Event }) {
		return 0
	}
	return last.Event
}

// Gate is the whole attendance in thousands, so far as it has been rolled.
func (s *State) Gate() int { return s.Teams.Home.Fans() + s.Teams.Away.Fans() }

// Dismissed is like [State.Injured], for a player sent off.
func (s *State) Dismissed(side event.Side, n int) *Dismissal {
	for i := range slices.Backward(s.Dismissals) {
		if d := &s.Dismissals[i]; d.Side == side && (n == 0 || d.Event == s.Place(n)) {
			return d
		}
	}
	return nil
}

// Fresh reports whether there has been no kick-off since a moment.
func (s *State) Fresh(m Moment) bool {
	return len(s.Kickoffs) == 0 || s.Kickoffs[len(s.Kickoffs)-1].Event <= m.Event
}

// Made reports whether a phase has been made: by one side, or with none named, by either.
func (s *State) Made(phase event.Phase, side event.Side) bool {
	for made := range s.Phases {
		if made.Phase == phase && (side == "" || made.Side == side) {
			return true
		}
	}
	return false
}

// NextTurn is whose turn comes next, if that is known, and its number.
func (s *State) NextTurn() (event.Side, int) {
	side := s.Active.Other()
	if side == "" {
		side = s.Kicker.Other()
	}
	return side, s.Team(side).Turn + 1
}

// TurnsKnown reports whether the turn markers can be trusted: the coaches move
// them, or the half is only beginning.
func (s *State) TurnsKnown() bool { return s.Tracked || !s.Drive.Later }
