package league

import (
	"cmp"
	"slices"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/roster"
)

// A Plan is who is in a season, and who plays whom. With no rounds, the league is open.
type Plan struct {
	Divisions   []Division   // the highest first
	Entries     []Entry      // in the order that they were made
	Rounds      []Round      // by number, then division
	Fixtures    []Fixture    // by round, division and slot
	Adjustments []Adjustment // oldest first
}

// Clone returns a plan that can be changed without changing this one.
func (p Plan) Clone() Plan {
	return Plan{slices.Clone(p.Divisions), slices.Clone(p.Entries), slices.Clone(p.Rounds), slices.Clone(p.Fixtures), slices.Clone(p.Adjustments)}
}

// Equal reports whether two plans are the same.
func (p Plan) Equal(q Plan) bool {
	return slices.Equal(p.Divisions, q.Divisions) && slices.Equal(p.Entries, q.Entries) && slices.Equal(p.Rounds, q.Rounds) &&
		slices.Equal(p.Fixtures, q.Fixtures) && slices.Equal(p.Adjustments, q.Adjustments)
}

// An Adjustment is points that a commissioner has added or docked.
type Adjustment struct {
	Number int // from 1 in each season
	Entrant
	Points int
	By     event.Coach
	Reason string // empty once erased
}

// A Format is how a round is paired.
type Format string

// The formats.
const (
	RoundRobin       Format = "round-robin"
	DoubleRoundRobin Format = "double-round-robin"
	Swiss            Format = "swiss"
	Knockout         Format = "knockout"
	Playoffs         Format = "playoffs" // a knock-out that is seeded from the tables, and freezes them
)

// Eliminates reports whether only winners go on.
func (f Format) Eliminates() bool { return f == Knockout || f == Playoffs }

func (f Format) isRoundRobin() bool { return f == RoundRobin || f == DoubleRoundRobin }

// A RoundID names a round of a season.
type RoundID struct {
	Division int // 0 for play-offs between all divisions
	Round    int // from 1; play-offs carry on from the last before them
}

func (a RoundID) compare(b RoundID) int { return cmp.Or(a.Round-b.Round, a.Division-b.Division) }

func (a RoundID) plus(rounds int) RoundID { return RoundID{a.Division, a.Round + rounds} }

// A Round is some fixtures with one deadline.
type Round struct {
	RoundID
	Format          Format
	Left            int   // how many rounds of its schedule follow it
	Drawn           bool  // all of its fixtures are known; until then its dates may move
	Opens, Deadline int64 // Unix milliseconds
	Days            int
	Channel         chat.ChannelID // where it is posted if the league has no channel
	Prizes          Prizes         // of a final
}

// Prizes are what a knock-out pays.
type Prizes struct {
	First, Second, Third roster.Gold
	Trophy               bool // the champion has a free re-roll until the next season ends
	InMatch              bool // a final that is played pays them itself
}

// Gold is the prize for a place, from 1. Place 0 has none.
func (p Prizes) Gold(place int) roster.Gold {
	return [...]roster.Gold{0, p.First, p.Second, p.Third}[place]
}

// Trophies is the re-rolls that a place earns.
func (p Prizes) Trophies(place int) int {
	if p.Trophy && place == 1 {
		return 1
	}
	return 0
}

// IsFinal reports whether the round makes a champion.
func (r Round) IsFinal() bool { return r.Format.Eliminates() && r.Left == 0 }

// Stage is what one of the round's fixtures counts for.
func (r Round) Stage(f Fixture) event.Stage {
	switch {
	case !r.Format.Eliminates():
		return event.League
	case r.Left == 0 && f.Slot == 0:
		return event.Final
	case r.Left == 1:
		return event.SemiFinal
	}
	return event.Playoff
}

// Due is the deadline of one of the round's fixtures.
func (r Round) Due(f Fixture) int64 { return max(r.Deadline, f.Extended) }

// A FixtureID names a fixture of a season.
type FixtureID struct {
	RoundID
	Slot int // from 0. The winners of slots 2n and 2n+1 meet in slot n, and slot 1 of a final is for third place
}

func (a FixtureID) compare(b FixtureID) int {
	return cmp.Or(a.RoundID.compare(b.RoundID), a.Slot-b.Slot)
}

// A Fixture is two teams that are to meet. A bye has no away team, and one that
// both teams have left has neither.
type Fixture struct {
	FixtureID
	Teams    event.BySide[roster.TeamID]
	Extended int64 // a deadline of its own, or 0
	Playing  int   // the match that is running for it, or 0
	Match    int   // whose result fills it, or 0
	Score    Tally // of that result, this home team's first
	Winner   roster.TeamID
	Unplayed bool // that result is a forfeit, or a loss for both
}

// IsBye reports whether there is no match to play.
func (f Fixture) IsBye() bool { return f.Teams.Away == 0 }

// Decided reports whether the fixture needs no result, or has it.
func (f Fixture) Decided() bool { return f.IsBye() || f.hasResult() }

func (f Fixture) hasResult() bool { return f.Match != 0 }

// isStarted reports whether a match has been played for the fixture, or is being.
func (f Fixture) isStarted() bool { return f.hasResult() || f.Playing != 0 }

// SideOf is the side that a team has, if any.
func (f Fixture) SideOf(team roster.TeamID) event.Side {
	for _, side := range event.Sides() {
		if team != 0 && *f.Teams.Of(side) == team {
			return side
		}
	}
	return ""
}

// Through is the team that won or had the bye, or 0.
func (f Fixture) Through() roster.TeamID {
	if f.IsBye() {
		return f.Teams.Home
	}
	return f.Winner
}

// Beaten is the team that lost to the other, or 0.
func (f Fixture) Beaten() roster.TeamID {
	if f.Winner == 0 {
		return 0
	}
	return *f.Teams.Of(f.SideOf(f.Winner).Other())
}

// Round finds a round. It is the zero Round if there is none.
func (p Plan) Round(id RoundID) Round {
	if i, ok := slices.BinarySearchFunc(p.Rounds, id, Round.compare); ok {
		return p.Rounds[i]
	}
	return Round{}
}

// Fixture points to a fixture, or is nil.
func (p Plan) Fixture(id FixtureID) *Fixture {
	if i, ok := p.find(id); ok {
		return &p.Fixtures[i]
	}
	return nil
}

func (p Plan) find(id FixtureID) (int, bool) {
	return slices.BinarySearchFunc(p.Fixtures, id, Fixture.compare)
}

// In returns a round's fixtures, which are the plan's own.
func (p Plan) In(round RoundID) []Fixture {
	from, _ := p.find(FixtureID{RoundID: round})
	to, _ := p.find(FixtureID{RoundID: RoundID{round.Division + 1, round.Round}})
	return p.Fixtures[from:to]
}

// put adds or replaces a fixture.
func (p *Plan) put(f Fixture) {
	if i, ok := p.find(f.FixtureID); ok {
		p.Fixtures[i] = f
	} else {
		p.Fixtures = slices.Insert(p.Fixtures, i, f)
	}
}

// Frozen reports whether play-offs have been drawn for a division, or with 0 for any.
func (p Plan) Frozen(division int) bool {
	for _, r := range slices.Backward(p.Rounds) {
		if r.Format == Playoffs && (r.Division == 0 || division == 0 || r.Division == division) {
			return true
		}
	}
	return false
}

// IsOpen reports whether a fixture is still to be played. Play-offs cancel any before them.
func (p Plan) IsOpen(f Fixture) bool {
	return !f.Decided() && (p.Round(f.RoundID).Format == Playoffs || !p.Frozen(f.Division))
}

// Open lists those of some fixtures that are still to be played.
func (p Plan) Open(fixtures []Fixture) []Fixture {
	return slices.DeleteFunc(slices.Clone(fixtures), func(f Fixture) bool { return !p.IsOpen(f) })
}

// ToPlay lists a team's open fixtures.
func (p Plan) ToPlay(team roster.TeamID) []Fixture { return p.Open(p.Select(0, 0, team)) }

// Select lists the fixtures of a round, a division and a team, each of which may be 0 for any.
func (p Plan) Select(round, division int, team roster.TeamID) []Fixture {
	return slices.DeleteFunc(slices.Clone(p.Fixtures), func(f Fixture) bool {
		return f.Teams.Home == 0 || round != 0 && f.Round != round || division != 0 && f.Division != division || team != 0 && f.SideOf(team) == ""
	})
}

// Overdue lists the open fixtures whose deadlines have passed.
func (p Plan) Overdue(now int64) []Fixture {
	return slices.DeleteFunc(p.Open(p.Fixtures), func(f Fixture) bool {
		r := p.Round(f.RoundID)
		return !r.Drawn || r.Due(f) > now
	})
}
