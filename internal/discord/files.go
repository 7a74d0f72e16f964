package discord

import (
	"fmt"
	"slices"
	"strings"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// Discord's limits on a message's files.
const (
	maxFiles     = 10
	maxFileBytes = chat.MaxFileBytes
	maxAllBytes  = 24 << 20 // leaves a mebibyte of the request for the rest
	maxFileName  = 100
	maxAltText   = 1024
)

const (
	overflowFile  = "message.txt"
	noFilesNotice = "Discord has limited uploads in this server, so the files are left out."
)

type attachment struct {
	ID          int    `json:"id,string"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitzero"`
}

// attach adds the message's files, after its whole text if anything had no room.
func (d *draft) attach(m chat.Message) {
	files := m.Files
	if d.cut || len(fitting(files)) < len(files) {
		d.cut = true
		whole := chat.File{Name: overflowFile, Data: []byte(head(plainText(m), maxFileBytes/4))}
		files = fitting(append([]chat.File{whole}, files...))
	}
	d.Attachments = make([]attachment, len(files))
	for i, file := range files {
		shown := m.Card != nil && m.Card.Image != "" && m.Card.Image == file.Name
		file.Name = d.fileName(file.Name)
		if shown {
			d.Embeds[0].Image.URL = "attachment://" + file.Name
		}
		d.files = append(d.files, file)
		d.Attachments[i] = attachment{ID: i, Filename: file.Name, Description: clip(chat.Isolate(printable(file.AltText)), maxAltText)}
	}
}

// orWithoutFiles sends a message, and sends it again without its files if Discord
// has limited the server's uploads.
func orWithoutFiles(m chat.Message, send func(*draft) *failure) *failure {
	fail := send(compose(m))
	if fail.is(codeUploadsLimited) {
		return send(composeWithoutFiles(m))
	}
	return fail
}

// composeWithoutFiles attaches nothing, not even overflowing text, and says so.
func composeWithoutFiles(m chat.Message) *draft {
	m.Files, m.Lines = nil, append(notice(noFilesNotice).Lines, m.Lines...)
	d := compose(m)
	d.files, d.Attachments = nil, []attachment{}
	return d
}

// fitting keeps the files that one message can carry.
func fitting(files []chat.File) []chat.File {
	var kept []chat.File
	room := maxAllBytes
	for _, file := range files {
		if len(kept) < maxFiles && len(file.Data) <= min(room, maxFileBytes) {
			kept = append(kept, file)
			room -= len(file.Data)
		}
	}
	return kept
}

// fileName makes a name unique in the message, and one that Discord will not
// rewrite, since an embed finds its picture by name.
func (d *draft) fileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '.' || r == '-' {
			return r
		}
		return '_'
	}, name)
	name = name[max(0, len(name)-maxFileName):]
	for name == "" || slices.ContainsFunc(d.files, func(f chat.File) bool { return f.Name == name }) {
		name = fmt.Sprintf("%d-%s", len(d.files)+1, name)
	}
	return name
}

// plainText is all that a message says, without its styles.
func plainText(m chat.Message) string {
	lines := slices.Clone(m.Lines)
	if m.Card != nil {
		lines = append(lines, text.Styled(text.Plain, m.Card.Title))
		lines = append(lines, m.Card.Lines...)
		for _, field := range m.Card.Fields {
			lines = append(lines, nil, text.Styled(text.Plain, field.Name))
			lines = append(lines, field.Lines...)
		}
	}
	lines = append(lines, m.Footer)
	for _, file := range m.Files {
		lines = append(lines, text.Format("%s (%d B)", file.Name, len(file.Data)))
	}
	return strings.TrimRight(chat.Isolate(printable(paragraph(lines).String())), "\n") + "\n"
}
