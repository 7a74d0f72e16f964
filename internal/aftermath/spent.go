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
