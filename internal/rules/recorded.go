package rules

import (
	"dugout/internal/event"
	"dugout/internal/tables"
)

// Recorded is a match that was played elsewhere. [Recorded.Open] starts it, and once its teams
// are fielded, Resolve ends it and makes its post-match rolls.
type Recorded struct {
	Teams              event.BySide[RecordedTeam]
	Stage              event.Stage
	Conceder, Shootout event.Side
	Short              bool // as in [Concede]
}

// A RecordedTeam is one side of such a match.
type RecordedTeam struct {
	Coach                  event.Coach
	Name, Sheet            string // as typed
	Touchdowns, Casualties int
}

// Open seats the coaches.
func (in Recorded) Open(p *Play) error {
	p.Change(event.Started{Home: in.Teams.Home.Coach, Away: in.Teams.Away.Coach, Stage: in.Stage})
	adoptRules(p, nil)
	for _, side := range event.Sides() {
		if err := p.NameTeam(side, in.Teams.Of(side).Name); err != nil {
			return err
		}
	}
	return nil
}

// Enter gives the match its result and its sheets. It rolls nothing.
func (in Recorded) Enter(p *Play) error {
	ended := event.Ended{How: event.FullTime, Conceder: in.Conceder, Confirmed: true}
	if in.Conceder != "" {
		ended.How = event.Conceded
		if err := CheckShort(p, in.Short); err != nil {
			return err
		}
		p.Change(event.Concession{Side: in.Conceder, Short: in.Short})
	}
	if in.Shootout != "" {
		*ended.Shootout.Of(in.Shootout) = 1
	}
	for _, side := range event.Sides() {
		t := in.Teams.Of(side)
		p.Change(event.Score{Side: side, Score: t.Touchdowns}, event.Reported{Side: side, Casualties: t.Casualties})
		typed, err := ReadSheet(t.Sheet)
		if err != nil {
			return err
		}
		reported, err := p.Report(Owed{p.Match, p.Book.Ruleset, side}, typed)
		if err != nil {
			return err
		}
		p.Change(reported)
	}
	p.Change(ended)
	return nil
}

// Resolve implements [Input].
func (in Recorded) Resolve(p *Play) error {
	err := in.Enter(p)
	if err == nil {
		_ = Postgame{}.Resolve(p) // some may have to wait
	}
	return err
}

// FieldAbsent gives a side its team outside any match, with no journeymen and nothing said.
func (p *Play) FieldAbsent(f Field) {
	if len(f.Roster.Players) > 0 {
		p.Change(event.Fielded{Side: f.Side, Team: f.Team, Roster: f.logged(p)})
		f.describe(p, &event.Step{})
	}
}

// HasWalkovers reports whether a ruleset gives a team anything for a fixture that was not played.
func HasWalkovers(r *tables.Ruleset) bool {
	return !r.HasTournament() && (r.Variants.Concession == tables.ConcessionAttendance || r.Variants.Concession == tables.ConcessionForfeit)
}

// Walkover makes a team's rolls for a fixture that its opponent has given up unplayed.
func (p *Play) Walkover(winner event.Side, number int) {
	const mvps = 2
	p.Say("walkover", "match", number)
	p.Change(event.Concession{Side: winner.Other()})
	if p.Book.Variants.Concession != tables.ConcessionAttendance {
		payOut(p)
		rollFanChanges(p)
		pickMVPs(p, winner)
		return
	}
	step := p.Roll("winnings", "d6").For(winner, 0)
	step.Set("thousands", step.Total*tens)
	credited := event.Credited{Side: winner, Kind: event.MVP}
	for award := range mvps {
		step, player := pickMVP(p, refsOf(Candidates(p.Match, winner)))
		step.For(winner, 0).Set("bonus", award > 0)
		credited.Players = append(credited.Players, player)
	}
	p.Change(event.Winnings{Side: winner, Thousands: step.Total * tens}, credited)
}
