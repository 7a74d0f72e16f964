package discordtest

import (
	"bytes"
	"encoding/base64"
	"errors"
	"image/png"
	"regexp"
	"slices"
	"strings"
)

var (
	emojiName   = regexp.MustCompile(`^\w{2,32}$`)
	emojiMarkup = regexp.MustCompile(`(\\?)<:(\w+):(\d+)>`)
)

type emoji struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

func (s *Server) listEmoji(*request) (any, *refusal) {
	return map[string][]emoji{"items": append([]emoji{}, s.emoji...)}, nil
}

func (s *Server) addEmoji(r *request) (any, *refusal) {
	var body struct {
		Name  string `json:"name"`
		Image string `json:"image"`
	}
	p := problems{decodeStrictly(r.payload, &body)}
	p.unless(emojiName.MatchString(body.Name), "%q is no name for an emoji", body.Name)
	p.unless(!slices.ContainsFunc(s.emoji, func(e emoji) bool { return e.Name == body.Name }), "there is an emoji %q already", body.Name)
	encoded, isPNG := strings.CutPrefix(body.Image, "data:image/png;base64,")
	data, _ := base64.StdEncoding.DecodeString(encoded) // what is left fails the next check
	size, err := png.DecodeConfig(bytes.NewReader(data))
	p.unless(isPNG && err == nil && size.Width == 128 && size.Height == 128 && len(data) <= 256<<10, "the image is not a 128×128 PNG of at most 256 KiB")
	if err := errors.Join(p...); err != nil {
		return nil, invalid(err)
	}
	s.emoji = append(s.emoji, emoji{s.newID(), body.Name})
	return s.emoji[len(s.emoji)-1], nil
}

// checkEmoji is stricter than Discord, which shows an emoji's name where it cannot draw it.
func (s *Server) checkEmoji(p *problems, m messageBody) {
	var text string
	if m.Content != nil {
		text = *m.Content
	}
	for _, e := range m.Embeds {
		text += e.Description
	}
	if len(s.emoji) == 0 || !strings.Contains(text, "<:") {
		return
	}
	for _, found := range emojiMarkup.FindAllStringSubmatch(text, -1) {
		p.unless(found[1] != "" || slices.Contains(s.emoji, emoji{found[3], found[2]}), "%s is not the application's", found[0])
	}
}
