package store

import "dugout/internal/chat"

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
