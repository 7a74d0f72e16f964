package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
)

// A League is a server's choices. The zero League has the defaults.
type League struct {
	Rules   string         // a ruleset's name
	Role    chat.RoleID    // held by commissioners
	Channel chat.ChannelID // where summaries go
}

// League returns a server's choices.
func (tx *Tx) League(server Server) (League, error) {
	return first(tx, func(row scanner) (League, error) {
		var l League
		err := row.Scan(&l.Rules, &l.Role, &l.Channel)
		return l, err
	}, `SELECT rules, role, channel FROM leagues WHERE server = ?`, string(server))
}

// SaveLeague replaces a server's choices.
func (tx *Tx) SaveLeague(server Server, l League) error {
	return tx.exec(`INSERT OR REPLACE INTO leagues (server, rules, role, channel) VALUES (?, ?, ?, ?)`, server, l.Rules, l.Role, l.Channel)
}

// Seasons lists a server's seasons, the one in play first. There is always one.
func (tx *Tx) Seasons(server Server) ([]league.Season, error) {
	seasons, err := all(tx, func(row scanner) (league.Season, error) {
		var s league.Season
		err := row.Scan(&s.Number, &s.Name, &s.NamedBy, &s.Scoring.Win, &s.Scoring.Draw, &s.Scoring.Loss, &s.Scoring.Concede)
		return s, err
	}, `SELECT number, name, named_by, win, draw, loss, concede FROM seasons WHERE server = ? ORDER BY number DESC`, server)
	if len(seasons) == 0 {
		seasons = []league.Season{{Number: 1}}
	}
	return seasons, err
}

// Season returns the season in play.
func (tx *Tx) Season(server Server) (league.Season, error) {
	seasons, err := tx.Seasons(server)
	return seasons[0], err
}

// SaveSeason adds or replaces a season.
func (tx *Tx) SaveSeason(server Server, s league.Season) error {
	return tx.exec(`INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?, ?, ?)`,
		server, s.Number, s.Name, s.NamedBy, s.Scoring.Win, s.Scoring.Draw, s.Scoring.Loss, s.Scoring.Concede)
}

// CoachesIn finds who played in some results, and any others by number.
func (tx *Tx) CoachesIn(server Server, results []league.Result, others ...event.Coach) (league.Coaches, error) {
	for _, r := range results {
		others = append(others, r.Teams.Home.Coach, r.Teams.Away.Coach)
	}
	coaches := league.Coaches{}
	for _, number := range others {
		if _, found := coaches[number]; found {
			continue
		}
		coach, err := tx.CoachByNumber(server, number)
		if err != nil {
			return nil, err
		}
		coaches[number] = chat.User{ID: coach.User, Name: coach.Name}
	}
	return coaches, nil
}

// forgetInLeague erases the names of a coach's teams and all that they typed, but
// for the name of another's team in a confirmed result, which is that coach's own.
// Their requests are withdrawn. Every score stays, under the coach's number.
func (tx *Tx) forgetInLeague(server Server, coach event.Coach) error {
	for _, erase := range []string{
		`UPDATE results SET home_name = '' WHERE server = ?1 AND (home_coach = ?2 OR home_named_by = ?2 AND NOT confirmed)`,
		`UPDATE results SET away_name = '' WHERE server = ?1 AND (away_coach = ?2 OR away_named_by = ?2 AND NOT confirmed)`,
		`UPDATE spared_names SET name = '' WHERE server = ?1 AND coach = ?2`,
		`UPDATE result_changes SET reason = '' WHERE server = ?1 AND coach = ?2`,
		`UPDATE seasons SET name = '' WHERE server = ?1 AND named_by = ?2`,
		`DELETE FROM proposals WHERE server = ?1 AND coach = ?2`,
	} {
		if err := tx.exec(erase, server, coach); err != nil {
			return err
		}
	}
	return nil
}
