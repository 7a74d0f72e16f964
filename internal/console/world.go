package console

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

const (
	firstCoach   = "Coach"
	firstServer  = "console"
	firstChannel = "pitch"
)

// A person exists from the first time that they are named.
type person struct {
	chat.User
	manager bool
	roles   []chat.RoleID
}

func (c *Console) person(name string) *person {
	id := chat.UserID(idOf(name))
	if c.people[id] == nil {
		c.people[id] = &person{User: chat.User{ID: id, Name: cmp.Or(chat.Clean(strings.TrimLeft(name, "@#")), firstCoach)}}
	}
	return c.people[id]
}

// idOf is the id of a person, role, channel or server: its name in lower case.
func idOf(name string) string { return strings.ToLower(strings.TrimLeft(name, "@#")) }

// A place is a channel of a server. The zero place is a direct message.
type place struct {
	server  chat.ServerID
	channel string
}

func (p place) isDM() bool { return p.server == "" }

// id is "pitch" in the first server and "pitch@NAME" in any other.
func (p place) id() chat.ChannelID {
	if p.server == firstServer {
		return chat.ChannelID(p.channel)
	}
	return chat.ChannelID(p.channel + "@" + string(p.server))
}

// channel is where the current person is typing. Each person's direct messages are their own.
func (c *Console) channel() chat.ChannelID {
	if c.place.isDM() {
		return chat.ChannelID("@" + c.me.ID)
	}
	return c.place.id()
}

// resolve does what Discord's client would: it turns the names in a request's
// arguments into ids, and says what each stands for.
func (c *Console) resolve(req *chat.Request, command chat.Command) error {
	req.Users = map[chat.UserID]chat.User{}
	req.Channels = map[chat.ChannelID]chat.Channel{}
	req.Files = map[string]chat.Upload{}
	for _, o := range command.Options {
		value, given := req.Args[o.Name]
		if !given {
			continue
		}
		switch o.Kind {
		case chat.UserRef:
			user := c.person(value).User
			value, req.Users[user.ID] = string(user.ID), user
		case chat.RoleRef:
			value = idOf(value)
		case chat.ChannelRef:
			named := place{server: c.place.server, channel: idOf(value)}
			value, req.Channels[named.id()] = string(named.id()), chat.Channel{Name: chat.Clean(named.channel)}
		case chat.FileRef:
			file, err := upload(value)
			if err != nil {
				return err
			}
			value, req.Files[o.Name] = o.Name, file
		default:
			value = canonical(o, value)
		}
		req.Args[o.Name] = value
	}
	return nil
}

// canonical is the value that the bot expects for a yes, a no or a choice's
// name. Anything else is left for the bot to judge.
func canonical(o chat.Option, value string) string {
	if o.Kind == chat.Boolean {
		switch strings.ToLower(value) {
		case "yes", "y", "true", "on":
			return "true"
		case "no", "n", "false", "off":
			return "false"
		}
	}
	if choice, ok := findChoice(o.Choices, value); ok {
		return choice.Value
	}
	return value
}

func findChoice(choices []chat.Choice, typed string) (chat.Choice, bool) {
	for _, choice := range choices {
		if strings.EqualFold(choice.Value, typed) {
			return choice, true
		}
	}
	for _, choice := range choices {
		if strings.EqualFold(choice.Name, typed) {
			return choice, true
		}
	}
	return chat.Choice{}, false
}

func upload(path string) (chat.Upload, error) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return chat.Upload{}, text.Errorf("There is no file at `%s`. Give its path, such as `file:weather.csv`.", path)
	}
	fetch := func(_ context.Context, limit int64) ([]byte, error) {
		data, err := readUpTo(path, limit+1)
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			return nil, fmt.Errorf("the file could not be read: %w", pathErr.Err)
		}
		if int64(len(data)) > limit {
			return nil, fmt.Errorf("the file is larger than %d bytes", limit)
		}
		return data, err
	}
	return chat.Upload{Name: chat.Clean(filepath.Base(path)), Size: info.Size(), Fetch: fetch}, nil
}

func readUpTo(path string, n int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, n))
}
