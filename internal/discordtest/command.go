package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// signature is the query that an attachment's URL must keep.
const signature = "ex=ffffffff&is=0&hm=signed"

var optionStart = regexp.MustCompile(` [a-z][a-z0-9_-]*:`)

// An option is a command, group or subcommand with what is beneath it, or a value.
type option struct {
	Type     int       `json:"type"`
	Name     string    `json:"name"`
	Value    any       `json:"value,omitzero"`
	Focused  bool      `json:"focused,omitzero"`
	Options  []option  `json:"options,omitzero"`
	ID       string    `json:"id,omitzero"`
	Resolved *resolved `json:"resolved,omitzero"`
}

type resolved struct {
	Users       map[string]wireUser       `json:"users,omitempty"`
	Members     map[string]wireMember     `json:"members,omitempty"`
	Roles       map[string]wireRole       `json:"roles,omitempty"`
	Channels    map[string]wireChannel    `json:"channels,omitempty"`
	Attachments map[string]wireAttachment `json:"attachments,omitempty"`
}

type wireRole struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

type wireAttachment struct {
	ID       string `json:"id"`
	Filename string `json:"filename"`
	Size     int    `json:"size"`
	URL      string `json:"url"`
}

// A commandParser turns a line into a command's data, under the server's lock.
type commandParser struct {
	Member
	server     *Server
	unfinished bool // the last option is still being typed
	resolved   *resolved
}

func (m Member) command(line string, unfinished bool) (option, error) {
	t := commandParser{Member: m, server: m.Channel.server, unfinished: unfinished}
	path := strings.TrimPrefix(line, "/")
	name, _, _ := strings.Cut(path, " ")
	command, err := t.descend(t.offered(name), path)
	if err != nil {
		return command, fmt.Errorf("%s: %w", line, err)
	}
	command.Type, command.ID, command.Resolved = 1, ApplicationID, t.resolved
	return command, nil
}

// offered is the commands of that name that can be typed in the member's channel.
func (t *commandParser) offered(name string) (offered []declaration) {
	const inGuilds, inDMs = 0, 1
	context, scopes := inDMs, []string{""}
	if t.Channel.guild != nil {
		context, scopes = inGuilds, []string{t.Channel.guild.ID, ""}
	}
	for _, scope := range scopes {
		for _, c := range t.server.commands[scope] {
			if c.Name == name && (scope != "" || c.Contexts == nil || slices.Contains(c.Contexts, context)) {
				offered = append(offered, c)
			}
		}
	}
	return offered
}

func find(among []declaration, name string) (declaration, error) {
	var names []string
	for _, d := range among {
		if d.Name == name {
			return d, nil
		}
		names = append(names, d.Name)
	}
	return declaration{}, fmt.Errorf("%q is not among %q", name, names)
}

func (t *commandParser) descend(among []declaration, line string) (option, error) {
	name, rest, _ := strings.Cut(line, " ")
	d, err := find(among, name)
	if err != nil {
		return option{}, err
	}
	o := option{Type: d.Type, Name: name}
	if len(d.Options) > 0 && d.Options[0].nests() {
		child, err := t.descend(d.Options, rest)
		o.Options = []option{child}
		return o, err
	}
	if o.Options, err = t.options(d.Options, rest); err != nil {
		return o, err
	}
	for _, wanted := range d.Options {
		if wanted.Required && !t.unfinished && !has(o.Options, wanted.Name) {
			return o, fmt.Errorf("%s is required", wanted.Name)
		}
	}
	return o, nil
}

func has(options []option, name string) bool {
	return slices.ContainsFunc(options, func(o option) bool { return o.Name == name })
}

func (t *commandParser) options(declared []declaration, line string) ([]option, error) {
	var options []option
	for line != "" {
		var name, text string
		name, text, line = cutOption(line)
		d, err := find(declared, name)
		if err != nil {
			return nil, err
		}
		o := option{Type: d.Type, Name: name, Value: text, Focused: t.unfinished && line == ""}
		switch {
		case has(options, name):
			err = errors.New("is given twice")
		case o.Focused && !d.Autocomplete:
			err = errors.New("does not autocomplete")
		case !o.Focused:
			o.Value, err = t.value(d, text)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		options = append(options, o)
	}
	return options, nil
}

// cutOption takes "name:value" from the front of a line.
func cutOption(line string) (name, value, rest string) {
	name, value, _ = strings.Cut(line, ":")
	if quoted, err := strconv.QuotedPrefix(value); err == nil && value[0] == '"' {
		rest = value[len(quoted):]
		value, _ = strconv.Unquote(quoted)
	} else if next := optionStart.FindStringIndex(value); next != nil {
		value, rest = value[:next[0]], value[next[0]:]
	}
	return name, value, strings.TrimSpace(rest)
}

func (t *commandParser) value(d declaration, text string) (any, error) {
	switch d.Type {
	case optionString:
		return stringValue(d, text)
	case optionInteger:
		n, err := strconv.ParseInt(text, 10, 54)
		if err == nil && (d.MinValue != nil && n < *d.MinValue || d.MaxValue != nil && n > *d.MaxValue) {
			err = errors.New("is out of bounds")
		}
		return n, err
	case optionBoolean:
		return strconv.ParseBool(text)
	}
	if t.resolved == nil {
		t.resolved = &resolved{
			Users: map[string]wireUser{}, Members: map[string]wireMember{}, Roles: map[string]wireRole{},
			Channels: map[string]wireChannel{}, Attachments: map[string]wireAttachment{},
		}
	}
	return t.resolve(d, text)
}

func stringValue(d declaration, text string) (string, error) {
	for _, c := range d.Choices {
		if c.Value == text || c.Name == text {
			return c.Value, nil
		}
	}
	switch {
	case len(d.Choices) > 0:
		return "", fmt.Errorf("%q is not among %v", text, d.Choices)
	case text == "" || utf8.RuneCountInString(text) > *cmp.Or(d.MaxLength, new(6000)):
		return "", errors.New("is empty or too long")
	}
	return text, nil
}

// resolve finds what an option refers to, notes it for the bot and gives its id.
func (t *commandParser) resolve(d declaration, text string) (id string, err error) {
	s, guild := t.server, t.Channel.guild
	name, mentioned := strings.CutPrefix(text, "@")
	switch {
	case d.Type == optionUser && mentioned:
		id = s.idOf(s.users, name)
		t.resolved.Users[id] = user(id, name)
		if guild != nil {
			t.resolved.Members[id] = wireMember{Nick: name, Roles: []string{}, Permissions: everyday}
		}
	case d.Type == optionRole && mentioned && guild != nil:
		id = s.idOf(guild.roles, name)
		t.resolved.Roles[id] = wireRole{id, name}
	case d.Type == optionChannel && strings.HasPrefix(text, "#") && guild != nil:
		c := guild.channel(text[1:], channelText, "")
		id = c.ID
		t.resolved.Channels[id] = c.wire(t.Member)
	case d.Type == optionAttachment && text == t.upload.Name:
		id = s.newID()
		s.uploads[id] = t.upload
		address := cmp.Or(t.upload.URL, s.URL+"/attachments/"+id+"/"+url.PathEscape(text)+"?"+signature)
		t.resolved.Attachments[id] = wireAttachment{id, text, len(t.upload.Data), address}
	default:
		err = fmt.Errorf("%q is not the @user, @role, #channel or file that is wanted here", text)
	}
	return id, err
}
