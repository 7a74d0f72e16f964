package discord

import (
	"context"
	"encoding/base64"
	"io/fs"
	"log/slog"
	"net/http"
	"slices"
	"strings"
	"sync/atomic"

	"dugout/internal/chat"
	"dugout/internal/text"
)

// emojiTries bounds the attempts at one start. After them the dice stay as text.
const emojiTries = 8

// emoji keeps the pictures as the application's own emoji.
type emoji struct {
	tuning   tuning
	log      *slog.Logger
	rest     *rest
	pictures fs.FS
	markup   atomic.Pointer[map[string]string] // by name; nil until all are uploaded
}

// run uploads the pictures that the application lacks. Play does not wait for it.
func (e *emoji) run(ctx context.Context, app string) {
	if e.pictures == nil {
		return
	}
	var fail *failure
	retry := e.tuning.backoff()
	for range emojiTries {
		if fail = e.upload(ctx, "/applications/"+app+"/emojis"); fail == nil {
			e.log.Info("dice faces are ready")
			return
		}
		if !fail.temporary() || sleep(ctx, max(retry.next(), fail.wait)) != nil {
			break
		}
	}
	if ctx.Err() == nil {
		e.log.Warn("could not upload the dice faces, so dice are shown as text until the next start", "error", fail)
	}
}

func (e *emoji) upload(ctx context.Context, path string) *failure {
	type named struct{ ID, Name string }
	var owned struct{ Items []named }
	if _, fail := e.rest.asBot(ctx, http.MethodGet, path, Payload{}, &owned); fail != nil {
		return fail
	}
	markup := map[string]string{}
	files, _ := fs.Glob(e.pictures, "*.png") // the pattern is valid
	for _, file := range files {
		one := named{Name: strings.TrimSuffix(file, ".png")}
		if i := slices.IndexFunc(owned.Items, func(n named) bool { return n.Name == one.Name }); i >= 0 {
			one = owned.Items[i]
		} else {
			data, _ := fs.ReadFile(e.pictures, file) // they are built in
			body := map[string]string{"name": one.Name, "image": "data:image/png;base64," + base64.StdEncoding.EncodeToString(data)}
			if _, fail := e.rest.asBot(ctx, http.MethodPost, path, Payload{JSON: marshal(body)}, &one); fail != nil {
				return fail
			}
		}
		if digits(one.ID) {
			markup[one.Name] = "<:" + one.Name + ":" + one.ID + ">"
		}
	}
	e.markup.Store(&markup)
	return nil
}

// draw puts emoji in place of a message's pictures, in its lines and its card's.
func (e *emoji) draw(m chat.Message) chat.Message {
	markup := e.markup.Load()
	if markup == nil {
		return m
	}
	m.Lines = drawn(m.Lines, *markup, maxContent-length(m.Footer.String()))
	if m.Card != nil {
		m.Card = new(*m.Card)
		m.Card.Lines = drawn(m.Card.Lines, *markup, maxDescription)
	}
	return m
}

// drawn leaves the lines as text if the emoji's longer markup might get them cut.
func drawn(lines []text.Message, markup map[string]string, room int) []text.Message {
	const perSpan = 6 // for its marks and escapes
	result := make([]text.Message, len(lines))
	for i, line := range lines {
		result[i] = slices.Clone(line)
		for j, span := range line {
			if span.Style == text.Pictures {
				span.ID = emojiFor(span, markup)
				result[i][j] = span
			}
			room -= len(span.Text) + len(span.ID) + perSpan
		}
	}
	if room < 0 {
		return lines
	}
	return result
}

func emojiFor(span text.Span, markup map[string]string) (written string) {
	for name := range strings.SplitSeq(span.ID, " ") {
		if markup[name] == "" {
			return ""
		}
		written += markup[name]
	}
	if span.Text == "" { // words follow with no space of their own
		written += " "
	}
	return written
}
