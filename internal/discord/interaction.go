package discord

import (
	"cmp"
	"encoding/json"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// An interaction is as much of one as the bot needs. discordgo's own lacks the
// channel and its permissions, and is lost altogether if the message that was
// pressed has a component that it does not know.
type interaction struct {
	ID           string
	AppID        string `json:"application_id"`
	Token        string
	Type         discordgo.InteractionType
	Server       chat.ServerID `json:"guild_id"`
	Channel      struct{ ID chat.ChannelID }
	ChannelID    chat.ChannelID `json:"channel_id"` // deprecated by Discord
	Member       *member        // in a server
	User         *user          // in a direct message
	Message      *struct{ Flags int }
	Data         *data
	Locale       text.Locale
	ServerLocale text.Locale `json:"guild_locale"`

	id   chat.InteractionID
	made time.Time // by the host's monotonic clock
}

// data is what was typed, pressed or submitted.
type data struct {
	Name     string
	Options  []option
	Resolved resolved

	CustomID   string `json:"custom_id"`
	Values     []string
	Components []component
}

// An option is an option with its value, or a subcommand with its options.
type option struct {
	Type    optionType
	Name    string
	Value   any // a string, float64 or bool
	Focused bool
	Options []option
}

// resolved describes whatever the options name by id.
type resolved struct {
	Users    map[chat.UserID]*user
	Members  map[chat.UserID]*member
	Channels map[chat.ChannelID]struct {
		Name string
		User *permissions `json:"permissions,string"`
		Bot  *permissions `json:"app_permissions,string"`
	}
	Attachments map[string]struct {
		Filename, URL string
		Size          int64
	}
}

type user struct {
	ID         chat.UserID
	Username   string
	GlobalName string `json:"global_name"`
	Bot        bool
}

type member struct {
	User        *user
	Nick        string
	Roles       []chat.RoleID
	Permissions permissions `json:"permissions,string"`
}

// readInteraction reads an event's data. Of one that is malformed it keeps enough
// to answer, and not enough to act on. One with no id is dropped later.
func readInteraction(raw []byte) *interaction {
	in := new(interaction)
	if json.Unmarshal(raw, in) != nil {
		in.Data = nil
	}
	id, _ := strconv.ParseUint(in.ID, 10, 64)
	in.id = chat.InteractionID(id)
	return in
}

func (in *interaction) channel() chat.ChannelID { return cmp.Or(in.Channel.ID, in.ChannelID) }

// webhook is the path for follow-ups. It holds the token.
func (in *interaction) webhook() string { return "/webhooks/" + in.AppID + "/" + in.Token }

// original is the path of the first response.
func (in *interaction) original() string { return in.webhook() + "/messages/@original" }

func (in *interaction) caller() chat.User {
	if in.Member != nil {
		return person(in.Member.User, in.Member)
	}
	return person(in.User, nil)
}

func person(u *user, m *member) chat.User {
	if u == nil {
		return chat.User{}
	}
	name := cmp.Or(chat.Clean(u.GlobalName), chat.Clean(u.Username))
	if m != nil {
		name = cmp.Or(chat.Clean(m.Nick), name)
	}
	return chat.User{ID: u.ID, Name: name, Bot: u.Bot}
}
