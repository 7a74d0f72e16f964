package league

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/text"
)

// is reports whether a side of a result is the team. One with no name is any of its coach's.
func (e Entrant) is(t Team) bool {
	if t.ID != 0 {
		return t.ID == e.Team
	}
	return t.Coach == e.Coach && (t.Name == "" || match.KeyOf(t.Name) == match.KeyOf(e.Name))
}

// nameSides takes a side with no name for its coach's team, if they have just one in the season.
func (p Plan) nameSides(r *Result) {
	for _, side := range event.Sides() {
		t := r.Teams.Of(side)
		own := slices.DeleteFunc(slices.Clone(p.Entries), func(e Entry) bool { return !e.Active() || e.Coach != t.Coach })
		if t.ID == 0 && t.Name == "" && len(own) == 1 {
			t.ID, t.Name, t.NamedBy = own[0].Team, own[0].Name, t.Coach
		}
	}
}

// Fit gives a result the stage and the teams of the fixture that it fills, and returns that
// fixture. Once there are fixtures, a new result that fills none becomes a friendly.
// was is the result before an amendment.
func (p Plan) Fit(was Result, r *Result) (*Fixture, error) {
	if was.Match == 0 && r.Counts() && len(p.Rounds) == 0 {
		p.nameSides(r)
	}
	predatesFixtures := was.Counts() && p.Of(r.Match) == nil
	if !r.Counts() || len(p.Rounds) == 0 || predatesFixtures {
		p.Release(r.Match)
		return nil, nil
	}
	find, sides := p.Next, *r
	if was.Match != 0 {
		find = p.vacant
		for _, side := range event.Sides() {
			if match.KeyOf(was.Teams.Of(side).Name) != match.KeyOf(r.Teams.Of(side).Name) {
				sides.Teams.Of(side).ID = 0
			}
		}
	}
	f, home := find(sides)
	busy := f != nil && f.Playing != 0 && f.Playing != r.Match
	switch {
	case busy && (r.Recorded || was.Match != 0):
		return nil, ErrRunning(f.Playing)
	case was.Match != 0 && f == nil:
		return nil, text.Errorf("Those teams have no open fixture, so match %d could only be a friendly. Void any match that has taken its place.", r.Match)
	case was.Counts() && r.Stage != was.Stage && r.Stage != p.Round(f.RoundID).Stage(*f):
		return nil, text.Errorf("Match %d fills a fixture, so its `stage` can only be changed to `friendly`.", r.Match)
	case f == nil || busy || was.Match == 0 && !r.Recorded && r.Stage.IsPlayoff() != p.Round(f.RoundID).Format.Eliminates():
		p.Release(r.Match)
		r.Stage, r.Shootout = event.Friendly, ""
		return nil, nil
	}
	p.Release(r.Match)
	for side, team := range map[event.Side]roster.TeamID{home: f.Teams.Home, home.Other(): f.Teams.Away} {
		t := r.Teams.Of(side)
		t.ID, t.Name = team, cmp.Or(t.Name, p.Entry(team).Name)
	}
	r.Stage = p.Round(f.RoundID).Stage(*f)
	f.Fill(*r)
	return f, nil
}

// Next points to the open fixture that a result would fill, or is nil. It is the one that
// its match was started for, or else the first between its teams. The side is the one
// that the fixture's home team has in the result.
func (p Plan) Next(r Result) (*Fixture, event.Side) { return p.next(r, p.IsOpen) }

// vacant is like [Plan.Next], but may be a fixture that the play-offs have cancelled, or the result's own.
func (p Plan) vacant(r Result) (*Fixture, event.Side) {
	return p.next(r, func(f Fixture) bool { return !f.Decided() || f.Match == r.Match })
}

func (p Plan) next(r Result, open func(Fixture) bool) (found *Fixture, home event.Side) {
	var sides event.BySide[[]roster.TeamID]
	for _, e := range p.Entries {
		for _, side := range event.Sides() {
			if e.is(*r.Teams.Of(side)) {
				*sides.Of(side) = append(*sides.Of(side), e.Team)
			}
		}
	}
	for i, f := range p.Fixtures {
		for _, side := range event.Sides() {
			fits := slices.Contains(*sides.Of(side), f.Teams.Home) && slices.Contains(*sides.Of(side.Other()), f.Teams.Away) && open(f)
			if fits && (found == nil || r.Match != 0 && (f.Playing == r.Match || f.Match == r.Match)) {
				found, home = &p.Fixtures[i], side
			}
		}
	}
	return found, home
}

// Fill records a result between the fixture's teams.
func (f *Fixture) Fill(r Result) {
	home := event.Home
	if r.Teams.Away.ID == f.Teams.Home {
		home = event.Away
	}
	f.Playing, f.Match, f.Score, f.Winner, f.Unplayed = 0, r.Match, r.Score().from(home), 0, r.Unplayed
	if winner := r.Winner(); winner != "" {
		f.Winner = r.Teams.Of(winner).ID
	}
}

// Of points to the fixture that a match fills or is being played for, or is nil.
func (p Plan) Of(match int) *Fixture {
	if i := slices.IndexFunc(p.Fixtures, func(f Fixture) bool { return match != 0 && (f.Match == match || f.Playing == match) }); i >= 0 {
		return &p.Fixtures[i]
	}
	return nil
}

// Release reopens any fixture that a match has.
func (p Plan) Release(match int) {
	if f := p.Of(match); f != nil {
		*f = Fixture{FixtureID: f.FixtureID, Teams: f.Teams, Extended: f.Extended}
	}
}

// An Impact is what rests on a result that is to be amended.
type Impact struct {
	Redrawn []Round // whose fixtures will follow the new result
	Stand   []Round // that were paired or played from the old one, and stay as they are
	Seeding bool    // one of those is the first of the play-offs
	Podium  bool    // it decides a champion, or third place
}

// Any reports whether anything rests on the result.
func (i Impact) Any() bool { return len(i.Redrawn)+len(i.Stand) > 0 || i.Podium }

// Impact finds what rests on a result. A change of name alone affects nothing.
func (p Plan) Impact(was, now Result) (impact Impact) {
	f := p.Of(was.Match)
	if f == nil && now.Counts() {
		f, _ = p.vacant(now)
	}
	sameWinner := was.Counts() == now.Counts() && was.Winner() == now.Winner()
	if was.Match == 0 || f == nil || sameWinner && was.Score() == now.Score() && was.Casualties() == now.Casualties() && was.Conceder == now.Conceder {
		return impact
	}
	round := p.Round(f.RoundID)
	if round.Format.Eliminates() {
		if !sameWinner {
			return p.knockoutImpact(*f, round)
		}
		return impact
	}
	for _, later := range p.Rounds {
		seeded := later.Format == Playoffs && p.Round(later.plus(-1)).Format != Playoffs && (later.Division == 0 || later.Division == f.Division)
		if seeded || later.Format == Swiss && later.Division == f.Division && later.Round > f.Round && later.Drawn {
			impact.Stand, impact.Seeding = append(impact.Stand, later), seeded
		}
	}
	return impact
}

func (p Plan) knockoutImpact(f Fixture, round Round) Impact {
	impact, next := Impact{Podium: round.IsFinal()}, p.Round(f.plus(1))
	for _, later := range p.In(next.RoundID) {
		switch {
		case round.IsFinal() || later.SideOf(f.Teams.Home) == "" && later.SideOf(f.Teams.Away) == "":
		case p.stands(later):
			impact.Stand = []Round{next}
		default:
			impact.Redrawn = []Round{next}
		}
	}
	return impact
}
