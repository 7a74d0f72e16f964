package chat

import (
	"context"
	"strconv"
	"time"

	"dugout/internal/text"
)

// Ids as the transport gives them. The empty id means none.
type (
	// ServerID names a server; it is empty in a direct message.
	ServerID string
	// ChannelID names a channel. A thread is a channel of its own.
	ChannelID string
	// UserID names a person.
	UserID string
	// RoleID names a role.
	RoleID string
	// MessageID names a posted message.
	MessageID string
)

// An InteractionID names one request for ever. It is a Discord snowflake, or is
// built like one, so later requests have larger ids.
type InteractionID uint64

const (
	snowflakeEpoch = 1420070400000 // in Unix milliseconds
	snowflakeShift = 22
)

// InteractionAt returns the lowest id that could be made at t.
func InteractionAt(t time.Time) InteractionID {
	return InteractionID(t.UnixMilli()-snowflakeEpoch) << snowflakeShift
}

// Time is when the id was made, by the clock of whoever made it.
func (id InteractionID) Time() time.Time {
	return time.UnixMilli(int64(id>>snowflakeShift) + snowflakeEpoch)
}

// A Request is a typed command, a pressed button, a pick from a menu or a
// submitted form. All of it but the ids and rights is untrusted.
type Request struct {
	ID      InteractionID
	Server  ServerID
	Channel ChannelID
	User    User
	Manager bool // has Manage Server or Administrator here
	Roles   []RoleID
	Locale  text.Locale // the user's own
	// ServerLocale is the server's own; it is empty in a direct message.
	ServerLocale text.Locale

	// Action is what was asked. A menu's pick and a form's filled-in fields are
	// merged into its Args.
	Action

	// What the options of kind UserRef, ChannelRef and FileRef refer to.
	Users    map[UserID]User
	Channels map[ChannelID]Channel
	Files    map[string]Upload

	Transport Transport `json:"-"` // that carried the request
}

// A User is a person, or another bot.
type User struct {
	ID   UserID
	Name string // as displayed in this server
	Bot  bool
}

// A Channel is a channel that an option named.
type Channel struct {
	Name string
	// UserLacks and BotLacks name the permissions needed to post there that
	// the caller and the bot are known not to have, such as "Attach Files".
	UserLacks, BotLacks []text.Phrase
}

// An Upload is a file attached to a request.
type Upload struct {
	Name string
	Size int64 // as claimed by the sender
	// Fetch reads the file, and fails rather than read more than limit bytes.
	// Its errors are safe to show.
	Fetch func(ctx context.Context, limit int64) ([]byte, error)
}

// Args holds a request's options by name, as text. The bot checks them against
// the command's declaration before a handler sees them.
type Args map[string]string

// Has reports whether the option was given.
func (a Args) Has(name string) bool {
	_, ok := a[name]
	return ok
}

// Int is an Integer option's value, or 0 if it was not given.
func (a Args) Int(name string) int { return a.IntOr(name, 0) }

// IntOr is an Integer option's value, or fallback if it was not given.
func (a Args) IntOr(name string, fallback int) int {
	n, err := strconv.Atoi(a[name])
	if err != nil {
		return fallback
	}
	return n
}

// OptionalInt returns an integer option, or nil if it was not given.
func (a Args) OptionalInt(name string) *int {
	if !a.Has(name) {
		return nil
	}
	return new(a.Int(name))
}

// Bool is a Boolean option's value, or false if it was not given.
func (a Args) Bool(name string) bool { return a[name] == "true" }
