package discordtest

import (
	"cmp"
	"errors"
	"strings"
	"time"
)

// The types of interaction.
const (
	interactionCommand      = 2
	interactionComponent    = 3
	interactionAutocomplete = 4
	interactionSubmit       = 5
)

// maxFinished is how many interactions are remembered once they have been waited for.
const maxFinished = 1024

// ErrNoAnswer is a reply's Err when the member saw "The application did not respond".
var ErrNoAnswer = errors.New("the application did not respond")

// A Reply is what a member finally saw.
type Reply struct {
	Message
	Form     *Form
	Choices  []Choice
	Updated  bool // the message took the place of the one whose control was used
	Deferred bool
	Err      error // [ErrNoAnswer], or why the member could not have done this

	userID string
}

// String is the reply's text, or its error.
func (r Reply) String() string {
	if r.Err != nil {
		return "error: " + r.Err.Error()
	}
	return r.Text()
}

// An Interaction is something that a member has done.
type Interaction struct {
	ID string

	channel *Channel
	kind    int
	token   string
	event   []byte
	made    time.Time
	source  *Message // whose control was used

	// The channels are closed at the callback, at the first edit after a
	// deferral, and once nothing more is awaited.
	acknowledged, edited, complete chan struct{}

	faulted  bool // a fault or a repeat explains a second or late callback
	original Message
	reply    Reply
}

type wireInteraction struct {
	ID             string       `json:"id"`
	ApplicationID  string       `json:"application_id"`
	Type           int          `json:"type"`
	Token          string       `json:"token"`
	Version        int          `json:"version"`
	GuildID        string       `json:"guild_id,omitzero"`
	ChannelID      string       `json:"channel_id,omitzero"`
	Channel        wireChannel  `json:"channel"`
	Member         *wireMember  `json:"member,omitzero"`
	User           *wireUser    `json:"user,omitzero"`
	Message        *wireMessage `json:"message,omitzero"`
	AppPermissions Permissions  `json:"app_permissions,string"`
	SizeLimit      int          `json:"attachment_size_limit"`
	Locale         string       `json:"locale"`
	GuildLocale    string       `json:"guild_locale,omitzero"`
	Data           any          `json:"data"`
}

type wireUser struct {
	ID         string `json:"id"`
	Username   string `json:"username"`
	GlobalName string `json:"global_name"`
	Bot        bool   `json:"bot,omitzero"`
}

type wireMember struct {
	User        *wireUser   `json:"user,omitzero"`
	Nick        string      `json:"nick,omitzero"`
	Roles       []string    `json:"roles"`
	Permissions Permissions `json:"permissions,string"`
}

type wireChannel struct {
	ID             string      `json:"id"`
	Type           int         `json:"type"`
	Name           string      `json:"name,omitzero"`
	ParentID       string      `json:"parent_id,omitzero"`
	Permissions    Permissions `json:"permissions,string"`
	AppPermissions Permissions `json:"app_permissions,string"`
}

func user(id, name string) wireUser {
	return wireUser{ID: id, Username: "user" + id, GlobalName: name, Bot: strings.HasSuffix(name, "Bot")}
}

func (c *Channel) wire(seenBy Member) wireChannel {
	return wireChannel{c.ID, c.kind, c.name, c.parentID, seenBy.permissionsIn(c), everyday &^ c.botLacks}
}

// interact sends an interaction. It calls data under the server's lock.
func (m Member) interact(kind int, source *Message, data func() (any, error)) *Interaction {
	s := m.Channel.server
	defer s.lock()()
	in := &Interaction{
		ID: s.newID(), channel: m.Channel, kind: kind, made: time.Now(), source: source, reply: Reply{userID: m.ID},
		acknowledged: make(chan struct{}), edited: make(chan struct{}), complete: make(chan struct{}),
	}
	in.token = "interaction-token-" + in.ID + strings.Repeat("x", 176) // as long as a real one
	d, err := data()
	if err != nil {
		s.violate(m.Name+" could not have done that", err)
		in.reply.Err = err
		reach(in.acknowledged, in.edited, in.complete)
		return in
	}
	in.event = marshal(m.wire(in, d))
	s.interactions[in.token] = in
	in.dispatch()
	return in
}

func (m Member) wire(in *Interaction, data any) wireInteraction {
	c, u := m.Channel, user(m.ID, m.Name)
	w := wireInteraction{
		ID: in.ID, ApplicationID: ApplicationID, Type: in.kind, Token: in.token, Version: 1, Locale: cmp.Or(m.Locale, "en-GB"),
		GuildID: c.guildID(), ChannelID: c.ID, Channel: c.wire(m),
		AppPermissions: everyday &^ c.botLacks, SizeLimit: maxFileBytes, Data: data,
	}
	if c.guild != nil {
		w.GuildLocale = cmp.Or(c.guild.Locale, "en-US")
	}
	if c.server.options.NoChannelID {
		w.ChannelID = ""
	}
	if c.guild == nil {
		w.User = &u
	} else {
		w.Member = &wireMember{User: &u, Roles: append([]string{}, m.roles...), Permissions: m.permissionsIn(c)}
	}
	if in.source != nil {
		w.Message = in.source.wire(c.ID)
	}
	return w
}

func (in *Interaction) dispatch() {
	in.channel.server.gateway.dispatch(in.channel.guildID(), "INTERACTION_CREATE", in.event)
}

// Repeat sends the interaction again, as Discord may with any event.
func (in *Interaction) Repeat() {
	defer in.channel.server.lock()()
	in.faulted = true
	in.dispatch()
}

// Wait waits for the reply. After a deferral that is the first follow-up, or
// else the original as it stands [Options.Settle] after it was first edited.
func (in *Interaction) Wait() Reply {
	s := in.channel.server
	answered := within(in.acknowledged, s.options.Window-time.Since(in.made)) && within(in.edited, waitLimit)
	if answered {
		within(in.complete, s.options.Settle)
	}
	defer s.lock()()
	if s.finished = append(s.finished, in.token); len(s.finished) > maxFinished {
		delete(s.interactions, s.finished[0])
		s.finished = s.finished[1:]
	}
	if !reached(in.edited) {
		return Reply{Err: ErrNoAnswer}
	}
	return in.reply
}

func within(stage chan struct{}, limit time.Duration) bool {
	if reached(stage) {
		return true
	}
	select {
	case <-stage:
		return true
	case <-time.After(limit):
		return false
	}
}

func reached(stage chan struct{}) bool {
	select {
	case <-stage:
		return true
	default:
		return false
	}
}

// reach marks stages as reached. The lock must be held.
func reach(stages ...chan struct{}) {
	for _, stage := range stages {
		if !reached(stage) {
			close(stage)
		}
	}
}
