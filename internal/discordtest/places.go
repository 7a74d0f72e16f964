package discordtest

import (
	"slices"
	"strconv"
)

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that matter to the bot.
const (
	Administrator Permissions = 1 << 3
	ManageServer  Permissions = 1 << 5
	ViewChannel   Permissions = 1 << 10
	SendMessages  Permissions = 1 << 11
	EmbedLinks    Permissions = 1 << 14
	AttachFiles   Permissions = 1 << 15
	CreateThreads Permissions = 1 << 35
	SendInThreads Permissions = 1 << 38

	everyday = ViewChannel | SendMessages | EmbedLinks | AttachFiles | CreateThreads | SendInThreads
)

// The types of channel.
const (
	channelText          = 0
	channelDM            = 1
	channelThread        = 11
	channelPrivateThread = 12
)

// A Guild is a server that the bot is in.
type Guild struct {
	ID     string
	Locale string // American English unless set, before any interaction

	server   *Server
	roles    map[string]string   // ids by name
	channels map[string]*Channel // by name

	uploadsLimited, removed bool
}

// Guild finds or makes a server by name. Successive ones fall to successive shards.
func (s *Server) Guild(name string) *Guild {
	defer s.lock()()
	if s.guilds[name] == nil {
		id := strconv.FormatUint((1<<36+uint64(len(s.guilds)))<<22, 10)
		s.guilds[name] = &Guild{ID: id, server: s, roles: map[string]string{}, channels: map[string]*Channel{}}
	}
	return s.guilds[name]
}

// Role finds or makes a role by name, and gives its id.
func (g *Guild) Role(name string) string {
	defer g.server.lock()()
	return g.server.idOf(g.roles, name)
}

// LimitUploads makes every message with a file fail with 400001.
func (g *Guild) LimitUploads() {
	defer g.server.lock()()
	g.uploadsLimited = true
}

// idOf finds or makes the id of a name. The lock must be held.
func (s *Server) idOf(ids map[string]string, name string) string {
	if ids[name] == "" {
		ids[name] = s.newID()
	}
	return ids[name]
}

// A Channel is a text channel, a thread or a direct message.
type Channel struct {
	ID string

	server   *Server
	guild    *Guild // nil for a direct message
	name     string
	kind     int
	parentID string

	botLacks, membersLack Permissions
	posts                 []post
	followUps             []Message
	opened                []*Channel
}

// Channel finds or makes a text channel by name.
func (g *Guild) Channel(name string) *Channel {
	defer g.server.lock()()
	return g.channel(name, channelText, "")
}

// Thread finds or makes a thread of a guild's channel by name.
func (c *Channel) Thread(name string) *Channel {
	defer c.server.lock()()
	return c.guild.channel(name, channelThread, c.ID)
}

// PrivateThread is like [Channel.Thread] for one that the bot is not in. Commands
// work there, and posts do not.
func (c *Channel) PrivateThread(name string) *Channel {
	defer c.server.lock()()
	return c.guild.channel(name, channelPrivateThread, c.ID)
}

func (g *Guild) channel(name string, kind int, parentID string) *Channel {
	key := parentID + name
	if g.channels[key] == nil {
		c := &Channel{ID: g.server.newID(), server: g.server, guild: g, name: name, kind: kind, parentID: parentID}
		g.channels[key], g.server.channels[c.ID] = c, c
	}
	return g.channels[key]
}

// Deny sets which everyday permissions the bot, and members, lack here.
func (c *Channel) Deny(bot, members Permissions) {
	defer c.server.lock()()
	c.botLacks, c.membersLack = bot, members
}

// Delete deletes the channel, so that posts to it fail.
func (c *Channel) Delete() {
	defer c.server.lock()()
	delete(c.server.channels, c.ID)
}

func (c *Channel) guildID() string {
	if c.guild == nil {
		return ""
	}
	return c.guild.ID
}

// A Member is a person in one channel. Its With and In methods return changed copies.
type Member struct {
	ID      string
	Name    string
	Channel *Channel
	Locale  string // of their client; British English unless set

	granted Permissions
	roles   []string
	upload  Upload
}

// An Upload is a file that a member attaches to a command.
type Upload struct {
	Name string
	Data []byte
	URL  string // where Discord says it is, if not on the stand-in
}

// Member is the person of that name, who has the same id everywhere.
func (c *Channel) Member(name string) Member {
	defer c.server.lock()()
	return Member{ID: c.server.idOf(c.server.users, name), Name: name, Channel: c}
}

// In is the member in another channel or a thread.
func (m Member) In(c *Channel) Member {
	m.Channel = c
	return m
}

// InDM is the member in their direct messages with the bot.
func (m Member) InDM() Member {
	s := m.Channel.server
	defer s.lock()()
	id := s.idOf(s.directs, m.ID)
	if s.channels[id] == nil {
		s.channels[id] = &Channel{ID: id, server: s, kind: channelDM}
	}
	return m.In(s.channels[id])
}

// With is the member with more permissions, such as [ManageServer].
func (m Member) With(granted Permissions) Member {
	m.granted |= granted
	return m
}

// WithRole is the member holding one of their guild's roles.
func (m Member) WithRole(name string) Member {
	m.roles = append(slices.Clip(m.roles), m.Channel.guild.Role(name))
	return m
}

// WithFile is the member with a file to hand, which a command names as in "file:weather.toml".
func (m Member) WithFile(file Upload) Member {
	m.upload = file
	return m
}

func (m Member) permissionsIn(c *Channel) Permissions { return everyday&^c.membersLack | m.granted }
