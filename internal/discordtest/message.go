package discordtest

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
)

// A Message is what people see in a channel.
type Message struct {
	ID        string
	Content   string // in Discord's markup
	Embeds    []Embed
	Files     []File
	Ephemeral bool
	Edits     int
	Pinged    []string // users' ids

	rows []component
}

// A File is an attachment of a message.
type File struct {
	Name    string
	AltText string
	Data    []byte

	id string
}

// Text is all of the message's words, a part to a line: content, then each
// embed's title, description, fields and footer.
func (m Message) Text() string {
	parts := []string{m.Content}
	for _, e := range m.Embeds {
		parts = append(parts, e.Title, e.Description)
		for _, f := range e.Fields {
			parts = append(parts, f.Name, f.Value)
		}
		parts = append(parts, e.Footer.Text)
	}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), "\n")
}

// Buttons lists the labels of the message's buttons.
func (m Message) Buttons() []string {
	var labels []string
	for _, button := range controls(m.rows, componentButton) {
		labels = append(labels, button.Label)
	}
	return labels
}

// Menu lists the labels in the message's menus.
func (m Message) Menu() []string {
	var labels []string
	for _, menu := range controls(m.rows, componentMenu) {
		for _, option := range menu.Options {
			labels = append(labels, option.Label)
		}
	}
	return labels
}

func controls(rows []component, kind int) []component {
	var found []component
	for _, row := range rows {
		for _, c := range row.Components {
			if c.Type == kind {
				found = append(found, c)
			}
		}
	}
	return found
}

// write gives m as a request would leave it. The lock must be held.
func (s *Server) write(m Message, body messageBody, uploaded map[string]File) (Message, *refusal) {
	var p problems
	p.message(body)
	s.checkEmoji(&p, body)
	if m.ID == "" {
		m.ID, m.Ephemeral = s.newID(), body.Flags&flagEphemeral != 0
	} else {
		m.Edits++
	}
	if body.Content != nil {
		m.Content = *body.Content
	}
	if body.Embeds != nil {
		m.Embeds = body.Embeds
	}
	if body.Components != nil {
		m.rows = body.Components
	}
	if body.Attachments != nil || len(uploaded) > 0 {
		m.Files = s.attach(&p, m.Files, body.Attachments, uploaded)
	}
	if strings.TrimSpace(m.Content) == "" && len(m.Embeds)+len(m.rows)+len(m.Files) == 0 {
		p = append(p, errEmpty)
	}
	if err := errors.Join(p...); err != nil {
		return Message{}, invalid(err)
	}
	s.violate("message", body.checkPings())
	if body.mayPing && body.Mentions != nil {
		m.Pinged = body.Mentions.Users
	}
	return m, nil
}

// attach gives the files that are listed: old ones by id, and uploads by index.
func (s *Server) attach(p *problems, old []File, listed []attachment, uploaded map[string]File) []File {
	var files []File
	unlisted := len(uploaded)
	for _, a := range listed {
		if file, ok := uploaded[fmt.Sprintf("files[%s]", a.ID)]; ok {
			files = append(files, File{Name: cmp.Or(a.Filename, file.Name), AltText: a.Description, Data: file.Data, id: s.newID()})
			unlisted--
		} else if i := slices.IndexFunc(old, func(f File) bool { return f.id == a.ID.String() }); i >= 0 {
			files = append(files, old[i])
		} else {
			p.add("attachment %s was not uploaded", a.ID)
		}
	}
	p.unless(unlisted == 0, "an upload is not listed in attachments")
	return files
}

// wireMessage is a message as Discord sends it.
type wireMessage struct {
	ID         string      `json:"id"`
	ChannelID  string      `json:"channel_id"`
	Content    string      `json:"content"`
	Embeds     []Embed     `json:"embeds,omitzero"`
	Components []component `json:"components,omitzero"`
	Flags      int         `json:"flags"`
}

func (m Message) wire(channelID string) *wireMessage {
	w := &wireMessage{ID: m.ID, ChannelID: channelID, Content: m.Content, Embeds: m.Embeds, Components: m.rows}
	if m.Ephemeral {
		w.Flags = flagEphemeral
	}
	return w
}
