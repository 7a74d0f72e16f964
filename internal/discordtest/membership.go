package discordtest

import "fmt"

const guildsIntent = 1

// A wireGuild is a guild as READY lists it.
type wireGuild struct {
	ID          string `json:"id"`
	Unavailable bool   `json:"unavailable"`
}

// RemoveBot removes the bot from the guild, as its owner might.
func (g *Guild) RemoveBot() { g.announce("GUILD_DELETE", `{"id":%q}`, true) }

// InviteBot adds the bot to the guild again.
func (g *Guild) InviteBot() { g.announce("GUILD_CREATE", `{"id":%q,"name":"A guild"}`, false) }

// Outage says that the guild is unavailable. The bot is still in it.
func (g *Guild) Outage() { g.announce("GUILD_DELETE", `{"id":%q,"unavailable":true}`, false) }

func (g *Guild) announce(event, format string, removed bool) {
	defer g.server.lock()()
	if g.removed = removed; g.server.stats.Intents&guildsIntent != 0 {
		g.server.gateway.dispatch(g.ID, event, fmt.Appendf(nil, format, g.ID))
	}
}

// guildsOf lists the bot's guilds on a shard. The lock must be held.
func (s *Server) guildsOf(shard int) []wireGuild {
	guilds := []wireGuild{}
	for _, g := range s.guilds {
		if !g.removed && s.gateway.shardOf(g.ID) == shard {
			guilds = append(guilds, wireGuild{g.ID, true})
		}
	}
	return guilds
}
