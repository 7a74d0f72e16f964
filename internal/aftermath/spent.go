package aftermath

import (
	"slices"

	"dugout/internal/roster"
	"dugout/internal/team"
)

// Spent is what a team has done with what a match gave it. No correction takes that back.
type Spent struct {
	Gold     roster.Gold // on players and staff
	Lost     roster.Gold // to expensive mistakes
	Advanced []roster.PlayerID
	Played   bool // another match
}

// SpentIn adds up the entries that follow a match, as far as the team's next.
func SpentIn(entries []team.Entry) (s Spent) {
	for _, e := range entries {
		switch {
		case e.Kind == team.Played && e.Played > 0:
			s.Played = true
			return s
		case e.Kind == team.Hired || e.Kind == team.Bought:
			s.Gold -= e.Gold
		case e.Kind == team.Readied:
			s.Lost -= e.Gold
		case e.Kind == team.Advanced || e.Kind == team.Rolled:
			for _, c := range e.Changes {
				if !slices.Contains(s.Advanced, c.ID) {
					s.Advanced = append(s.Advanced, c.ID)
				}
			}
		}
	}
	return s
}

// Staked finds, in a team's history, the expensive mistakes that followed a match, and what they have cost.
// The treasury is as it would have been had all the match's gold come before them. It is nil if they are yet to come.
func Staked(history []team.Entry, match int) (stake *team.Stake, lost roster.Gold) {
	reached := false
	for _, e := range history {
		switch {
		case e.Match == match && stake != nil:
			stake.Treasury += e.Gold
		case e.Match == match:
			reached = true
		case e.Stake == nil || !reached:
		case e.Stake.Late == match || e.Stake.Late == 0 && stake == nil:
			stake, lost = &team.Stake{Treasury: e.Stake.Treasury, Dice: e.Stake.Dice, Late: match}, lost-e.Gold
		}
	}
	return stake, lost
}
