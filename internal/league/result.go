// Package league is what a season's results add up to: the standings, and the
// rules about who may play whom. It does no I/O and reads no clock.
package league

import (
	"cmp"

	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/match"
	"dugout/internal/roster"
	"dugout/internal/tables"
)

// A Result is how a match came out, as the league now holds it. Amending one
// leaves the match's own events as they were.
type Result struct {
	Match     int
	Season    int
	At        int64          // Unix milliseconds
	Channel   chat.ChannelID // where it was played or recorded
	Stage     event.Stage
	Teams     event.BySide[Team]
	Host      event.Side // who had home advantage, which may not be who had the home seat
	Conceder  event.Side
	Short     bool       // of players, so that the concession has no penalty
	Shootout  event.Side // who won it, if a play-off ended level
	Terms     Terms
	Abandoned bool
	Confirmed bool // by both coaches, or by a commissioner who did not play
	Recorded  bool // played in person, so it has no dice log
	Published bool // its summary has been posted outside Channel
	Unplayed  bool // a commissioner made it a forfeit or, with no Conceder, a loss for both
	Excused   bool // a commissioner has let it stand, though it is a forbidden rematch
	Void      bool
	Ruled     bool // a commissioner has amended or voided it, so its coaches no longer may
	Revision  int  // how often it has been amended or voided
}

// Terms are what a match's own ruleset says about the league. A result keeps
// them, so that a season reads the same whatever is uploaded or upgraded.
type Terms struct {
	Points                                tables.Points
	ConcededScore                         tables.ConcededScore
	RematchFine, RutMatches, RutOpponents int // as in [tables.Numbers]
}

// TermsOf returns a ruleset's terms.
func TermsOf(r *tables.Ruleset) Terms {
	return Terms{r.Points, r.Variants.ConcededScore, r.Numbers.RematchFine, r.Numbers.RutMatches, r.Numbers.RutOpponents}
}

// A Team is one side's share of a result.
type Team struct {
	Coach      event.Coach   // 0 for an empty seat
	ID         roster.TeamID // outlasts Name's erasure; 0 if never named
	Name       string        // empty if never given, or erased
	NamedBy    event.Coach   // who typed Name
	Touchdowns int           // as played; [Result.Score] has any that a concession awards
	Casualties int           // caused, and earning star player points
}

// Of returns the result of a match as it stands, outside any season.
func Of(m *match.State) Result {
	r := Result{Match: m.Number, Stage: m.Stage, Host: cmp.Or(m.Host.Side, event.Home), Conceder: m.Conceder(), Shootout: m.ShootoutWinner()}
	r.Short = m.Quitter() != r.Conceder
	if m.Ended != nil {
		r.Abandoned, r.Confirmed = m.Ended.How == event.Abandoned, m.Ended.Confirmed
	}
	for _, side := range event.Sides() {
		t := m.Team(side)
		*r.Teams.Of(side) = Team{Coach: t.Coach, Name: t.Name, NamedBy: t.NamedBy, Touchdowns: t.Score, Casualties: m.Casualties(side)}
	}
	return r
}

// Official reports whether the result is league business, and so known to the
// whole server even if it has been voided since.
func (r Result) Official() bool { return r.Confirmed && !r.Abandoned && r.Stage != event.Friendly }

// Stands reports whether the match counts for its teams. A friendly may.
func (r Result) Stands() bool { return r.Confirmed && !r.Abandoned && !r.Void }

// Counts reports whether the result stands, in the table or in the play-offs.
func (r Result) Counts() bool { return r.Official() && !r.Void }

// Played is the touchdowns that were scored, the home team's first.
func (r Result) Played() Tally { return Tally{r.Teams.Home.Touchdowns, r.Teams.Away.Touchdowns} }

// Score is like [Result.Played], but gives the awarded score if a team conceded.
func (r Result) Score() Tally {
	played := event.BySide[int]{Home: r.Teams.Home.Touchdowns, Away: r.Teams.Away.Touchdowns}
	score := r.Terms.ConcededScore.Award(played, r.Conceder)
	return Tally{score.Home, score.Away}
}

// Casualties is like [Result.Played], for the casualties that each team caused.
func (r Result) Casualties() Tally { return Tally{r.Teams.Home.Casualties, r.Teams.Away.Casualties} }

// NeedsShootout reports whether only a shoot-out can give a play-off its winner.
func (r Result) NeedsShootout() bool {
	return r.Stage.IsPlayoff() && !r.Unplayed && r.Conceder == "" && r.Teams.Home.Touchdowns == r.Teams.Away.Touchdowns
}

// Winner is the side that won, if one did. A concession outweighs the score.
func (r Result) Winner() event.Side {
	switch home, away := r.Teams.Home.Touchdowns, r.Teams.Away.Touchdowns; {
	case r.Conceder != "":
		return r.Conceder.Other()
	case home > away:
		return event.Home
	case away > home:
		return event.Away
	}
	return r.Shootout
}

// SideOf is the side that a coach played, if any.
func (r Result) SideOf(coach event.Coach) event.Side {
	for _, side := range event.Sides() {
		if coach != 0 && r.Teams.Of(side).Coach == coach {
			return side
		}
	}
	return ""
}
