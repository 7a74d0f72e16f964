package store

import (
	"dugout/internal/event"
	"dugout/internal/roster"
)

// Numbers are what a server's next coach, team and match will be given.
type Numbers struct {
	Coach event.Coach
	Team  roster.TeamID
	Match int
}

// NextNumbers reads a server's.
func (tx *Tx) NextNumbers(server Server) (Numbers, error) {
	next, err := first(tx, func(row scanner) (n Numbers, err error) {
		err = row.Scan(&n.Coach, &n.Team)
		return n, err
	}, `SELECT (SELECT coalesce(max(number), 0) + 1 FROM coaches WHERE server = ?1), (SELECT coalesce(max(id), 0) + 1 FROM teams WHERE server = ?1)`, server)
	if err == nil {
		next.Match, err = tx.NextMatch(server)
	}
	return next, err
}

// People lists the coaches whom a server knows.
func (tx *Tx) People(server Server) ([]Coach, error) {
	return all(tx, scanCoach, `SELECT `+coachColumns+` FROM coaches WHERE server = ? AND user IS NOT NULL`, server)
}
