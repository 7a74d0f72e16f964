package render

import (
	"cmp"
	"slices"

	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/sheet"
	"dugout/internal/team"
)

// AsItStands is the match under the league's names and score, so that its card and
// report agree with its summary.
func (a Account) AsItStands() *match.State {
	m, r := a.Match.Clone(), a.Result
	m.Stage = r.Stage
	m.Teams.Home.Score, m.Teams.Away.Score = r.Score().For, r.Score().Against
	m.Teams.Home.Name, m.Teams.Away.Name = a.teamName(event.Home), a.teamName(event.Away)
	if m.Ended != nil && m.Ended.Conceder != r.Conceder {
		m.Ended = &event.Ended{How: event.FullTime, Conceder: r.Conceder}
		if r.Conceder != "" {
			m.Ended.How = event.Conceded
		}
	}
	return m
}

// Sheet is a side's, as it stands. It is empty if the match's rules are lost.
func (a Account) Sheet(side event.Side) sheet.Sheet {
	rules := a.Words.In(a.Match).Rules()
	if rules == nil {
		return nil
	}
	return sheet.Of(cmp.Or(a.Standing, a.Result.Amended(a.Match), a.Match), rules, side)
}

// CanAdvance reports whether the player of a sheet's line now has the SPP for an advancement.
func (a Account) CanAdvance(side event.Side, line sheet.Line) bool {
	return slices.ContainsFunc(*a.Advancing.Of(side), func(p team.Player) bool { return p.ID == line.ID })
}

// Winnings is a side's in thousands, for the result as it stands, or nil if they are not known.
func (a Account) Winnings(side event.Side) *int {
	if a.Reworked != nil {
		return *a.Reworked.Of(side)
	}
	return cmp.Or(a.Standing, a.Match).Team(side).Winnings
}
