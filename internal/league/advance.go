package league

import (
	"slices"

	"dugout/internal/event"
	"dugout/internal/roster"
)

// NeedsTables reports whether [Record.Advance] may pair a Swiss round, and so needs the results.
func (p Plan) NeedsTables() bool {
	teams := p.Teams()
	waits := func(f Fixture) bool {
		return !f.Decided() && teams.successor(f.Teams.Home) != 0 && teams.successor(f.Teams.Away) != 0
	}
	return slices.ContainsFunc(p.Rounds, func(r Round) bool {
		before := r.plus(-1)
		return r.Format == Swiss && !r.Drawn && p.Round(before).Drawn && !slices.ContainsFunc(p.In(before), waits)
	})
}

// Advance makes all that follows from the results and withdrawals so far: byes, winners'
// next fixtures, and the round after one that is complete. Doing it twice changes nothing.
func (r *Record) Advance(now int64) {
	teams := r.Teams()
	for i, f := range r.Fixtures {
		if r.IsOpen(f) || f.IsBye() && r.Round(f.RoundID).Format.isRoundRobin() {
			r.Fixtures[i].Teams = teams.seat(f.Teams.Home, f.Teams.Away)
		}
	}
	for i := range r.Rounds {
		round := &r.Rounds[i]
		before := r.Round(round.plus(-1))
		complete := before.Drawn && len(r.Open(r.In(before.RoundID))) == 0
		switch {
		case before.Format != round.Format:
		case round.Format.Eliminates():
			if r.sendThrough(*round, teams) {
				round.draw(max(now, before.Opens))
			}
		case !complete || r.Frozen(round.Division):
		case round.Drawn:
			round.Opens = min(round.Opens, max(now, before.Opens))
		default:
			r.pairNext(round, now)
		}
	}
}

func (r *Record) pairNext(round *Round, now int64) {
	for _, t := range r.Tables() {
		if ranked := t.contenders(); t.Division.Number == round.Division && len(ranked) > 1 {
			r.pairSwiss(*round, ranked)
			round.draw(now)
		}
	}
}

// draw opens a round whose fixtures have become known. One that is late has all of its days.
func (r *Round) draw(now int64) {
	if !r.Drawn {
		r.Drawn, r.Opens, r.Deadline = true, now, max(r.Deadline, now+int64(r.Days)*Day)
	}
}

// seat gives a fixture to whoever now has two teams' places.
func (t Teams) seat(home, away roster.TeamID) event.BySide[roster.TeamID] {
	if home, away = t.successor(home), t.successor(away); home == 0 {
		home, away = away, 0
	}
	return event.BySide[roster.TeamID]{Home: home, Away: away}
}

// sendThrough fills a knock-out round from the one before, with the higher seeds at home.
// It leaves alone any fixture that stands, and reports whether all are known.
func (p *Plan) sendThrough(r Round, teams Teams) bool {
	all := true
	send := func(slot, from int, pick func(Fixture) roster.TeamID) {
		f := Fixture{FixtureID: FixtureID{r.RoundID, slot}}
		if old := p.Fixture(f.FixtureID); old != nil {
			f = *old
		}
		a, b := p.Fixture(FixtureID{r.plus(-1), from}), p.Fixture(FixtureID{r.plus(-1), from + 1})
		switch {
		case p.stands(f):
		case a == nil || b == nil || !a.Decided() || !b.Decided():
			all, p.Fixtures = false, slices.DeleteFunc(p.Fixtures, func(old Fixture) bool { return old.FixtureID == f.FixtureID })
		default:
			home, away := pick(*a), pick(*b)
			if teams[away].Seed < teams[home].Seed {
				home, away = away, home
			}
			f.Teams = teams.seat(home, away)
			p.put(f)
		}
	}
	for slot := range 1 << r.Left {
		send(slot, 2*slot, Fixture.Through)
	}
	if r.Prizes.Third > 0 {
		send(1, 0, Fixture.Beaten)
	}
	return all
}

// stands reports whether it is too late to draw a knock-out's fixture again. A final and
// the match for third place share their four teams, so starting either fixes both.
func (p Plan) stands(f Fixture) bool {
	return f.isStarted() || p.Round(f.RoundID).IsFinal() && slices.ContainsFunc(p.In(f.RoundID), Fixture.isStarted)
}

// A Podium is how a knock-out has ended.
type Podium struct {
	Final  Round
	Places [3]roster.TeamID // from the champion down; each is 0 until it is known
}

// Podiums has one for each knock-out.
func (p Plan) Podiums() (podiums []Podium) {
	for _, r := range p.Rounds {
		if !r.IsFinal() {
			continue
		}
		podium := Podium{Final: r}
		for _, f := range p.In(r.RoundID) {
			if podium.Places[2*f.Slot] = f.Through(); f.Slot == 0 {
				podium.Places[1] = f.Beaten()
			}
		}
		podiums = append(podiums, podium)
	}
	return podiums
}

// Bracketed is a fixture of a knock-out or, until it is drawn, whichever of its teams is known.
func (p Plan) Bracketed(id FixtureID) Fixture {
	if f := p.Fixture(id); f != nil {
		return *f
	}
	f := Fixture{FixtureID: id}
	for i, side := range event.Sides() {
		if before := p.Fixture(FixtureID{id.plus(-1), 2*id.Slot + i}); before != nil {
			*f.Teams.Of(side) = before.Through()
		}
	}
	return f
}
