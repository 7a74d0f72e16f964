package store

import "dugout/internal/chat"

// ChannelRules names the ruleset last chosen in a channel, or is empty.
func (tx *Tx) ChannelRules(channel chat.ChannelID) (string, error) {
	return first(tx, column[string], `SELECT rules FROM channel_rules WHERE channel = ?`, channel)
}

// SaveChannelRules replaces a channel's choice.
func (tx *Tx) SaveChannelRules(server Server, channel chat.ChannelID, rules string) error {
	return tx.exec(`INSERT OR REPLACE INTO channel_rules VALUES (?, ?, ?)`, channel, server, rules)
}
