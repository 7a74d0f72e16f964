package store

import (
	"dugout/internal/chat"
	"dugout/internal/event"
	"dugout/internal/league"
	"dugout/internal/text"
)

// A League is a server's choices. The zero League has the defaults.
type League struct {
	Rules   string         // a ruleset's name
	Role    chat.RoleID    // held by commissioners
	Channel chat.ChannelID // where summaries go

	Language       text.Locale // of public replies, if one has been chosen
	ServerLanguage text.Locale // the server's own, as last seen
}

// League returns a server's choices.
func (tx *Tx) League(server Server) (League, error) {
	return recall(tx.memo().leagues, server, func() (League, error) { return tx.readLeague(server) })
}

func (tx *Tx) readLeague(server Server) (League, error) {
	return first(tx, func(row scanner) (League, error) {
		var l League
		err := row.Scan(&l.Rules, &l.Role, &l.Channel, &l.Language, &l.ServerLanguage)
		return l, err
	}, `SELECT rules, role, channel, language, server_language FROM leagues WHERE server = ?`, string(server))
}

// SaveLeague replaces a server's choices.
func (tx *Tx) SaveLeague(server Server, l League) error {
	return tx.exec(`INSERT OR REPLACE INTO leagues (server, rules, role, channel, language, server_language) VALUES (?, ?, ?, ?, ?, ?)`,
		server, l.Rules, l.Role, l.Channel, l.Language, l.ServerLanguage)
}

const seasonsNewestFirst = `SELECT number, name, named_by, win, draw, loss, concede, playoffs_count, tiebreaks, bonuses FROM seasons WHERE server = ? ORDER BY number DESC`

func scanSeason(row scanner) (s league.Season, err error) {
	err = row.Scan(&s.Number, &s.Name, &s.NamedBy, &s.Scoring.Win, &s.Scoring.Draw, &s.Scoring.Loss, &s.Scoring.Concede, &s.PlayoffsCount, &s.TieBreaks, &s.Bonuses)
	return s, err
}

// Seasons lists a server's seasons, the one in play first. There is always one.
func (tx *Tx) Seasons(server Server) ([]league.Season, error) {
	seasons, err := all(tx, scanSeason, seasonsNewestFirst, server)
	if len(seasons) == 0 {
		seasons = []league.Season{{Number: 1}}
	}
	return seasons, err
}

// Season returns the season in play.
func (tx *Tx) Season(server Server) (league.Season, error) {
	s, err := first(tx, scanSeason, seasonsNewestFirst+` LIMIT 1`, server)
	s.Number = max(s.Number, 1)
	return s, err
}

// SaveSeason adds or replaces a season.
func (tx *Tx) SaveSeason(server Server, s league.Season) error {
	return tx.exec(`INSERT OR REPLACE INTO seasons VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		server, s.Number, s.Name, s.NamedBy, s.Scoring.Win, s.Scoring.Draw, s.Scoring.Loss, s.Scoring.Concede, s.PlayoffsCount, s.TieBreaks, s.Bonuses)
}

// RunningMatches lists the matches that a server is playing now.
func (tx *Tx) RunningMatches(server Server) ([]Match, error) {
	return all(tx, scanMatch, `SELECT `+matchColumns+` FROM matches WHERE server = ? AND last_n IS NULL ORDER BY number`, server)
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
